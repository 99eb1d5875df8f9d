play_sources += files(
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

play_sources += gnome.compile_resources(
  'fanqi-puzzle-resources', 'puzzles.gresource.xml',
  c_name: 'fanqi_puzzle',
  source_dir: meson.project_source_root() / 'data',
)
