test(
  'live',
  executable(
    'test-live', 'test-live.c',
    include_directories: config_inc,
    dependencies: [helpers_dep, live_dep],
  ),
  env: test_env,
  depends: [fanqi_cli, plugin_targets, compiled_schemas],
  protocol: 'tap',
  suite: 'live',
  timeout: 300,
)
