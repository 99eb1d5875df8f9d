# These need no window, and their code is the coach's, so they run with its suite.
test(
  'study-models',
  executable('test-study-models', 'test-models.c', dependencies: [helpers_dep, review_dep, analysis_dep]),
  depends: [fanqi_cli, plugin_targets],
  env: test_env,
  protocol: 'tap',
  suite: 'coach',
  timeout: 300,
)

test(
  'study-pages', in_desktop,
  args: [
    files('in-home'),
    executable('test-study-pages', 'test-pages.c', '../common/widgets.c', dependencies: [helpers_dep, ui_review_dep], include_directories: config_inc),
  ],
  env: test_env,
  depends: [fanqi_cli, plugin_targets, compiled_schemas],
  suite: 'study',
  timeout: 300,
)

test(
  'study-window', in_desktop,
  args: executable('test-study-window', 'test-window.c', dependencies: ui_support_dep),
  env: ui_test_env + {'LANGUAGE': 'en'},
  depends: app_test_depends,
  suite: 'study',
  timeout: 600,
)

test(
  'study-screen-reader', in_desktop,
  args: [system_python.full_path(), '-m', 'unittest', 'test_study'],
  env: app_test_env,
  workdir: meson.current_source_dir(),
  depends: app_test_depends,
  suite: 'study',
  timeout: 600,
)

executable('bench-open', 'bench-open.c', dependencies: ui_support_dep)
