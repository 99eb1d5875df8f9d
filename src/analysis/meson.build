analysis_sources = files(
  'fanqi-edit-history.c',
  'fanqi-live-analysis.c',
  'fanqi-position-edit.c',
  'fanqi-variations.c',
)

analysis_dep = declare_dependency(
  link_with: static_library(
    'fanqi-analysis', analysis_sources,
    dependencies: [explain_dep, store_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [explain_dep, store_dep],
)
