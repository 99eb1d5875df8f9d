ui_board_resources = gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'board')

ui_board_sources = files(
  'fanqi-animator.c',
  'fanqi-board-input.c',
  'fanqi-board-layout.c',
  'fanqi-board-pane.c',
  'fanqi-board-picture.c',
  'fanqi-board-view-marks.c',
  'fanqi-board-view-scene.c',
  'fanqi-board-view-selection.c',
  'fanqi-board-view.c',
  'fanqi-current-look.c',
  'fanqi-painting.c',
  'fanqi-piece-icon.c',
  'fanqi-piece-tray.c',
  'fanqi-quiet-meter.c',
  'fanqi-sprite-cache.c',
  'fanqi-sprite.c',
)

ui_board_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-board', ui_board_sources, ui_board_resources,
    dependencies: declare_dependency(dependencies: [ui_common_dep, art_dep]).partial_dependency(
      compile_args: true, includes: true, sources: true,
    ),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_common_dep, art_dep],
)
