ui_app_resources = gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'app')

ui_app_sources = files(
  'fanqi-about.c',
  'fanqi-application.c',
  'fanqi-page-table.c',
  'fanqi-preferences.c',
  'fanqi-renderer.c',
  'fanqi-shortcuts-page.c',
  'fanqi-theme-chooser.c',
  'fanqi-window.c',
)

ui_app_uses = declare_dependency(dependencies: [ui_engines_dep, ui_friend_dep, ui_game_dep, ui_history_dep, ui_home_dep, ui_teach_dep, ui_puzzles_dep])

ui_app_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-app', ui_app_sources, ui_app_resources,
    dependencies: ui_app_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_app_uses,
)
