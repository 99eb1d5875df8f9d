plugin_targets += [
  shared_module('novice', 'novice.c', kwargs: plugin_module_kwargs, install_dir: plugindir / 'novice'),
  i18n.merge_file(
    input: 'novice.plugin.in',
    output: 'novice.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'novice',
  ),
]
