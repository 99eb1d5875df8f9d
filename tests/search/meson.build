foreach name : ['state', 'network', 'search', 'endings', 'levels', 'trainer']
  test(
    name,
    executable(
      'test-' + name, 'test-' + name + '.c', '../plugins/opponent.c',
      include_directories: include_directories('../plugins'),
      dependencies: [helpers_dep, engine_tools_dep],
    ),
    args: name == 'trainer' ? [trainer] : [],
    depends: plugin_targets,
    env: test_env,
    protocol: 'tap',
    suite: 'search',
    timeout: 300,
  )
endforeach
