ui_support_dep = declare_dependency(
  sources: files('support.c'),
  include_directories: include_directories('.'),
  dependencies: widget_helpers_dep,
)

foreach name : ['renderer']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_app_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach

test_window = executable('test-window', 'test-window.c', dependencies: ui_support_dep)

foreach language : ['en'] + fs.read('../../po/LINGUAS').split()
  test(
    'window-' + language, in_desktop,
    args: test_window,
    env: {'LANGUAGE': language, 'LC_ALL': 'C.UTF-8'},
    depends: app_test_depends,
    suite: 'ui',
    timeout: 300,
  )
endforeach
