net_sources = files(
  'fanqi-channel.c',
  'fanqi-cipher.c',
  'fanqi-dialer.c',
  'fanqi-discovery.c',
  'fanqi-handshake.c',
  'fanqi-invitation.c',
  'fanqi-journal.c',
  'fanqi-listener.c',
  'fanqi-mqtt-transport.c',
  'fanqi-net.c',
  'fanqi-packet.c',
  'fanqi-tcp-transport.c',
  'fanqi-transport-set.c',
  'fanqi-transport.c',
)

net_dep = declare_dependency(
  link_with: static_library(
    'fanqi-net', net_sources,
    dependencies: [
      record_dep,
      dependency('avahi-client'),
      dependency('avahi-glib'),
      dependency('gio-unix-2.0'),
      dependency('libmosquitto', version: '>= 2.0'),
      dependency('libsodium', version: '>= 1.0.18'),
    ],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: record_dep,
)
