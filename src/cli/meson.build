cli_sources = files(
  'cli-arguments.c',
  'cli-engine.c',
  'cli-host.c',
  'cli-legal.c',
  'cli-list.c',
  'cli-perft.c',
  'cli-random.c',
  'main.c',
)

fanqi_cli = executable(
  'fanqi-cli', cli_sources,
  dependencies: [engine_dep],
  include_directories: [config_inc, include_directories('../record')],
  install: true,
  install_rpath: program_rpath,
)

install_man('../../data/man/fanqi-cli.6')
