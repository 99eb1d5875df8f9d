helpers_dep = declare_dependency(
  link_with: static_library('test-helpers', 'helpers.c', dependencies: play_dep),
  include_directories: include_directories('.'),
  dependencies: play_dep,
)

widget_helpers_dep = declare_dependency(
  link_with: static_library('test-widgets', 'widgets.c', dependencies: ui_dep),
  dependencies: [helpers_dep, ui_dep],
)
