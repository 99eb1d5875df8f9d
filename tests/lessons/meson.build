test(
  'lessons',
  executable('test-lessons', 'test-lessons.c', dependencies: [helpers_dep, lessons_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'lessons',
  timeout: 120,
)
