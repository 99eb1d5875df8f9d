explain_sources = files(
  'fanqi-fault.c',
  'fanqi-hint.c',
  'fanqi-line.c',
  'fanqi-motif-attack.c',
  'fanqi-motif-flip.c',
  'fanqi-motif-step.c',
  'fanqi-point-set.c',
  'fanqi-reason-words.c',
  'fanqi-reason.c',
  'fanqi-threats.c',
)

explain_dep = declare_dependency(
  link_with: static_library(
    'fanqi-explain', explain_sources,
    dependencies: [play_dep, math_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [play_dep, math_dep],
)
