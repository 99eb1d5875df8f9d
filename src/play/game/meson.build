play_sources += files('fanqi-game.c')
