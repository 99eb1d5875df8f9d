# The trainer and the benchmarks of docs/search.md, once for each game. None is installed.

# Fused multiply-adds would round differently from one processor to the next.
trainer_args = ['-ffp-contract=off']
if not meson.is_cross_build()
  trainer_args += cc.get_supported_arguments('-march=native')
endif

engine_tools_deps = {}
trainers = {}
foreach game, game_dep : search_game_deps
  tools_dep = declare_dependency(
    link_with: static_library('engine-tools-' + game, 'games.c', dependencies: game_dep),
    include_directories: include_directories('.'),
    dependencies: game_dep,
  )
  engine_tools_deps += {game: tools_dep}

  trainers += {
    game: executable(
      'train-' + game, 'learner.c', 'policy-learner.c', 'selfplay.c', 'train.c',
      c_args: trainer_args,
      dependencies: tools_dep,
      override_options: ['optimization=3'],
    ),
  }
  executable('bench-' + game, 'bench.c', dependencies: tools_dep)
  executable('compare-' + game, 'compare.c', dependencies: tools_dep)
  executable('calibrate-' + game, 'calibrate.c', dependencies: tools_dep)
endforeach
