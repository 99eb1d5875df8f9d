ui_support_uses = [widget_helpers_dep, dependency('gtk4-x11'), dependency('x11'), dependency('xtst')]

ui_support_dep = declare_dependency(
  link_with: static_library(
    'test-ui-support', 'hand.c', 'support.c',
    include_directories: config_inc,
    dependencies: declare_dependency(dependencies: ui_support_uses).partial_dependency(
      compile_args: true, includes: true, sources: true,
    ),
  ),
  include_directories: include_directories('.'),
  dependencies: ui_support_uses,
)

ui_test_kwargs = {'depends': app_test_depends, 'suite': 'ui', 'timeout': 1800}
offline = find_program('../app/offline')

# Freed memory is overwritten, so that using it crashes.
ui_test_env = {'LC_ALL': 'C.UTF-8', 'G_SLICE': 'always-malloc', 'MALLOC_PERTURB_': '165'}

test_window = executable(
  'test-window',
  'test-fair-play.c',
  'test-game.c',
  'test-home.c',
  'test-layout.c',
  'test-transcript.c',
  'test-whole-games.c',
  'test-window.c',
  dependencies: ui_support_dep,
)

foreach part : ['game', 'fair-play', 'layout', 'whole-game']
  test(
    part, in_desktop,
    args: [test_window, '-p', '/' + part],
    env: ui_test_env + {'LANGUAGE': 'en'},
    kwargs: ui_test_kwargs,
  )
endforeach

# GTK_A11Y=test is the context that GTK falls back on where there is no accessibility bus.
foreach language : fs.read('../../po/LINGUAS').split()
  if not fs.is_symlink('../../po' / language + '.po')
    test(
      'window-' + language, in_desktop,
      args: [test_window, '-p', '/layout/fits-a-phone'],
      env: ui_test_env + {'LANGUAGE': language, 'GTK_A11Y': 'test'},
      kwargs: ui_test_kwargs,
    )
  endif
endforeach

# These are the longest, so they start first.
foreach name : ['buttons', 'random-input']
  test(
    name, offline,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: ui_support_dep),
    env: ui_test_env + {'LANGUAGE': 'en', 'SCREEN_SIZE': '3000x3000'},
    priority: 1,
    kwargs: ui_test_kwargs,
  )
endforeach

executable('bench-soak', 'bench-soak.c', dependencies: ui_support_dep)
