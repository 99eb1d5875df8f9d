/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pruning, merged outcomes and the hash table change no value of plain expectimax. */

#include "games.h"
#include "search.h"

#define TABLE_BITS 12
#define MAX_LEAVES 150000

static int
expectimax(Judge *judge, const State *state, int depth)
{
  Move moves[FANQI_MAX_ACTIONS];
  int count, best;

  if (state_is_settled(state, &best))
    return best;
  if (depth == 0)
    return judge->value(judge, state);

  best = -VALUE_WIN;
  count = state_list_moves(state, moves);
  for (int i = 0; i < count; i++) {
    State next;
    int value = 0;

    if (move_is_flip(moves[i])) {
      foreach (piece, state->pool) {
        state_flip(state, move_origin(moves[i]), (int)piece, &next);
        value -= expectimax(judge, &next, depth - 1);
      }
      value /= MAX(count_bits(state->pool), 1);
    } else {
      state_move(state, moves[i], &next);
      value = -expectimax(judge, &next, depth - 1);
    }
    best = MAX(best, value);
  }
  return best;
}

static int
affordable_depth(const State *state)
{
  Move moves[FANQI_MAX_ACTIONS];
  int pool_size = count_bits(state->pool);
  gint64 width = MAX(state_list_moves(state, moves) + pool_size * pool_size, 12);
  int depth = 1;

  for (gint64 leaves = width * width; leaves <= MAX_LEAVES; leaves *= width)
    depth++;
  return depth;
}

/* Narrow windows come first, so that the full search meets a table full of bounds. */
static void
check_windows(Search *search, const State *state, int depth, int expected, Dice *dice)
{
  for (int i = 0; i < 6; i++) {
    int spread = i % 2 ? 2 : 2000;
    int alpha = expected - spread + dice_roll(dice, 2 * spread);
    int beta, value;

    alpha = CLAMP(alpha, -VALUE_WIN, VALUE_WIN - 1);
    beta = alpha + 1 + dice_roll(dice, MIN(spread, VALUE_WIN - alpha));
    value = search_position(search, state, depth, alpha, beta);
    if (value <= alpha)
      g_assert_cmpint(expected, <=, value);
    else if (value >= beta)
      g_assert_cmpint(expected, >=, value);
    else
      g_assert_cmpint(expected, ==, value);
  }
  g_assert_cmpint(search_position(search, state, depth, -VALUE_WIN, VALUE_WIN), ==, expected);
}

static void
test_equals_expectimax(void)
{
  g_autoptr(GArray) states = collect_random_positions(12, 4);
  g_autoptr(Judge) judge = network_judge_new(&shipped_network, NULL, 0);
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Search) search = search_new(judge, &budget, TABLE_BITS, FALSE);
  Dice dice = dice_seed(4);
  int nested_flips = 0;

  for (guint n = 0; n < states->len; n += 7) {
    const State *state = &g_array_index(states, State, n);
    int deepest = affordable_depth(state);

    nested_flips += deepest >= 3 && count_bits(state->pool) >= 3;
    for (int depth = 1; depth <= deepest; depth++)
      check_windows(search, state, depth, expectimax(judge, state, depth), &dice);
  }
  g_assert_cmpint(nested_flips, >=, 10);
}

/* Whatever the selective search skips, it claims a certain result only where there is one. */
static void
test_certainty_is_real(void)
{
  g_autoptr(GArray) states = collect_random_positions(60, 5);
  g_autoptr(Judge) judge = network_judge_new(&shipped_network, NULL, 0);
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Search) selective = search_new(judge, &budget, TABLE_BITS, TRUE);
  g_autoptr(Search) full = search_new(judge, &budget, TABLE_BITS, FALSE);
  int claims_with_pool = 0;

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    int value;

    if (count_bits(state->pool) > 3 || state_is_settled(state, &value))
      continue;
    search_forget(selective);
    value = search_position(selective, state, 4, -VALUE_WIN, VALUE_WIN);
    if (ABS(value) < VALUE_WIN)
      continue;
    claims_with_pool += state->pool != 0;
    g_assert_cmpint(search_position(full, state, 4, -VALUE_WIN, VALUE_WIN), ==, value);
  }
  g_assert_cmpint(claims_with_pool, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/search/equals-expectimax", test_equals_expectimax);
  g_test_add_func("/search/certainty-is-real", test_certainty_is_real);
  return g_test_run();
}
