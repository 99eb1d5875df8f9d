/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"

int
cli_legal(int argc, char **argv)
{
  static const char *const results[] = {
    [FANQI_RESULT_RED] = "red",
    [FANQI_RESULT_BLACK] = "black",
    [FANQI_RESULT_DRAW] = "draw",
  };
  FanqiAction actions[FANQI_MAX_ACTIONS];
  g_autoptr(GError) error = NULL;
  FanqiPosition position;
  int n_actions;

  if (!cli_parse(&argc, &argv, NULL, 1, G_MAXINT))
    return CLI_EXIT_USAGE;
  if (!cli_parse_position(argv + 1, &position, &error))
    return cli_fail(error->message);

  n_actions = fanqi_position_fill_actions(&position, actions);
  if (n_actions == 0)
    g_print("result %s\n", results[fanqi_position_get_result(&position)]);
  for (int i = 0; i < n_actions; i++) {
    g_autofree char *text = fanqi_action_to_string(&actions[i]);

    g_print("%s\n", text);
  }
  return EXIT_SUCCESS;
}
