cli_sources = files(
  'cli-arguments.c',
  'cli-check.c',
  'cli-engine.c',
  'cli-friend-game.c',
  'cli-friend.c',
  'cli-legal.c',
  'cli-list.c',
  'cli-match-game.c',
  'cli-match.c',
  'cli-mgtp-game.c',
  'cli-mgtp.c',
  'cli-perft.c',
  'cli-picture.c',
  'cli-player.c',
  'cli-review-json.c',
  'cli-review-text.c',
  'cli-review.c',
  'cli-score.c',
  'main.c',
)

fanqi_cli = executable(
  'fanqi-cli', cli_sources,
  dependencies: [review_dep, friend_dep, json_dep],
  include_directories: config_inc,
  link_depends: fanqi_engine_program,
  install: true,
  install_rpath: program_rpath,
)

install_man('../../data/man/fanqi-cli.6')
