ui_common_resources = gnome.compile_resources('common-resources', 'common.gresource.xml', c_name: 'common')

ui_common_sources = files(
  'fanqi-accessible-names.c',
  'fanqi-announce.c',
  'fanqi-choice.c',
  'fanqi-game-files.c',
  'fanqi-icon-button.c',
  'fanqi-latin-keys.c',
  'fanqi-message-panel.c',
  'fanqi-page-stack.c',
  'fanqi-page.c',
  'fanqi-scroller-layout.c',
  'fanqi-services.c',
  'fanqi-shortcuts.c',
  'fanqi-toast-layout.c',
  'fanqi-toast.c',
  'fanqi-variant-switch.c',
  'fanqi-widgets.c',
)

ui_common_uses = declare_dependency(dependencies: [adwaita_dep, live_dep, sound_dep])

ui_common_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-common', ui_common_sources, ui_common_resources,
    dependencies: ui_common_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_common_uses,
)
