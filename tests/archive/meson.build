archive_home = files('in-home')

test(
  'archive-pages', in_desktop,
  args: [
    archive_home,
    executable('test-archive-pages', 'test-pages.c', 'desk.c', dependencies: widget_helpers_dep),
  ],
  env: test_env,
  depends: app_test_depends,
  suite: 'archive',
  timeout: 300,
)

foreach screen : ['Replay', 'Review', 'Games']
  test(
    screen.to_lower(), in_desktop,
    args: [system_python.full_path(), '-m', 'unittest', 'test_archive.' + screen],
    env: app_test_env,
    workdir: meson.current_source_dir(),
    depends: app_test_depends,
    suite: 'archive',
    timeout: 600,
  )
endforeach

benchmark(
  'games-page', in_desktop,
  args: [archive_home, executable('bench-games', 'bench-games.c', 'desk.c', dependencies: widget_helpers_dep)],
  depends: compiled_schemas,
  suite: 'archive',
  timeout: 600,
)
