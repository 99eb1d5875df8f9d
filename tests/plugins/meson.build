opponent_dep = declare_dependency(
  link_with: static_library(
    'opponent', 'opponent.c',
    c_args: '-DPLUGINS_BUILD_DIR="@0@"'.format(meson.project_build_root() / 'plugins'),
    dependencies: plugin_common_dep,
  ),
  dependencies: plugin_common_dep,
)

test(
  'opponents',
  executable(
    'test-opponents',
    'choices.c',
    'test-beginners.c',
    'test-floyd.c',
    'test-opponents.c',
    'test-sparring.c',
    dependencies: [opponent_dep, floyd_dep],
  ),
  depends: plugin_targets,
  env: test_env,
  protocol: 'tap',
  suite: 'plugins',
  timeout: 300,
)

executable('bench-ladder', 'bench-ladder.c', dependencies: [opponent_dep, sparring_scale_dep])
