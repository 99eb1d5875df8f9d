archive_desktop = find_program('../app/in-desktop')
archive_home = files('in-home')
archive_depends = [fanqi_cli, plugin_targets, compiled_schemas]

test(
  'archive-pages', archive_desktop,
  args: [
    archive_home,
    executable('test-archive-pages', 'test-pages.c', 'desk.c', dependencies: ui_dep),
  ],
  env: test_env,
  depends: archive_depends,
  suite: 'archive',
  timeout: 300,
)

foreach screen : ['Replay', 'Review', 'Games']
  test(
    screen.to_lower(), archive_desktop,
    args: ['/usr/bin/python3', '-B', '-m', 'unittest', 'test_archive.' + screen],
    env: {
      'FANQI_BUILD': meson.project_build_root(),
      'PYTHONPATH': meson.project_source_root() / 'tests/app',
      'LC_ALL': 'C.UTF-8',
    },
    workdir: meson.current_source_dir(),
    depends: [fanqi_app, archive_depends],
    suite: 'archive',
    timeout: 600,
  )
endforeach

benchmark(
  'games-page', archive_desktop,
  args: [archive_home, executable('bench-games', 'bench-games.c', 'desk.c', dependencies: ui_dep)],
  depends: compiled_schemas,
  suite: 'archive',
  timeout: 600,
)
