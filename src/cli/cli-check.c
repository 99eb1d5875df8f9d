/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"

int
cli_check(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiGame) game = NULL;
  g_autofree char *position = NULL;

  if (!cli_parse(&argc, &argv, NULL, 1, 1))
    return CLI_EXIT_USAGE;

  game = cli_load_game(argv[1], &error);
  if (!game)
    return cli_fail(error->message);

  position = fanqi_position_to_string(fanqi_game_get_position(game));
  g_print("%s\n", position);
  return EXIT_SUCCESS;
}
