ui_sources += files('fanqi-games-page.c', 'fanqi-replay-page.c')
