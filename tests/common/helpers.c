/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

FanqiState *
parse_state(const char *text)
{
  g_autoptr(GError) error = NULL;
  FanqiState *state = fanqi_state_parse(text, &error);

  g_assert_no_error(error);
  return state;
}

FanqiAction
parse_action_in(const FanqiVariant *variant, const char *text)
{
  FanqiAction action;

  g_assert_true(fanqi_variant_parse_action(variant, text, &action, NULL));
  return action;
}

FanqiAction
parse_action(const char *text)
{
  return parse_action_in(fanqi_variant_get_default(), text);
}

FanqiAction
pick_action(FanqiState *state, GRand *random)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);

  g_assert_cmpint(n_actions, >, 0);
  return actions[random ? g_rand_int_range(random, 0, n_actions) : 0];
}

FanqiPiece
pick_piece(FanqiState *state, GRand *random)
{
  int size = fanqi_state_get_pool_size(state);

  if (size == 0)
    return FANQI_EMPTY;
  return fanqi_state_get_pool_piece(state, random ? g_rand_int_range(random, 0, size) : 0);
}

FanqiGame *
make_game(const FanqiVariant *variant, guint32 seed, int max_turns)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  FanqiGame *game = fanqi_game_new(variant);
  FanqiDeal deal = fanqi_deal_shuffle(fanqi_game_get_state(game), random);

  while (fanqi_game_get_n_turns(game) < max_turns && !fanqi_game_is_over(game)) {
    FanqiAction action = pick_action(fanqi_game_get_state(game), random);

    g_assert_cmpint(fanqi_game_play(game, &action, deal.pieces[action.target]), ==,
                    FANQI_REFUSAL_NONE);
  }
  fanqi_game_set_deal(game, &deal);
  return game;
}

void
play_turns(FanqiGame *game, const char *turns)
{
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  g_auto(GStrv) words = g_strsplit(turns, " ", -1);

  for (char **word = words; *word; word++) {
    g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
    FanqiAction action = parse_action_in(variant, parts[0]);
    int revealed = parts[1] ? fanqi_variant_piece_from_char(variant, *parts[1]) : FANQI_EMPTY;

    g_assert_cmpint(fanqi_game_play(game, &action, revealed), ==, FANQI_REFUSAL_NONE);
  }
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
