words_sources = files(
  'fanqi-rule-words.c',
  'fanqi-tips.c',
  'fanqi-words.c',
)

words_dep = declare_dependency(
  link_with: static_library(
    'fanqi-words', words_sources,
    dependencies: [core_dep, base_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [core_dep, base_dep],
)
