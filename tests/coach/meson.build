foreach name : ['analysis', 'puzzles', 'reasons', 'review']
  test(
    'coach-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [helpers_dep, miner_dep]),
    depends: [fanqi_cli, plugin_targets],
    env: test_env,
    protocol: 'tap',
    suite: 'coach',
    timeout: 300,
  )
endforeach

test(
  'coach-cli', find_program('/usr/bin/python3', 'python3'),
  args: [files('test_cli.py'), fanqi_cli],
  depends: plugin_targets,
  env: test_env,
  suite: 'coach',
  timeout: 300,
)
