/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"

/* Far more than can be counted, except near the end of a game; it bounds the recursion. */
#define DEEPEST 1000

static guint64 count_sequences(const FanqiPosition *position, int depth);

static guint64
count_after(FanqiPosition position, const FanqiAction *action, FanqiPiece revealed, int depth)
{
  if (depth == 0)
    return 1;
  fanqi_position_play(&position, action, revealed);
  return count_sequences(&position, depth);
}

static guint64
count_sequences(const FanqiPosition *position, int depth)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  guint64 count = 0;

  for (int i = 0; i < n_actions; i++) {
    if (actions[i].kind != FANQI_ACTION_FLIP)
      count += count_after(*position, &actions[i], FANQI_EMPTY, depth - 1);
    else if (depth == 1)
      count += fanqi_position_get_pool_size(position);
    else
      for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++)
        if (fanqi_position_is_in_pool(position, piece))
          count += count_after(*position, &actions[i], piece, depth - 1);
  }
  return count;
}

int
cli_perft(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  FanqiPosition position;
  guint64 depth;

  if (!cli_parse(&argc, &argv, NULL, 2, G_MAXINT))
    return CLI_EXIT_USAGE;
  if (!g_ascii_string_to_unsigned(argv[1], 10, 0, DEEPEST, &depth, &error) ||
      !cli_parse_position(argv + 2, &position, &error))
    return cli_fail(error->message);

  g_print("%" G_GUINT64_FORMAT "\n", depth == 0 ? 1 : count_sequences(&position, (int)depth));
  return EXIT_SUCCESS;
}
