play_sources = files('fanqi-paths.c', 'fanqi-words.c')

subdir('engine')
subdir('game')
subdir('coach')

play_inc = [config_inc, include_directories('.', 'engine', 'game', 'coach')]

libplay = static_library(
  'fanqi-play', play_sources,
  c_args: '-DG_LOG_DOMAIN="Fanqi"',
  include_directories: play_inc,
  dependencies: [core_dep, peas_dep, math_dep],
)

play_dep = declare_dependency(
  link_with: libplay,
  include_directories: play_inc,
  dependencies: [core_dep, math_dep],
)
