test(
  'net',
  executable(
    'test-net',
    'friend.c',
    'tap.c',
    'test-breaks.c',
    'test-fairness.c',
    'test-invitation.c',
    'test-net.c',
    'test-refusals.c',
    'test-wishes.c',
    dependencies: [net_dep, helpers_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'net',
  timeout: 600,
)

foreach group : ['Direct', 'Broker', 'Neighbours']
  test(
    group.to_lower(), find_program('in-network'),
    args: [system_python.full_path(), '-m', 'unittest', 'test_headless.' + group],
    env: app_test_env,
    workdir: meson.current_source_dir(),
    depends: [fanqi_cli, plugin_targets],
    suite: 'net',
    timeout: 600,
  )
endforeach

executable('bench-friends', 'bench-friends.c', dependencies: [net_dep, helpers_dep])
