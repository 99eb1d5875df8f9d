/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lanes.h"
#include "search.h"
#include "suite.h"

#include <math.h>

static void
test_kernels_agree(void)
{
  g_autoptr(GArray) states = collect_random_positions(STANDARD, BY_GAME(20, 6, 3), 2);
  g_autoptr(Evaluator) reference = evaluator_new(STANDARD_NETWORK, &scalar_kernel, 0);
  const Kernel *kernels[MAX_KERNELS];
  int count = kernel_list(kernels);

  if (count == 1)
    g_test_skip("This processor has no vector path");

  for (int i = 1; i < count; i++) {
    g_autoptr(Evaluator) evaluator = evaluator_new(STANDARD_NETWORK, kernels[i], 0);

    g_test_message("Checking %s", kernels[i]->name);
    for (guint n = 0; n < states->len; n++) {
      const State *state = &g_array_index(states, State, n);
      int flips[MAX_MOVES] = { 0 }, expected[MAX_MOVES] = { 0 };
      Move moves[MAX_MOVES];
      int n_moves = state_list_reveals(state, moves);

      g_assert_cmpint(evaluate(evaluator, state), ==, evaluate(reference, state));
      if (state->pool == 0)
        continue;
      evaluate_reveals(evaluator, state, moves, n_moves, flips);
      evaluate_reveals(reference, state, moves, n_moves, expected);
      g_assert_cmpmem(flips, sizeof flips, expected, sizeof expected);
    }
  }
}

/* The kernels agree only while no sum leaves 32 bits, whatever the position. */
static void
assert_sums_fit(const Network *network)
{
  g_assert_cmpuint(sizeof *network, <=, 3000000);

  for (int h = 0; h < N_HEADS; h++) {
    const Head *head = &network->heads[h];
    gint64 output = ABS(head->output_bias);

    for (int out = 0; out < N_SECOND; out++) {
      gint64 sum = ABS(head->biases[out]);

      for (int i = 0; i < N_FIRST; i++)
        sum += (gint64)FIRST_MAX * ABS(head->weights[out].units[i]);
      g_assert_cmpint(sum, <, G_MAXINT32);
      output += (gint64)SECOND_MAX * ABS(head->outputs[out]);
    }
    g_assert_cmpint(output, <, G_MAXINT32);
  }
}

/* Weights that have drifted towards their limit give ratings that mean nothing. */
static void
assert_policy_is_small(const Policy *policy)
{
  for (int row = 0; row < N_POLICY_ROWS; row++) {
    int limit = row < N_ROWS ? UNIT_ONE / 2 : 2 * UNIT_ONE;

    for (gsize i = 0; i < sizeof(PolicyUnits) / sizeof(gint16); i++) {
      g_assert_cmpint(ABS(policy->rows[row].pros[i]), <, limit);
      g_assert_cmpint(ABS(policy->rows[row].cons[i]), <, limit);
    }
  }
}

static void
test_sums_cannot_overflow(void)
{
  const FanqiVariant *preset;

  for (int i = 0; (preset = fanqi_variant_get_preset(i)); i++) {
    if (fanqi_variant_get_standard(preset) == STANDARD) {
      assert_sums_fit(network_for_variant(preset));
      assert_policy_is_small(&network_for_variant(preset)->policy);
    }
  }
}

static int
value_of(Evaluator *evaluator, const char *text)
{
  State state = state_of(text);

  return evaluate(evaluator, &state);
}

#define EMPTY_ROWS "/...../...../...../...../...../...../...../..... "

/* A position, the same with the colours exchanged, and the first with the other side to act. */
static const char *const likenesses[][3] = {
  { "?..../.B.../..c../...E./?...f Ad red 3", "?..../.b.../..C../...e./?...F Da black 3",
    "?..../.B.../..c../...E./?...f Ad black 3" },
  { "banqi ?.G...../.c.r..../..?...K./p....... Pg red 3",
    "banqi ?.g...../.C.R..../..?...k./P....... Gp black 3",
    "banqi ?.G...../.c.r..../..?...K./p....... Pg black 3" },
  { "junqi ?.l.k/B...d/.I.../L...?" EMPTY_ROWS "Ce red 3",
    "junqi ?.L.K/b...D/.i.../l...?" EMPTY_ROWS "Ec black 3",
    "junqi ?.l.k/B...d/.I.../L...?" EMPTY_ROWS "Ce black 3" },
};

static void
test_only_relations_count(void)
{
  g_autoptr(Evaluator) evaluator = evaluator_new(STANDARD_NETWORK, NULL, 0);
  const char *const *texts = likenesses[BY_GAME(0, 1, 2)];
  int value = value_of(evaluator, texts[0]);

  g_assert_cmpint(value_of(evaluator, texts[1]), ==, value);
  g_assert_cmpint(value_of(evaluator, texts[2]), !=, value);
  /* The pocket game's numbers do not appear either, which lets a flip's outcomes be merged. */
  if (COUNT_DECIDES)
    g_assert_cmpint(value_of(evaluator, "?..../.C.../..e../...H./?...i Bg red 3"), ==, value);
}

