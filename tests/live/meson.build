test(
  'live',
  executable(
    'test-live', 'fixture.c', 'test-live.c', 'test-ratings.c',
    include_directories: config_inc,
    dependencies: [helpers_dep, live_dep],
  ),
  env: test_env,
  depends: [fanqi_cli, plugin_targets, compiled_schemas],
  protocol: 'tap',
  suite: 'live',
  timeout: 300,
)

executable(
  'bench-ratings', 'bench-ratings.c',
  dependencies: [helpers_dep, live_dep],
  build_by_default: false,
)
