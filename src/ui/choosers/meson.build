ui_choosers_resources = gnome.compile_resources('choosers-resources', 'choosers.gresource.xml', c_name: 'choosers')

ui_choosers_sources = files(
  'fanqi-clock-row.c',
  'fanqi-game-chooser.c',
  'fanqi-opponent-list.c',
  'fanqi-radio-button.c',
  'fanqi-rules-chooser.c',
)

ui_choosers_uses = declare_dependency(dependencies: [ui_board_dep])

ui_choosers_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-choosers', ui_choosers_sources, ui_choosers_resources,
    dependencies: ui_choosers_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_choosers_uses,
)
