ui_review_resources = gnome.compile_resources('review-resources', 'review.gresource.xml', c_name: 'review')

ui_review_sources = files(
  'fanqi-chances-graph.c',
  'fanqi-replay-page.c',
  'fanqi-review-tables.c',
  'fanqi-summary-panel.c',
  'fanqi-turn-panel.c',
)

ui_review_uses = declare_dependency(dependencies: [ui_exercise_dep, friend_dep])

ui_review_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-review', ui_review_sources, ui_review_resources,
    dependencies: ui_review_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_review_uses,
)