static void
test_rows_are_in_range(gconstpointer variant)
{
  g_autoptr(GArray) states = collect_random_positions(variant, BY_GAME(20, 10, 5), 6);

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    Row rows[2 * MAX_ACTIVE_ROWS];
    Move reveals[MAX_MOVES];
    Material material;
    int count = inputs_of_material(state, &material, rows);

    count += inputs_of_pieces(state, &material, rows + count);
    count += inputs_of_quiet_count(state, rows + count);
    if (state_list_reveals(state, reveals) > 0)
      count += inputs_of_reveal(state, &material, reveals[0], rows + count);
    g_assert_cmpint(count + N_LANES * 4, <=, MAX_ACTIVE_ROWS);
    for (int i = 0; i < count; i++)
      g_assert_cmpint(rows[i], <, N_ROWS);
  }
}

static void
test_move_rows_are_in_range(gconstpointer variant)
{
  g_autoptr(GArray) states = collect_random_positions(variant, BY_GAME(20, 10, 5), 6);

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    Move moves[MAX_MOVES] = { MOVE_ANY_REVEAL };
    int count = 1 + state_list_sure_moves(state, moves + 1);
    MoveRows results[MAX_MOVES];
    Row rows[MAX_ACTIVE_ROWS];
    Material material;

    inputs_of_material(state, &material, rows);
    inputs_of_moves(state, &material, moves, count, results);
    for (int i = 0; i < count * N_MOVE_ROWS; i++) {
      g_assert_cmpint(results[i / N_MOVE_ROWS].rows[i % N_MOVE_ROWS], >=, N_ROWS);
      g_assert_cmpint(results[i / N_MOVE_ROWS].rows[i % N_MOVE_ROWS], <, N_POLICY_ROWS);
    }
  }
}

/* Weights without a trained policy would still play, only far worse. */
static void
test_policy_expects_the_best_move(gconstpointer variant)
{
  g_autoptr(GArray) states = collect_random_positions(variant, BY_GAME(20, 10, 5), 8);
  g_autoptr(Evaluator) evaluator = evaluator_new(network_for_variant(variant), NULL, 0);
  Budget budget = BUDGET_UNLIMITED;
  g_autoptr(Search) search = search_new(evaluator, NULL, &budget, 4, FALSE);
  int others = 0, rated_lower = 0;

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    Candidate candidates[MAX_MOVES];
    Move moves[MAX_MOVES];
    int ratings[MAX_MOVES], count = 0;
    int n_ranked = search_rank_moves(search, state, candidates);

    for (int i = 0; i < n_ranked; i++)
      if (!move_reveals(candidates[i].move, state))
        moves[count++] = candidates[i].move;
    evaluator_rate_moves(evaluator, state, moves, count, ratings);
    for (int i = 1; i < count; i++, others++)
      rated_lower += ratings[i] < ratings[0];
  }
  g_assert_cmpint(rated_lower, >, others * 2 / 3);
}

static void
test_noise_is_steady(void)
{
  g_autoptr(GArray) states = collect_random_positions(STANDARD, 2, 3);
  g_autoptr(Evaluator) plain = evaluator_new(STANDARD_NETWORK, NULL, 0);
  g_autoptr(Evaluator) noisy = evaluator_new(STANDARD_NETWORK, NULL, UNIT_ONE);
  guint misjudged = 0;

  for (guint n = 0; n < states->len; n++) {
    const State *state = &g_array_index(states, State, n);
    int value = evaluate(noisy, state);

    g_assert_cmpint(evaluate(noisy, state), ==, value);
    misjudged += value != evaluate(plain, state);
  }
  g_assert_cmpuint(misjudged, >, states->len / 4);
}

static void
test_curve(void)
{
  Curve curve;

  curve_init(&curve);
  g_assert_cmpint(curve_apply(&curve, G_MAXINT), <=, VALUE_ESTIMATE_MAX);
  for (int logit = -LOGIT_MAX; logit <= LOGIT_MAX; logit++)
    g_assert_cmpfloat_with_epsilon((double)curve_apply(&curve, logit) / VALUE_WIN,
                                   tanh(logit / 2.0 / UNIT_ONE), 0.01);
}

void
add_network_tests(void)
{
  g_test_add_func("/network/kernels-agree", test_kernels_agree);
  g_test_add_func("/network/sums-cannot-overflow", test_sums_cannot_overflow);
  g_test_add_func("/network/only-relations-count", test_only_relations_count);
  add_test_for_rules("/network/rows-are-in-range", test_rows_are_in_range);
  add_test_for_rules("/network/move-rows-are-in-range", test_move_rows_are_in_range);
  add_test_for_rules("/network/policy-expects-the-best-move", test_policy_expects_the_best_move);
  g_test_add_func("/network/noise-is-steady", test_noise_is_steady);
  g_test_add_func("/network/curve", test_curve);
}
