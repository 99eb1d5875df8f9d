/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"

int
cli_engine(int argc, char **argv)
{
  if (!cli_parse(&argc, &argv, NULL, 1, 1))
    return CLI_EXIT_USAGE;
  return cli_hand_over(FANQI_PATH_ENGINE, (const char *[]){ "fanqi-cli", "engine", argv[1], NULL });
}
