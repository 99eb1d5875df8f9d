test(
  'store',
  executable(
    'test-store', 'fixture.c', 'test-autosave.c', 'test-library.c', 'test-notes.c', 'test-statistics.c',
    dependencies: [record_support_dep, store_dep],
  ),
  depends: [fanqi_cli, plugin_targets],
  env: test_env,
  protocol: 'tap',
  suite: 'store',
  timeout: 600,
)
