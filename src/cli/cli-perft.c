/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"

/* Far more than can be counted, except near the end of a game; it bounds the recursion. */
#define DEEPEST 1000

static guint64 count_sequences(FanqiState *state, int depth);

static guint64
count_after(FanqiState *state, const FanqiAction *action, FanqiPiece revealed, int depth)
{
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, revealed);

  return count_sequences(after, depth);
}

/* Twins lead to the same state, so one stands for them all. The pool is sorted. */
static guint64
count_after_chance(FanqiState *state, const FanqiAction *action, int depth)
{
  guint64 count = 0;

  for (int i = 0; i < fanqi_state_get_pool_size(state);) {
    FanqiPiece piece = fanqi_state_get_pool_piece(state, i);
    int n_twins = fanqi_state_count_in_pool(state, piece);

    count += n_twins * count_after(state, action, piece, depth);
    i += n_twins;
  }
  return count;
}

/* The last actions are only counted, not played. */
static guint64
count_sequences(FanqiState *state, int depth)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  int pool_size = fanqi_state_get_pool_size(state);
  guint64 count = 0;

  for (int i = 0; i < n_actions; i++) {
    gboolean reveals = fanqi_state_reveals(state, &actions[i]);

    if (depth == 1)
      count += reveals ? pool_size : 1;
    else if (reveals)
      count += count_after_chance(state, &actions[i], depth - 1);
    else
      count += count_after(state, &actions[i], FANQI_EMPTY, depth - 1);
  }
  return count;
}

int
cli_perft(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = NULL;
  guint64 depth;

  if (!cli_parse(&argc, &argv, NULL, 2, G_MAXINT))
    return CLI_EXIT_USAGE;
  if (g_ascii_string_to_unsigned(argv[1], 10, 0, DEEPEST, &depth, &error))
    state = cli_parse_state(argv + 2, &error);
  if (!state)
    return cli_fail(error->message);

  g_print("%" G_GUINT64_FORMAT "\n", depth == 0 ? 1 : count_sequences(state, (int)depth));
  return EXIT_SUCCESS;
}
