ui_game_resources = gnome.compile_resources('game-resources', 'game.gresource.xml', c_name: 'game')

ui_game_sources = files(
  'fanqi-board-cover.c',
  'fanqi-card-layout.c',
  'fanqi-clock-dial.c',
  'fanqi-confetti.c',
  'fanqi-game-announcer.c',
  'fanqi-game-guard.c',
  'fanqi-game-message.c',
  'fanqi-game-page.c',
  'fanqi-game-prompts.c',
  'fanqi-game-view-panels.c',
  'fanqi-game-view.c',
  'fanqi-menus.c',
  'fanqi-new-game-page.c',
  'fanqi-next-steps.c',
  'fanqi-player-card.c',
  'fanqi-result-panel.c',
)

ui_game_uses = declare_dependency(dependencies: [ui_choosers_dep, ui_review_dep])

ui_game_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-game', ui_game_sources, ui_game_resources,
    dependencies: ui_game_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_game_uses,
)
