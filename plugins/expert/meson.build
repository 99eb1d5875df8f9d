plugin_targets += [
  shared_module('expert', 'expert.c', kwargs: search_module_kwargs, install_dir: plugindir / 'expert'),
  i18n.merge_file(
    input: 'expert.plugin.in',
    output: 'expert.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'expert',
  ),
]
