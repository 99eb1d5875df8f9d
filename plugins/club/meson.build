plugin_targets += [
  shared_module('club', 'club.c', kwargs: search_module_kwargs, install_dir: plugindir / 'club'),
  i18n.merge_file(
    input: 'club.plugin.in',
    output: 'club.plugin',
    kwargs: plugin_info_kwargs,
    install_dir: plugindir / 'club',
  ),
]
