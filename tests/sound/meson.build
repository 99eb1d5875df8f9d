sound_test_env = test_env
sound_test_env.set('GST_REGISTRY', meson.current_build_dir() / 'gstreamer-registry.bin')
sound_test_env.set('XDG_RUNTIME_DIR', meson.current_build_dir())

test(
  'sound',
  executable(
    'test-sound', 'listener.c', 'test-sound.c',
    dependencies: [sound_dep, dependency('gstreamer-base-1.0'), math_dep],
  ),
  env: sound_test_env,
  protocol: 'tap',
  suite: 'sound',
  timeout: 300,
)

test(
  'server',
  executable('test-server', 'test-server.c', dependencies: sound_dep),
  env: sound_test_env,
  protocol: 'tap',
  suite: 'sound',
  timeout: 120,
)
