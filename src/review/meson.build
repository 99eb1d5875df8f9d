review_sources = files(
  'fanqi-kept-reviews.c',
  'fanqi-own-mistakes.c',
  'fanqi-own-puzzles.c',
  'fanqi-recheck.c',
  'fanqi-replay-words.c',
  'fanqi-replay.c',
  'fanqi-retry.c',
  'fanqi-review-data.c',
  'fanqi-review-position.c',
  'fanqi-review-run.c',
  'fanqi-review-totals.c',
  'fanqi-review-words.c',
  'fanqi-review.c',
  'fanqi-turn-words.c',
)

review_dep = declare_dependency(
  link_with: static_library(
    'fanqi-review', review_sources,
    dependencies: exercise_dep,
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: exercise_dep,
)
