test(
  'lessons',
  executable('test-lessons', 'test-lessons.c', dependencies: ui_dep),
  env: test_env,
  suite: 'teach',
  timeout: 120,
)

teach_desktop = find_program('../app/in-desktop')

test(
  'pages', teach_desktop,
  args: [
    'env', 'GTK_A11Y=none', 'GSETTINGS_SCHEMA_DIR=' + meson.project_build_root() / 'data',
    executable('test-pages', 'test-pages.c', dependencies: ui_dep),
  ],
  env: test_env,
  depends: compiled_schemas,
  suite: 'teach',
  timeout: 300,
)

test(
  'newcomer', teach_desktop,
  args: ['/usr/bin/python3', '-B', '-m', 'unittest', 'test_newcomer'],
  env: {
    'FANQI_BUILD': meson.project_build_root(),
    'PYTHONPATH': meson.project_source_root() / 'tests/app',
    'LC_ALL': 'C.UTF-8',
  },
  workdir: meson.current_source_dir(),
  depends: [fanqi_app, fanqi_cli, plugin_targets, compiled_schemas],
  suite: 'teach',
  timeout: 600,
)
