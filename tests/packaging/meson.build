test(
  'data-files',
  find_program('test_data_files.py'),
  args: [
    meson.project_source_root(), meson.project_version(), desktop_file, metainfo_file, mime_file,
    fanqi_cli,
  ],
  depends: translations,
  env: test_env,
  suite: 'packaging',
  timeout: 120,
)

test(
  'scripts',
  find_program('test_scripts.py'),
  args: meson.project_source_root(),
  env: test_env,
  suite: 'packaging',
  timeout: 300,
)

test(
  'renderer',
  executable(
    'test-renderer', 'test-renderer.c', '../../src/ui/app/fanqi-renderer.c',
    include_directories: '../../src/ui/app',
    dependencies: adwaita_dep,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'packaging',
)
