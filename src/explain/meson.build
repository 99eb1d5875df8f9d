explain_sources = files(
  'fanqi-candidate.c',
  'fanqi-comparison.c',
  'fanqi-exchange.c',
  'fanqi-explain-action.c',
  'fanqi-explain-mistake.c',
  'fanqi-explanation.c',
  'fanqi-hint.c',
  'fanqi-line.c',
  'fanqi-material.c',
  'fanqi-motif.c',
  'fanqi-odds.c',
  'fanqi-point-set.c',
  'fanqi-reason-words.c',
  'fanqi-threats.c',
)

explain_dep = declare_dependency(
  link_with: static_library(
    'fanqi-explain', explain_sources,
    dependencies: [engine_dep, math_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [engine_dep, math_dep],
)
