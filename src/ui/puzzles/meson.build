ui_puzzles_resources = gnome.compile_resources('puzzles-resources', 'puzzles.gresource.xml', c_name: 'puzzles')

ui_puzzles_sources = files(
  'fanqi-puzzles-page.c',
)

ui_puzzles_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-puzzles', ui_puzzles_sources, ui_puzzles_resources,
    dependencies: ui_exercise_dep.partial_dependency(
      compile_args: true, includes: true, sources: true,
    ),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_exercise_dep],
)
