live_sources = files(
  'fanqi-advisor.c',
  'fanqi-fair-play.c',
  'fanqi-organizer.c',
  'fanqi-status.c',
)

live_dep = declare_dependency(
  link_with: static_library(
    'fanqi-live', live_sources,
    dependencies: [play_dep, store_dep, coach_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [play_dep, store_dep, coach_dep],
)
