plugin_targets += [
  shared_module('floyd', 'floyd.c', 'floyd-distances.c', kwargs: plugin_module_kwargs, install_dir: plugindir / 'floyd'),
  i18n.merge_file(
    input: 'floyd.plugin.in',
    output: 'floyd.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'floyd',
  ),
]
