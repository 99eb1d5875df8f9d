record_sources = files(
  'fanqi-contest.c',
  'fanqi-cursor.c',
  'fanqi-dates.c',
  'fanqi-deal.c',
  'fanqi-disk.c',
  'fanqi-game-ending.c',
  'fanqi-game-file.c',
  'fanqi-game-merge.c',
  'fanqi-game-players.c',
  'fanqi-game-tree.c',
  'fanqi-game-words.c',
  'fanqi-game.c',
  'fanqi-node.c',
  'fanqi-notation.c',
  'fanqi-reader-comment.c',
  'fanqi-reader-end.c',
  'fanqi-reader-fields.c',
  'fanqi-reader-turn.c',
  'fanqi-reader-values.c',
  'fanqi-reader.c',
  'fanqi-record-error.c',
  'fanqi-record.c',
  'fanqi-scanner.c',
  'fanqi-time-control.c',
  'fanqi-writer.c',
)

decoder_module = shared_module(
  'decoder', 'fanqi-encoding.c',
  dependencies: [gio_dep, icu_dep],
  install_dir: moduledir / 'record',
  kwargs: module_kwargs,
)

record_dep = declare_dependency(
  link_with: static_library(
    'fanqi-record', record_sources,
    dependencies: words_dep,
    link_depends: decoder_module,
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: words_dep,
)
