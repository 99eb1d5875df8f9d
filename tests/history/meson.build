history_desk_dep = declare_dependency(
  sources: 'desk.c',
  dependencies: [ui_history_dep, record_support_dep],
)

test(
  'history', in_desktop,
  args: executable('test-history', 'test-pages.c', dependencies: history_desk_dep),
  env: test_env,
  depends: [plugin_targets, compiled_schemas],
  protocol: 'tap',
  suite: 'history',
  timeout: 300,
)
