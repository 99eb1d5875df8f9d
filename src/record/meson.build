record_sources = files(
  'fanqi-cursor.c',
  'fanqi-deal.c',
  'fanqi-disk.c',
  'fanqi-fields.c',
  'fanqi-game-ending.c',
  'fanqi-game-players.c',
  'fanqi-game-tree.c',
  'fanqi-game-words.c',
  'fanqi-game.c',
  'fanqi-node.c',
  'fanqi-notation.c',
  'fanqi-reader.c',
  'fanqi-record-error.c',
  'fanqi-record.c',
  'fanqi-scanner.c',
  'fanqi-time-control.c',
  'fanqi-writer.c',
)

record_dep = declare_dependency(
  link_with: static_library(
    'fanqi-record', record_sources,
    dependencies: [words_dep, engine_dep, icu_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [words_dep, engine_dep],
)
