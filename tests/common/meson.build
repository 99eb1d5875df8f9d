helpers_dep = declare_dependency(
  link_with: static_library('test-helpers', 'helpers.c', dependencies: record_dep),
  include_directories: include_directories('.'),
  dependencies: record_dep,
)

widget_helpers_dep = declare_dependency(
  link_with: static_library('test-widgets', 'widgets.c', dependencies: adwaita_dep),
  dependencies: [helpers_dep, ui_app_dep],
)
