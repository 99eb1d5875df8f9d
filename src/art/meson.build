art_sources = files(
  'fanqi-art-board.c',
  'fanqi-art-effects.c',
  'fanqi-art-emblems.c',
  'fanqi-art-faces.c',
  'fanqi-art-markers.c',
  'fanqi-art-pieces.c',
  'fanqi-art-surface.c',
  'fanqi-art.c',
  'fanqi-board-theme.c',
  'fanqi-brush.c',
  'fanqi-canvas.c',
  'fanqi-export.c',
  'fanqi-geometry.c',
  'fanqi-intent.c',
  'fanqi-lettering.c',
  'fanqi-motion.c',
  'fanqi-point-label.c',
  'fanqi-route.c',
  'fanqi-scene.c',
  'fanqi-tray.c',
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

fanqi_picture = executable(
  'fanqi-picture', 'picture-main.c',
  dependencies: art_dep,
  install: true,
  install_dir: libdir / 'fanqi',
  install_rpath: prefix == '/usr' ? '' : '$ORIGIN/..',
)
