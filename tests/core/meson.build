test(
  'rules',
  executable('test-rules', 'test-rules.c', dependencies: helpers_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 120,
)
