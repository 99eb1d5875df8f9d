test(
  'net',
  executable(
    'test-net',
    'friend.c',
    'tap.c',
    'test-breaks.c',
    'test-endings.c',
    'test-fairness.c',
    'test-invitation.c',
    'test-net.c',
    'test-offers.c',
    'test-refusals.c',
    dependencies: [friend_dep, helpers_dep],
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

executable('bench-friends', 'bench-friends.c', dependencies: [friend_dep, helpers_dep])

foreach way : ['breaks', 'offers', 'chain_and_blind_anywhere', 'login', 'unreadable_journals']
  test(
    'windows-' + way.replace('_', '-'), in_desktop,
    args: [
      files('in-network'), system_python.full_path(), '-m', 'unittest',
      'test_windows.Windows.test_' + way,
    ],
    env: app_test_env,
    workdir: meson.current_source_dir(),
    depends: app_test_depends,
    suite: 'friend',
    timeout: 900,
  )
endforeach
