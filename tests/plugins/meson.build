plugin_tests = {
  'floyd': ['test-floyd.c', '../../plugins/floyd/floyd-distances.c'],
  'beginners': ['test-beginners.c'],
}

foreach name, sources : plugin_tests
  test(
    name,
    executable(
      'test-' + name, sources, 'opponent.c',
      include_directories: include_directories('../../plugins/floyd'),
      dependencies: [helpers_dep, plugin_common_dep],
    ),
    depends: plugin_targets,
    env: test_env,
    protocol: 'tap',
    suite: 'plugins',
    timeout: 120,
  )
endforeach
