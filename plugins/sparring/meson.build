# The tool that measures the scale reads it too.
sparring_scale_dep = declare_dependency(
  sources: files('sparring-scale.c'),
  include_directories: include_directories('.'),
)

plugin_targets += [
  shared_module(
    'sparring', 'sparring.c',
    kwargs: search_module_kwargs + {'dependencies': [floyd_dep, search_dep, sparring_scale_dep]},
    install_dir: plugindir / 'sparring',
  ),
  i18n.merge_file(
    input: 'sparring.plugin.in',
    output: 'sparring.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'sparring',
  ),
]
