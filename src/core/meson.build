core_headers = files(
  'fanqi.h',
  'fanqi-action.h',
  'fanqi-board.h',
  'fanqi-request.h',
  'fanqi-state.h',
  'fanqi-strategy.h',
  'fanqi-types.h',
  'fanqi-variant.h',
)

core_sources = files(
  'fanqi-action.c',
  'fanqi-attacks.c',
  'fanqi-board.c',
  'fanqi-games.c',
  'fanqi-legality.c',
  'fanqi-options.c',
  'fanqi-piece.c',
  'fanqi-request.c',
  'fanqi-routes.c',
  'fanqi-rules.c',
  'fanqi-state-text.c',
  'fanqi-state.c',
  'fanqi-strategy.c',
  'fanqi-types.c',
  'fanqi-variant.c',
)

core_header_dir = 'fanqi-' + api_version

core_enums = gnome.mkenums_simple(
  'fanqi-enums',
  sources: files('fanqi-types.h'),
  decorator: 'FANQI_API',
  header_prefix: '#include "fanqi-types.h"',
  install_header: true,
  install_dir: get_option('includedir') / core_header_dir,
)

libfanqi = shared_library(
  'fanqi-' + api_version, core_sources, core_enums,
  c_args: ['-DG_LOG_DOMAIN="Fanqi"', cc.get_supported_arguments('-fno-semantic-interposition')],
  include_directories: config_inc,
  dependencies: base_dep,
  gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
  version: '0.1.0',
  install: true,
)

install_headers(core_headers, subdir: core_header_dir)

core_dep = declare_dependency(
  link_with: libfanqi,
  sources: core_enums[1],
  include_directories: include_directories('.'),
  dependencies: gio_dep,
)

import('pkgconfig').generate(
  libfanqi,
  name: 'Fanqi',
  filebase: 'fanqi-' + api_version,
  description: 'The rules of Fanqi and the interface of its opponents',
  subdirs: core_header_dir,
  requires: [gio_dep, peas_dep.name()],
  variables: ['plugindir=${libdir}/fanqi/plugins'],
)

core_gir = []
if dependency('gobject-introspection-1.0', required: get_option('introspection')).found()
  core_gir = gnome.generate_gir(
    libfanqi,
    sources: [core_headers, core_sources, core_enums],
    namespace: 'Fanqi',
    nsversion: api_version,
    header: 'fanqi.h',
    includes: 'Gio-2.0',
    export_packages: 'fanqi-' + api_version,
    fatal_warnings: get_option('werror'),
    install: true,
  )
endif
