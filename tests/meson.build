test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
})

# pyatspi comes from the system, whatever Python is first on PATH.
system_python = find_program('/usr/bin/python3', 'python3')
in_desktop = find_program('app/in-desktop')

app_test_depends = [fanqi_app, fanqi_cli, plugin_targets, compiled_schemas]
app_test_env = environment({
  'FANQI_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'app',
  'PYTHONDONTWRITEBYTECODE': '1',
  'LC_ALL': 'C.UTF-8',
})

subdir('common')
subdir('core')
subdir('plugins')
subdir('search')
subdir('engine')
subdir('record')
subdir('play')
subdir('store')
subdir('fuzz')
subdir('coach')
subdir('lessons')
subdir('live')
subdir('net')
subdir('sound')
subdir('ui')
subdir('board')
subdir('app')
subdir('study')
subdir('history')
subdir('teach')
subdir('puzzles')
subdir('packaging')
subdir('light')
