ui_game_resources = gnome.compile_resources('game-resources', 'game.gresource.xml', c_name: 'game')

ui_game_sources = files(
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
  'fanqi-player-card.c',
)

ui_game_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-game', ui_game_sources, ui_game_resources,
    dependencies: [ui_study_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_study_dep],
)
