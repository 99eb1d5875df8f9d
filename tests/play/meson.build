test(
  'play',
  executable(
    'test-play',
    'fixture.c',
    'main.c',
    'puppets.c',
    'test-clock.c',
    'test-dealers.c',
    'test-endings.c',
    'test-property.c',
    'test-referee.c',
    'test-remote.c',
    dependencies: [helpers_dep, play_dep],
  ),
  env: test_env,
  depends: [fanqi_cli, plugin_targets],
  protocol: 'tap',
  suite: 'play',
  timeout: 300,
)

executable(
  'bench-endings', 'bench-endings.c',
  dependencies: [helpers_dep, play_dep],
  build_by_default: false,
)
