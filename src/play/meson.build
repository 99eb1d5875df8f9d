play_sources = files(
  'fanqi-adjudication.c',
  'fanqi-adjudicator.c',
  'fanqi-clock.c',
  'fanqi-computer.c',
  'fanqi-dealer.c',
  'fanqi-fixed-dealer.c',
  'fanqi-pending-turn.c',
  'fanqi-person.c',
  'fanqi-player.c',
  'fanqi-referee-clock.c',
  'fanqi-referee-offers.c',
  'fanqi-referee-start.c',
  'fanqi-referee-turns.c',
  'fanqi-referee-undo.c',
  'fanqi-referee.c',
  'fanqi-seats.c',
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
