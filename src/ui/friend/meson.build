ui_friend_resources = gnome.compile_resources('friend-resources', 'friend.gresource.xml', c_name: 'friend')

ui_friend_sources = files(
  'fanqi-friend-actions.c',
  'fanqi-friend-bar.c',
  'fanqi-friend-form.c',
  'fanqi-friend-page.c',
  'fanqi-invite-page.c',
  'fanqi-join-page.c',
  'fanqi-kept-games.c',
  'fanqi-open-sessions.c',
  'fanqi-relay-settings.c',
)

ui_friend_uses = declare_dependency(dependencies: [ui_game_dep, friend_dep])

ui_friend_dep = declare_dependency(
  link_whole: static_library(
    'fanqi-ui-friend', ui_friend_sources, ui_friend_resources,
    dependencies: ui_friend_uses.partial_dependency(compile_args: true, includes: true, sources: true),
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: ui_friend_uses,
)
