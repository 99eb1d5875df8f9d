record_sources = files(
  'fanqi-disk.c',
  'fanqi-game-words.c',
  'fanqi-game.c',
  'fanqi-record-fields.c',
  'fanqi-record-file.c',
  'fanqi-record-lines.c',
  'fanqi-record-parse.c',
  'fanqi-record-text.c',
  'fanqi-record-write.c',
)

record_dep = declare_dependency(
  link_with: static_library(
    'fanqi-record', record_sources,
    dependencies: [words_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [words_dep],
)
