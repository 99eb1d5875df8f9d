# A program of its own, so that an opponent's process loads none of the libraries for files and
# networks that the rest of fanqi-cli needs.
fanqi_engine_program = executable(
  'fanqi-engine', 'fanqi-host.c', 'fanqi-random.c', 'fanqi-removed-calls.c', 'main.c',
  dependencies: engine_dep,
  install: true,
  install_dir: libdir / 'fanqi',
  install_rpath: prefix == '/usr' ? '' : '$ORIGIN/..',
)
