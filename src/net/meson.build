net_sources = files(
  'fanqi-channel.c',
  'fanqi-cipher.c',
  'fanqi-dialer.c',
  'fanqi-handshake.c',
  'fanqi-invitation.c',
  'fanqi-journal.c',
  'fanqi-listener.c',
  'fanqi-net.c',
  'fanqi-packet.c',
  'fanqi-relay.c',
  'fanqi-tcp-transport.c',
  'fanqi-transport-set.c',
  'fanqi-transport.c',
)

net_uses = declare_dependency(
  dependencies: [
    record_dep,
    dependency('libsodium', version: '>= 1.0.18'),
  ],
)

net_modules = []
foreach name, parts : {
  'discovery': ['fanqi-discovery.c', [dependency('avahi-client'), dependency('avahi-glib')]],
  'keyring': ['fanqi-keyring.c', dependency('libsecret-1')],
  'mqtt': ['fanqi-mqtt-transport.c', dependency('libmosquitto', version: '>= 2.0')],
}
  net_modules += shared_module(
    name, parts[0],
    dependencies: [
      gio_dep,
      net_uses.partial_dependency(compile_args: true, includes: true, sources: true),
      parts[1],
    ],
    install_dir: moduledir / 'net',
    kwargs: module_kwargs,
  )
endforeach

net_dep = declare_dependency(
  link_with: static_library(
    'fanqi-net', net_sources,
    dependencies: net_uses,
    link_depends: net_modules,
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: record_dep,
)
