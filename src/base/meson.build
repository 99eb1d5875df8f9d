base_sources = files(
  'fanqi-lock.c',
  'fanqi-module.c',
  'fanqi-opponent-id.c',
  'fanqi-paths.c',
  'fanqi-text.c',
)

base_dep = declare_dependency(
  link_with: static_library(
    'fanqi-base', base_sources,
    dependencies: [gio_dep, gmodule_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [gio_dep, gmodule_dep],
)
