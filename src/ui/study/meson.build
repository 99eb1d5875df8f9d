ui_study_resources = gnome.compile_resources('study-resources', 'study.gresource.xml', c_name: 'study')

ui_study_sources = files(
  'fanqi-analysis-page.c',
  'fanqi-chances-graph.c',
  'fanqi-cursor-view.c',
  'fanqi-engine-line.c',
  'fanqi-engine-panel.c',
  'fanqi-grade-icon.c',
  'fanqi-move-list.c',
  'fanqi-move-row.c',
  'fanqi-notes-bar.c',
  'fanqi-piece-palette.c',
  'fanqi-pieces-panel.c',
  'fanqi-players-bar.c',
  'fanqi-replay-page.c',
  'fanqi-retry-page.c',
  'fanqi-review-tables.c',
  'fanqi-setup-page.c',
  'fanqi-step-bar.c',
  'fanqi-study-page.c',
  'fanqi-study-tabs.c',
  'fanqi-study-widgets.c',
  'fanqi-summary-panel.c',
  'fanqi-turn-panel.c',
)

ui_study_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-study', ui_study_sources, ui_study_resources,
    dependencies: ui_board_dep.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_board_dep],
)
