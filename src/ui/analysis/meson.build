ui_analysis_resources = gnome.compile_resources('analysis-resources', 'analysis.gresource.xml', c_name: 'analysis')

ui_analysis_sources = files(
  'fanqi-analysis-page.c',
  'fanqi-engine-line.c',
  'fanqi-engine-panel.c',
  'fanqi-open-copy.c',
  'fanqi-piece-palette.c',
  'fanqi-setup-page.c',
)

ui_analysis_uses = declare_dependency(dependencies: [ui_choosers_dep, ui_moves_dep])

ui_analysis_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-analysis', ui_analysis_sources, ui_analysis_resources,
    dependencies: ui_analysis_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_analysis_uses,
)
