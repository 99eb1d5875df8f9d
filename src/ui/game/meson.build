ui_sources += files(
  'fanqi-advisor.c',
  'fanqi-banner.c',
  'fanqi-clock-dial.c',
  'fanqi-game-page-actions.c',
  'fanqi-game-page-banner.c',
  'fanqi-game-page-pause.c',
  'fanqi-game-page-speech.c',
  'fanqi-game-page.c',
  'fanqi-game-setup.c',
  'fanqi-game-status.c',
  'fanqi-piece-tray.c',
  'fanqi-player-card.c',
)
