puzzle_resources = gnome.compile_resources(
  'fanqi-puzzle-resources', 'puzzles.gresource.xml',
  c_name: 'fanqi_puzzle',
  source_dir: meson.project_source_root() / 'data' / 'puzzles',
)

exercise_sources = files(
  'fanqi-attempt.c',
  'fanqi-exercise.c',
  'fanqi-puzzle-progress.c',
  'fanqi-puzzle-series.c',
  'fanqi-puzzle-words.c',
  'fanqi-puzzle.c',
  'fanqi-puzzles.c',
  'fanqi-series.c',
  'fanqi-solution.c',
)

exercise_dep = declare_dependency(
  link_with: static_library(
    'fanqi-exercise', exercise_sources, puzzle_resources,
    dependencies: [explain_dep, store_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [explain_dep, store_dep],
)
