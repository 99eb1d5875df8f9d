play_sources += files(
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
