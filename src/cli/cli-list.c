/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"
#include "fanqi-plugins.h"

/* A plugin that cannot play goes to standard error, so that every id printed can be used. */
int
cli_list(int argc, char **argv)
{
  g_autoptr(GPtrArray) opponents = NULL;

  if (!cli_parse(&argc, &argv, NULL, 0, 0))
    return CLI_EXIT_USAGE;

  opponents = fanqi_plugins_scan();
  for (guint i = 0; i < opponents->len; i++) {
    FanqiOpponent *opponent = opponents->pdata[i];
    const char *id = fanqi_opponent_get_id(opponent);

    if (fanqi_opponent_get_problem(opponent))
      g_printerr("%s: %s\n", id, fanqi_opponent_get_problem(opponent));
    else
      g_print("%s\t%s\t%s\n", id, fanqi_opponent_get_name(opponent),
              fanqi_opponent_get_description(opponent));
  }
  return EXIT_SUCCESS;
}
