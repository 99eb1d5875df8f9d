/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pruning, merged outcomes and the hash table change no value of plain expectimax. */

#include "search.h"
#include "suite.h"

#define TABLE_BITS 12
#define MAX_LEAVES BY_GAME(60000, 30000, 30000)
/* A position needs four turns to come back, and the plain search below knows no repetition. */
#define DEEPEST (HAS_REPETITION ? 3 : MAX_DEPTH)

static int expectimax(Evaluator *evaluator, const State *state, int depth);

static int
value_after(Evaluator *evaluator, const State *next, int depth)
{
  return value_for_mover(
      next, expectimax(evaluator, next, depth - (depth == 1 || !state_in_chain(next))));
}

/* At depth 0 a chain goes on, with its blind attacks estimated. */
static int
expectimax(Evaluator *evaluator, const State *state, int depth)
{
  Move moves[MAX_MOVES];
  int count, best;

  if (state_is_settled(state, &best))
    return best;
  if (depth == 0 && !state_in_chain(state))
    return evaluate(evaluator, state);

  best = -VALUE_WIN;
  count = state_list_moves(state, moves);
  for (int i = 0; i < count; i++) {
    State next;
    int value = 0;

    if (!move_reveals(moves[i], state)) {
      state_move(state, moves[i], &next);
      value = value_after(evaluator, &next, MAX(depth, 1));
    } else if (depth == 0) {
      evaluate_reveals(evaluator, state, &moves[i], 1, &value);
    } else {
      foreach (piece, state->pool) {
        state_reveal(state, moves[i], kind_of_piece((int)piece), &next);
        value += value_after(evaluator, &next, depth);
      }
      value /= MAX(count_bits(state->pool), 1);
    }
    best = MAX(best, value);
  }
  return best;
}

static int
affordable_depth(const State *state)
{
  Move moves[MAX_MOVES];
  int pool_size = count_bits(state->pool);
  gint64 width =
      MAX(state_list_moves(state, moves) + state_list_reveals(state, moves) * pool_size, 12);
  int depth = 1;

  /* Blind links cost no depth, so a chain of them could go through the whole pool. */
  if (rules_have(state->rules, FANQI_OPTION_CHAIN) &&
      rules_have(state->rules, FANQI_OPTION_BLIND) && pool_size > 3)
    return 1;
  for (gint64 leaves = width * width; leaves <= MAX_LEAVES && depth < DEEPEST; leaves *= width)
    depth++;
  return depth;
}

/* Narrow windows come first, so that the full search meets a table full of bounds. */
static void
check_windows(Search *search, const State *state, int depth, int expected, Rng *rng)
{
  for (int i = 0; i < 6; i++) {
    int spread = i % 2 ? 2 : 2000;
    int alpha = expected - spread + rng_below(rng, 2 * spread);
    int beta, value;

    alpha = CLAMP(alpha, -VALUE_WIN, VALUE_WIN - 1);
    beta = alpha + 1 + rng_below(rng, MIN(spread, VALUE_WIN - alpha));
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
test_equals_expectimax(gconstpointer variant)
{
  g_autoptr(GArray) states = collect_random_positions(variant, BY_GAME(12, 6, 3), 4);
  g_autoptr(Evaluator) evaluator = evaluator_new(network_for_variant(variant), NULL, 0);
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Search) search = search_new(evaluator, NULL, &budget, TABLE_BITS, FALSE);
  Rng rng = rng_new(4);
  int nested_flips = 0;

  for (guint n = 0; n < states->len; n += BY_GAME(7, 11, 17)) {
    const State *state = &g_array_index(states, State, n);
    int deepest = affordable_depth(state);

    nested_flips +=
        deepest >= 2 + (variant == STANDARD && !HAS_FLAG) && count_bits(state->pool) >= 2;
    for (int depth = 1; depth <= deepest; depth++)
      check_windows(search, state, depth, expectimax(evaluator, state, depth), &rng);
  }
  g_assert_cmpint(nested_flips, >=, variant == STANDARD ? 3 : 1);
}

/* Whatever the selective search skips, it claims a certain result only where there is one. */
static void
test_certainty_is_real(void)
{
  g_autoptr(GArray) states = collect_random_positions(STANDARD, BY_GAME(60, 20, 10), 5);
  g_autoptr(Evaluator) evaluator = evaluator_new(STANDARD_NETWORK, NULL, 0);
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Search) selective = search_new(evaluator, NULL, &budget, TABLE_BITS, TRUE);
  g_autoptr(Search) full = search_new(evaluator, NULL, &budget, TABLE_BITS, FALSE);
  int claims = 0;

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    int value;

    if (count_bits(state->pool) > 3 || state_is_settled(state, &value))
      continue;
    search_clear(selective, TABLE_BITS);
    value = search_position(selective, state, MIN(4, DEEPEST), -VALUE_WIN, VALUE_WIN);
    if (ABS(value) < VALUE_WIN)
      continue;
    claims += state->pool != 0 || !COUNT_DECIDES;
    g_assert_cmpint(search_position(full, state, MIN(4, DEEPEST), -VALUE_WIN, VALUE_WIN), ==,
                    value);
  }
  g_assert_cmpint(claims, >, 0);
}

/* Helpers add their nodes to the leader's, and leave nothing behind that changes a later search. */
static void
test_threads(gconstpointer variant)
{
  g_autoptr(GArray) states = collect_random_positions(variant, 1, 7);
  g_autoptr(Evaluator) evaluator = evaluator_new(network_for_variant(variant), NULL, 0);
  g_autoptr(RootSearch) root = root_search_new(evaluator, TABLE_BITS);
  g_autoptr(FanqiState) start = fanqi_state_new(variant);
  g_autoptr(FanqiRequest) request = fanqi_request_new_for_state(start, G_MAXINT, 0, NULL);
  Budget alone = BUDGET_OF_NODES(20000);
  Budget helped = {
    .node_limit = 20000, .deadline = G_MAXINT64, .request = request, .n_helpers = 3
  };

  for (guint n = 10; n < 30; n += 7) {
    const State *state = &g_array_index(states, State, n);
    RootMove moves[MAX_MOVES], before, after;
    Move legal[MAX_MOVES];
    gint64 nodes;

    root_search_clear(root, TABLE_BITS);
    before = root_search_choose(root, state, NULL, alone);
    nodes = root_search_get_stats(root).nodes;
    root_search_choose(root, state, NULL, helped);
    g_assert_cmpint(root_search_get_stats(root).nodes, >, helped.node_limit);
    g_assert_cmpint(root_search_analyse(root, state, NULL, helped, moves), ==,
                    state_list_moves(state, legal));

    root_search_clear(root, TABLE_BITS);
    after = root_search_choose(root, state, NULL, alone);
    g_assert_cmpint(after.move, ==, before.move);
    g_assert_cmpint(after.value, ==, before.value);
    g_assert_cmpint(root_search_get_stats(root).nodes, ==, nodes);
  }
}

void
add_search_tests(void)
{
  add_test_for_rules("/search/equals-expectimax", test_equals_expectimax);
  g_test_add_func("/search/certainty-is-real", test_certainty_is_real);
  add_test_for_rules("/search/threads", test_threads);
}
