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

test(
  'history-app', in_desktop,
  args: [system_python.full_path(), files('test_history.py')],
  env: app_test_env,
  depends: app_test_depends,
  suite: 'history',
  timeout: 600,
)
