plugin_common_dep = declare_dependency(
  link_with: static_library(
    'fanqi-plugin', 'fanqi-hunt.c', 'fanqi-plugin.c', 'fanqi-tactics.c', 'fanqi-worth.c',
    dependencies: plugin_deps,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  include_directories: include_directories('.'),
  dependencies: plugin_deps,
)

# For the shared_module() of a plugin.
plugin_module_kwargs = {
  'dependencies': plugin_common_dep,
  'gnu_symbol_visibility': 'hidden',
  'install': true,
  'install_rpath': plugin_rpath,
}

# For the i18n.merge_file() that translates its .plugin file.
plugin_info_kwargs = {
  'type': 'desktop',
  'po_dir': meson.project_source_root() / 'po',
  'args': ['--keyword=Name', '--keyword=Description'],
  'build_by_default': true,
  'install': true,
}
