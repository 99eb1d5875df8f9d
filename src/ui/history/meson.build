ui_history_resources = gnome.compile_resources('history-resources', 'history.gresource.xml', c_name: 'history')

ui_history_sources = files(
  'fanqi-card-grid.c',
  'fanqi-figure-card.c',
  'fanqi-file-page.c',
  'fanqi-game-list.c',
  'fanqi-game-row.c',
  'fanqi-games-page.c',
  'fanqi-rivalry-card.c',
  'fanqi-statistics-page.c',
  'fanqi-trash.c',
  'fanqi-trend-chart.c',
)

ui_history_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-history', ui_history_sources, ui_history_resources,
    dependencies: ui_review_dep.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_review_dep],
)
