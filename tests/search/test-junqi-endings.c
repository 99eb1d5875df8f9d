/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Junqi has no endgame tables, so its search must find the way to the flag. */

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

/* Each is a win in five turns, proved before the main search begins. */
static void
test_wins_the_race(void)
{
  static const char *const positions[] = {
    "junqi l..../...../..Lc./...../..d.k/...../..A.k/.E.../...K./.f.../...da/.ck.I - black 0",
    "junqi ...e./A..../.E.../....a/..l.k/...../g...F/C..C./..D../...../..B../.L... - red 0",
    "junqi ...../J..K./...../...../.C.D./...../..J.a/.DE../...../.c.../.L.l./..... - red 0",
  };
  g_autoptr(Evaluator) evaluator = evaluator_new(STANDARD_NETWORK, NULL, 0);
  g_autoptr(RootSearch) root = root_search_new(evaluator, TABLE_BITS);

  for (gsize i = 0; i < G_N_ELEMENTS(positions); i++) {
    State state = state_of(positions[i]);
    RootMove choice = root_search_choose(root, &state, NULL, BUDGET_OF_NODES(4 * NODES));

    g_assert_true(choice.proved);
    g_assert_cmpint(choice.value, ==, VALUE_WIN);
    g_assert_cmpint(root_search_get_stats(root).depth, ==, 0);
  }
}

void
add_ending_tests(void)
{
  g_test_add_func("/endings/wins-the-race", test_wins_the_race);
  g_test_add_data_func(
      "/endings/clears-mines",
      "junqi kl.../.k.../...g./...../...../...../...../...../..A../...../B.I.C/KL..K - red 0",
      test_takes_the_flag);
  g_test_add_data_func(
      "/endings/trades-for-mines",
      "junqi kl.../....k/...g./...../...../...../...../...../..A../...../B.G.H/KL..K - red 0",
      test_takes_the_flag);
}
