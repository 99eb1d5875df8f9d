ui_exercise_resources = gnome.compile_resources('exercise-resources', 'exercise.gresource.xml', c_name: 'exercise')

ui_exercise_sources = files('fanqi-exercise-page.c')

ui_exercise_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-exercise', ui_exercise_sources, ui_exercise_resources,
    dependencies: ui_analysis_dep.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_analysis_dep],
)
