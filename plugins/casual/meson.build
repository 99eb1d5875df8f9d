plugin_targets += [
  shared_module('casual', 'casual.c', kwargs: plugin_module_kwargs, install_dir: plugindir / 'casual'),
  i18n.merge_file(
    input: 'casual.plugin.in',
    output: 'casual.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'casual',
  ),
]
