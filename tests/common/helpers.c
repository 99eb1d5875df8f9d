/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

FanqiPosition
parse_position(const char *text)
{
  FanqiPosition position;

  g_assert_true(fanqi_position_parse(text, &position, NULL));
  return position;
}

FanqiAction
parse_action(const char *text)
{
  FanqiAction action;

  g_assert_true(fanqi_action_parse(text, &action, NULL));
  return action;
}

FanqiGame *
play_random_game(guint32 seed, int max_turns)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  FanqiGame *game = fanqi_game_new_from_seed(seed);

  while (!fanqi_game_is_over(game) && fanqi_game_get_n_turns(game) < max_turns) {
    FanqiAction actions[FANQI_MAX_ACTIONS];
    int count = fanqi_position_fill_actions(fanqi_game_get_position(game), actions);

    fanqi_game_play(game, &actions[g_rand_int_range(random, 0, count)]);
  }
  return game;
}

void
store_result(GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

GAsyncResult *
wait_for_result(GAsyncResult **slot)
{
  while (!*slot)
    g_main_context_iteration(NULL, TRUE);
  return *slot;
}
