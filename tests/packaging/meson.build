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

# Whatever a release of libfanqi offered must still be there, unchanged. abidiff reads the types
# from the debugging information.
abidiff = find_program('abidiff', required: false)
if abidiff.found() and get_option('debug') and host_machine.cpu_family() == 'x86_64'
  foreach release : ['1.0']
    test(
      'abi-' + release, abidiff,
      args: ['--no-added-syms', '--no-architecture', files('libfanqi-@0@.abi'.format(release)), libfanqi],
      suite: 'packaging',
      timeout: 120,
    )
  endforeach
endif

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
