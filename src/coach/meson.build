puzzle_resources = gnome.compile_resources(
  'fanqi-puzzle-resources', 'puzzles.gresource.xml',
  c_name: 'fanqi_puzzle',
  source_dir: meson.project_source_root() / 'data',
)

coach_sources = files(
  'fanqi-analyst.c',
  'fanqi-hint.c',
  'fanqi-proof.c',
  'fanqi-puzzles.c',
  'fanqi-reason-words.c',
  'fanqi-reason.c',
  'fanqi-review-run.c',
  'fanqi-review-totals.c',
  'fanqi-review-words.c',
  'fanqi-review.c',
  'fanqi-threats.c',
)

coach_dep = declare_dependency(
  link_with: static_library(
    'fanqi-coach', coach_sources, puzzle_resources,
    dependencies: [play_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [play_dep],
)
