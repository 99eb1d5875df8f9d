ui_teach_resources = gnome.compile_resources('teach-resources', 'teach.gresource.xml', c_name: 'teach')

ui_teach_sources = files(
  'fanqi-learn-page.c',
  'fanqi-piece-key.c',
  'fanqi-rule-row.c',
  'fanqi-rules-page.c',
  'fanqi-tutorial-offer.c',
  'fanqi-welcome-page.c',
)

ui_teach_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-teach', ui_teach_sources, ui_teach_resources,
    dependencies: [
      ui_choosers_dep.partial_dependency(compile_args: true, includes: true, sources: true),
      ui_exercise_dep.partial_dependency(compile_args: true, includes: true, sources: true),
      lessons_dep,
    ],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_choosers_dep, ui_exercise_dep, lessons_dep],
)
