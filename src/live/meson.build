live_sources = files(
  'fanqi-fair-play.c',
  'fanqi-hinter.c',
  'fanqi-game-setup.c',
  'fanqi-rating-recorder.c',
  'fanqi-settings.c',
  'fanqi-status.c',
)

live_dep = declare_dependency(
  link_with: static_library(
    'fanqi-live', live_sources,
    dependencies: [review_dep, analysis_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [review_dep, analysis_dep],
)
