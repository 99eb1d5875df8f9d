ui_sources += files(
  'fanqi-about.c',
  'fanqi-application.c',
  'fanqi-preferences.c',
  'fanqi-renderer.c',
  'fanqi-shortcuts-page.c',
  'fanqi-window.c',
)
