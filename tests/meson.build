test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
})

subdir('common')
subdir('core')
subdir('plugins')
subdir('search')
subdir('engine')
subdir('game')
subdir('fuzz')
subdir('coach')
subdir('sound')
subdir('ui')
subdir('app')
subdir('archive')
subdir('teach')
subdir('packaging')
subdir('light')
