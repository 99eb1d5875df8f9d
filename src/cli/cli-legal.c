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
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = NULL;
  int n_actions;

  if (!cli_parse(&argc, &argv, NULL, 1, G_MAXINT))
    return CLI_EXIT_USAGE;
  state = cli_parse_state(argv + 1, &error);
  if (!state)
    return cli_fail(error->message);

  n_actions = fanqi_state_fill_actions(state, actions);
  if (n_actions == 0)
    g_print("result %s\n", results[fanqi_state_get_result(state)]);
  for (int i = 0; i < n_actions; i++) {
    g_autofree char *text = fanqi_variant_write_action(fanqi_state_get_variant(state), &actions[i]);

    g_print("%s\n", text);
  }
  return EXIT_SUCCESS;
}
