ui_home_resources = gnome.compile_resources('home-resources', 'home.gresource.xml', c_name: 'home')

ui_home_sources = files(
  'fanqi-game-card.c',
  'fanqi-home-page.c',
)

ui_home_uses = declare_dependency(dependencies: [ui_friend_dep])

ui_home_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-home', ui_home_sources, ui_home_resources,
    dependencies: ui_home_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_home_uses,
)
