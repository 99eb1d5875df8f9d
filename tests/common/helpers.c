/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

FanqiPosition
parse_position(const char *text)
{
  g_autoptr(GError) error = NULL;
  FanqiPosition position;

  fanqi_position_parse(text, &position, &error);
  g_assert_no_error(error);
  return position;
}

FanqiAction
parse_action(const char *text)
{
  FanqiAction action;

  g_assert_true(fanqi_action_parse(text, &action, NULL));
  return action;
}

FanqiAction
pick_action(const FanqiPosition *position, GRand *random)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);

  g_assert_cmpint(n_actions, >, 0);
  return actions[random ? g_rand_int_range(random, 0, n_actions) : 0];
}

FanqiGame *
make_game(guint32 seed, int max_turns)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  FanqiGame *game = fanqi_game_new_from_seed(seed);

  while (fanqi_game_get_n_turns(game) < max_turns && !fanqi_game_is_over(game)) {
    FanqiAction action = pick_action(fanqi_game_get_position(game), random);

    g_assert_cmpint(fanqi_game_play(game, &action), ==, FANQI_REFUSAL_NONE);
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
