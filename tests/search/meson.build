foreach game, tools_dep : engine_tools_deps
  test(
    game,
    executable(
      'test-' + game,
      'suite.c',
      'test-@0@-endings.c'.format(game),
      'test-network.c',
      'test-proofs.c',
      'test-search.c',
      'test-state.c',
      'test-trainer.c',
      dependencies: tools_dep,
      override_options: ['optimization=2'],
    ),
    args: [trainers[game]],
    env: test_env,
    protocol: 'tap',
    suite: 'search',
    timeout: 600,
  )
endforeach

test(
  'levels',
  executable(
    'test-levels', 'test-levels.c',
    include_directories: include_directories('../plugins'),
    dependencies: [helpers_dep, opponent_dep],
  ),
  depends: plugin_targets,
  env: test_env,
  protocol: 'tap',
  suite: 'search',
  timeout: 600,
)
