cli_sources = files(
  'cli-bout.c',
  'cli-check.c',
  'cli-engine.c',
  'cli-host.c',
  'cli-legal.c',
  'cli-list.c',
  'cli-match.c',
  'cli-perft.c',
  'cli-random.c',
  'cli-review.c',
  'cli-review-json.c',
  'cli-review-text.c',
  'cli-score.c',
  'main.c',
)

fanqi_cli = executable(
  'fanqi-cli', cli_sources,
  dependencies: [coach_dep, peas_dep],
  install: true,
  install_rpath: program_rpath,
)

install_man('../../data/man/fanqi-cli.6')
