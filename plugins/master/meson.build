plugin_targets += [
  shared_module('master', 'master.c', kwargs: search_module_kwargs, install_dir: plugindir / 'master'),
  i18n.merge_file(
    input: 'master.plugin.in',
    output: 'master.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'master',
  ),
]
