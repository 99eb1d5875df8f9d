ui_sources += files(
  'fanqi-announce.c',
  'fanqi-game-files.c',
  'fanqi-message-panel.c',
  'fanqi-opponent-list.c',
  'fanqi-page.c',
  'fanqi-quiet-meter.c',
  'fanqi-stage.c',
  'fanqi-widgets.c',
)
