play_sources = files(
  'fanqi-timer.c',
)

play_dep = declare_dependency(
  link_with: static_library(
    'fanqi-play', play_sources,
    dependencies: [engine_dep, record_dep, math_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [engine_dep, record_dep, math_dep],
)
