# Sparring builds on Classic's way of choosing.
floyd_dep = declare_dependency(
  link_with: static_library(
    'fanqi-floyd', 'floyd-choice.c', 'floyd-distances.c', 'floyd-flag.c',
    dependencies: plugin_common_dep,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  include_directories: include_directories('.'),
  dependencies: plugin_common_dep,
)

plugin_targets += [
  shared_module(
    'floyd', 'floyd.c',
    kwargs: plugin_module_kwargs + {'dependencies': floyd_dep},
    install_dir: plugindir / 'floyd',
  ),
  i18n.merge_file(
    input: 'floyd.plugin.in',
    output: 'floyd.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'floyd',
  ),
]
