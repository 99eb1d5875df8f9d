store_sources = files(
  'fanqi-autosave.c',
  'fanqi-game-folder.c',
  'fanqi-library-delete.c',
  'fanqi-library-open.c',
  'fanqi-library-save.c',
  'fanqi-library-scan.c',
  'fanqi-library.c',
  'fanqi-player-rating.c',
  'fanqi-rating-log.c',
  'fanqi-rating.c',
  'fanqi-ratings.c',
  'fanqi-save.c',
  'fanqi-slot.c',
  'fanqi-statistics.c',
  'fanqi-summary.c',
  'fanqi-worker.c',
)

store_dep = declare_dependency(
  link_with: static_library(
    'fanqi-store', store_sources,
    dependencies: [play_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [play_dep],
)
