puzzle_resources = gnome.compile_resources(
  'fanqi-puzzle-resources', 'puzzles.gresource.xml',
  c_name: 'fanqi_puzzle',
  source_dir: meson.project_source_root() / 'data' / 'puzzles',
)

coach_sources = files(
  'fanqi-analyst.c',
  'fanqi-attempt.c',
  'fanqi-fault.c',
  'fanqi-hint.c',
  'fanqi-kept-reviews.c',
  'fanqi-line.c',
  'fanqi-live-analysis.c',
  'fanqi-moment.c',
  'fanqi-motif-attack.c',
  'fanqi-motif-flip.c',
  'fanqi-motif-step.c',
  'fanqi-own-puzzles.c',
  'fanqi-points.c',
  'fanqi-proof.c',
  'fanqi-puzzle-progress.c',
  'fanqi-puzzle-words.c',
  'fanqi-puzzle.c',
  'fanqi-puzzles.c',
  'fanqi-reason-words.c',
  'fanqi-reason.c',
  'fanqi-review-data.c',
  'fanqi-review-run.c',
  'fanqi-review-totals.c',
  'fanqi-review-words.c',
  'fanqi-review.c',
  'fanqi-threats.c',
)

coach_dep = declare_dependency(
  link_with: static_library(
    'fanqi-coach', coach_sources, puzzle_resources,
    dependencies: [store_dep, math_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [store_dep, math_dep],
)
