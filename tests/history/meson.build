test(
  'history', in_desktop,
  args: executable(
    'test-history', 'test-pages.c', '../common/widgets.c',
    dependencies: [ui_history_dep, record_support_dep],
    include_directories: config_inc,
  ),
  env: test_env,
  depends: [plugin_targets, compiled_schemas],
  protocol: 'tap',
  suite: 'history',
  timeout: 300,
)
