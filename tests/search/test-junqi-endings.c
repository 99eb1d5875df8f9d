/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Junqi has no solver, so its search must find the way to the flag. */

#include "suite.h"

#define TABLE_BITS 14
#define NODES 5000

static void
test_takes_the_flag(gconstpointer position)
{
  g_autoptr(Evaluator) evaluator = evaluator_new(STANDARD_NETWORK, NULL, 0);
  g_autoptr(RootSearch) root = root_search_new(evaluator, TABLE_BITS);
  State state = state_of(position), next;
  KeyHistory history = { 0 };
  int value;

  for (; !game_is_settled(&history, &state, &value); state = next) {
    key_history_play(&history, &state);
    state_move(&state, root_search_choose(root, &state, &history, BUDGET_OF_NODES(NODES)).move,
               &next);
  }
  g_assert_cmpint(state.turn == 0 ? value : -value, ==, VALUE_WIN);
}

void
add_ending_tests(void)
{
  g_test_add_data_func(
      "/endings/clears-mines",
      "junqi kl.../.k.../...g./...../...../...../...../...../..A../...../B.I.C/KL..K - red 0",
      test_takes_the_flag);
  g_test_add_data_func(
      "/endings/trades-for-mines",
      "junqi kl.../....k/...g./...../...../...../...../...../..A../...../B.G.H/KL..K - red 0",
      test_takes_the_flag);
}
