game_fixture = static_library('game-fixture', 'fixture.c', dependencies: helpers_dep)

foreach name : ['record', 'clock', 'session', 'autosave', 'library', 'property']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: game_fixture, dependencies: helpers_dep),
    depends: [fanqi_cli, plugin_targets],
    env: test_env,
    protocol: 'tap',
    suite: 'game',
    timeout: 900,
  )
endforeach
