test(
  'art',
  executable(
    'test-art', 'test-art.c', 'test-geometry.c', 'test-intent.c', 'test-motion.c',
    dependencies: [art_dep, helpers_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: ['board', 'art'],
  timeout: 300,
)

test(
  'picture', system_python,
  args: [files('test_picture.py'), fanqi_cli],
  env: test_env,
  depends: fanqi_picture,
  suite: ['board', 'art'],
  timeout: 300,
)

bare_desk_dep = declare_dependency(
  link_with: static_library(
    'test-bare-desk', 'bare-desk.c', '../common/widgets.c',
    dependencies: ui_board_dep,
    include_directories: include_directories('../common'),
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_board_dep, helpers_dep],
)

test(
  'widgets', in_desktop,
  args: ['env', 'GTK_A11Y=test', executable('test-widgets', 'test-widgets.c', dependencies: bare_desk_dep)],
  env: test_env,
  depends: compiled_schemas,
  suite: 'board',
  timeout: 300,
)

executable('bench-paint', 'bench-paint.c', dependencies: ui_support_dep)
