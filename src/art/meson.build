art_sources = files(
  'fanqi-brush.c',
  'fanqi-geometry.c',
)

art_dependencies = [words_dep, math_dep, dependency('pangocairo'), dependency('cairo-svg')]

art_dep = declare_dependency(
  link_with: static_library(
    'fanqi-art', art_sources,
    dependencies: art_dependencies,
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: art_dependencies,
)
