test(
  'pages', in_desktop,
  args: [
    'env', 'GTK_A11Y=none', 'GSETTINGS_SCHEMA_DIR=' + meson.project_build_root() / 'data',
    executable('test-pages', 'test-pages.c', include_directories: config_inc, dependencies: [widget_helpers_dep, ui_teach_dep]),
  ],
  env: test_env,
  depends: [compiled_schemas, plugin_targets],
  suite: 'teach',
  timeout: 300,
)

test(
  'newcomer', in_desktop,
  args: [system_python.full_path(), '-m', 'unittest', 'test_newcomer'],
  env: app_test_env,
  workdir: meson.current_source_dir(),
  depends: app_test_depends,
  suite: 'teach',
  timeout: 600,
)
