lessons_sources = files(
  'fanqi-course-banqi.c',
  'fanqi-course-junqi.c',
  'fanqi-course-pocket.c',
  'fanqi-course.c',
  'fanqi-tutorial.c',
)

lessons_dep = declare_dependency(
  link_with: static_library(
    'fanqi-lessons', lessons_sources,
    dependencies: exercise_dep,
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: exercise_dep,
)
