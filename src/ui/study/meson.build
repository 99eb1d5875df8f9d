ui_study_resources = gnome.compile_resources('study-resources', 'study.gresource.xml', c_name: 'study')

ui_study_sources = files(
  'fanqi-archive-widgets.c',
  'fanqi-archive-words.c',
  'fanqi-badge.c',
  'fanqi-chances-graph.c',
  'fanqi-deck.c',
  'fanqi-move-list.c',
  'fanqi-move-row.c',
  'fanqi-players-bar.c',
  'fanqi-replay-page.c',
  'fanqi-replay.c',
  'fanqi-retry-page.c',
  'fanqi-row-text.c',
  'fanqi-step-bar.c',
  'fanqi-step-panel.c',
  'fanqi-summary-panel.c',
)

ui_study_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-study', ui_study_sources, ui_study_resources,
    dependencies: [ui_board_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_board_dep],
)
