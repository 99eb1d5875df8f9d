test(
  'coach',
  executable(
    'test-coach',
    'claims.c', 'main.c', 'test-analysis.c', 'test-attempt.c', 'test-puzzles.c', 'test-reasons.c',
    'test-review-run.c', 'test-review.c', 'test-solver.c',
    dependencies: [helpers_dep, miner_dep, analysis_dep],
    include_directories: config_inc,
  ),
  depends: [fanqi_cli, plugin_targets, compiled_schemas, translations],
  env: test_env,
  protocol: 'tap',
  suite: 'coach',
  timeout: 600,
)

test(
  'coach-cli', system_python,
  args: [files('test_cli.py'), fanqi_cli],
  depends: plugin_targets,
  env: test_env,
  suite: 'coach',
  timeout: 600,
)
