test(
  'fuzz-inputs',
  executable('test-inputs', 'test-inputs.c', 'targets.c', 'net-targets.c', dependencies: [store_dep, friend_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'fuzz',
  timeout: 120,
)

# Links only in the build that build-aux/fuzz sets up.
executable(
  'fuzzer', 'fuzzer.c', 'targets.c', 'net-targets.c',
  dependencies: [store_dep, friend_dep],
  link_args: cc.get_id() == 'clang' ? '-fsanitize=fuzzer' : [],
  build_by_default: false,
)
