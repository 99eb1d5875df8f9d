peas_libdir = peas_dep.get_variable('libdir')
peas_config = configuration_data()
peas_config.set_quoted('PEAS_BINDIR', peas_dep.get_variable('prefix') / 'bin')
peas_config.set_quoted('PEAS_LOADERS_DIR', peas_libdir / peas_dep.name() / 'loaders')
peas_config.set_quoted('TYPELIB_FILE', 'Fanqi-' + api_version + '.typelib')
configure_file(output: 'peas-config.h', configuration: peas_config)

engine_sources = files(
  'fanqi-added-engines.c',
  'fanqi-analysis.c',
  'fanqi-analyst.c',
  'fanqi-answer.c',
  'fanqi-catalog.c',
  'fanqi-child.c',
  'fanqi-engine-error.c',
  'fanqi-engine-options.c',
  'fanqi-engine-request.c',
  'fanqi-engine-probe.c',
  'fanqi-engine.c',
  'fanqi-mgtp-client.c',
  'fanqi-mgtp.c',
  'fanqi-opponent.c',
  'fanqi-peas.c',
  'fanqi-plugins.c',
  'fanqi-program.c',
  'fanqi-protocol.c',
  'fanqi-transcript.c',
  'fanqi-watchdog.c',
)

engine_dep = declare_dependency(
  link_with: static_library(
    'fanqi-engine', engine_sources,
    dependencies: [words_dep, peas_dep],
    kwargs: layer_kwargs,
  ),
  include_directories: include_directories('.'),
  dependencies: [words_dep],
)
