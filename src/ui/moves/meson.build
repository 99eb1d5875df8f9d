ui_moves_resources = gnome.compile_resources('moves-resources', 'moves.gresource.xml', c_name: 'moves')

ui_moves_sources = files(
  'fanqi-comment-field.c',
  'fanqi-cursor-view.c',
  'fanqi-grade-icon.c',
  'fanqi-move-list.c',
  'fanqi-move-row.c',
  'fanqi-notes-bar.c',
  'fanqi-pieces-panel.c',
  'fanqi-players-bar.c',
  'fanqi-step-bar.c',
  'fanqi-study-page.c',
  'fanqi-study-tabs.c',
  'fanqi-study-widgets.c',
)

ui_moves_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-moves', ui_moves_sources, ui_moves_resources,
    dependencies: ui_board_dep.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_board_dep],
)
