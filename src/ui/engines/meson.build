ui_engines_resources = gnome.compile_resources('engines-resources', 'engines.gresource.xml', c_name: 'engines')

ui_engines_sources = files(
  'fanqi-add-engine-page.c',
  'fanqi-engine-page.c',
  'fanqi-engines-page.c',
  'fanqi-transcript-view.c',
)

ui_engines_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-engines', ui_engines_sources, ui_engines_resources,
    dependencies: ui_common_dep.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [ui_common_dep],
)
