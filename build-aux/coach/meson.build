miner_dep = declare_dependency(
  link_with: static_library(
    'miner', 'confirmed-puzzle.c', 'proved-puzzle.c', 'puzzle-labels.c', 'self-play.c', 'solver.c',
    dependencies: [review_dep, search_dep],
    # The tests prove puzzles with the solver, in any kind of build.
    override_options: ['optimization=2'],
    build_by_default: false,
  ),
  include_directories: include_directories('.'),
  dependencies: [review_dep, search_dep],
)

executable('attacker', 'attacker.c', dependencies: core_dep)
executable('bench-hint', 'bench-hint.c', dependencies: miner_dep)
executable('mine-puzzles', 'mine-puzzles.c', dependencies: miner_dep)
