/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-player.h"
#include "cli.h"
#include "fanqi-plugins.h"

#include <glib/gi18n.h>

/* Only loading a plugin shows a syntax error or a damaged library. */
static char *
find_problem(FanqiOpponent *opponent)
{
  g_autoptr(FanqiEngine) engine = NULL;
  g_autoptr(GError) error = NULL;

  if (fanqi_opponent_get_problem(opponent))
    return g_strdup(fanqi_opponent_get_problem(opponent));

  engine = fanqi_engine_new_for_opponent(opponent, fanqi_opponent_get_id(opponent));
  return cli_start_engine(engine, &error) ? NULL : g_strdup(error->message);
}

/* A plugin that cannot play goes to standard error, so that every id printed can be used. */
static void
print_opponent(FanqiOpponent *opponent)
{
  g_autofree char *problem = find_problem(opponent);
  const char *id = fanqi_opponent_get_id(opponent);

  if (problem)
    g_printerr("%s: %s\n", id, problem);
  else
    g_print("%s\t%s\t%s\n", id, fanqi_opponent_get_name(opponent),
            fanqi_opponent_get_description(opponent));
}

int
cli_list(int argc, char **argv)
{
  g_autofree char *game = NULL;
  const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, N_("Only those that play this game"), "ID" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GPtrArray) opponents = NULL;
  g_autoptr(GError) error = NULL;
  const FanqiVariant *variant;

  if (!cli_parse(&argc, &argv, options, 0, 0))
    return CLI_EXIT_USAGE;
  variant = cli_parse_game(game, &error);
  if (!variant)
    return cli_fail(error->message);

  opponents = fanqi_plugins_scan();
  for (guint i = 0; i < opponents->len; i++) {
    FanqiOpponent *opponent = opponents->pdata[i];

    /* A broken file may not say what it plays. */
    if (!game || fanqi_opponent_plays(opponent, variant) || fanqi_opponent_get_problem(opponent))
      print_opponent(opponent);
  }
  return EXIT_SUCCESS;
}
