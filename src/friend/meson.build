friend_sources = files(
  'fanqi-game-proof.c',
  'fanqi-hash-chain.c',
  'fanqi-journal-folder.c',
  'fanqi-message.c',
  'fanqi-remote.c',
  'fanqi-session-messages.c',
  'fanqi-session-offers.c',
  'fanqi-session-replies.c',
  'fanqi-session-words.c',
  'fanqi-session.c',
)

friend_dep = declare_dependency(
  link_with: static_library(
    'fanqi-friend', friend_sources,
    dependencies: [net_dep, play_dep, dependency('libsodium')],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [net_dep, play_dep],
)
