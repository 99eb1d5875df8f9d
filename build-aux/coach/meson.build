solver_dep = declare_dependency(
  link_with: static_library('solver', 'solver.c', dependencies: core_dep, build_by_default: false),
  include_directories: include_directories('.'),
)

executable('attacker', 'attacker.c', dependencies: core_dep)
executable('bench-hint', 'bench-hint.c', dependencies: coach_dep)
executable('mine-puzzles', 'mine-puzzles.c', 'puzzle-maker.c', dependencies: [coach_dep, solver_dep])
