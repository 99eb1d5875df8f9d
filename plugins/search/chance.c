/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mean of the outcomes of a flip or a blind attack, searched no further than the window needs.
 */

#include "search-private.h"

/* A reveal in the tree: what is known of each outcome, and the weighted sums of that. */
typedef struct {
  int count;
  int total_weight;
  int lower_sum;
  int upper_sum;
  struct {
    State state;
    int weight;
    int estimate;
    int lower;
    int upper;
  } branches[N_KINDS];
} Chance;

static void
chance_init(Chance *chance, Search *self, const State *state, Move move)
{
  Outcome outcomes[N_KINDS];
  int count = state_list_outcomes(state, outcomes);

  chance->count = count;
  chance->total_weight = count_bits(state->pool);
  chance->upper_sum = chance->total_weight * VALUE_WIN;
  chance->lower_sum = -chance->upper_sum;

  for (int i = 0; i < count; i++) {
    State *next = &chance->branches[i].state;

    state_reveal(state, move, outcomes[i].kind, next);
    chance->branches[i].weight = outcomes[i].weight;
    chance->branches[i].estimate = value_for_mover(next, search_evaluate(self, next));
    chance->branches[i].lower = -VALUE_WIN;
    chance->branches[i].upper = VALUE_WIN;
  }
}

/* Searches one outcome and tightens its bounds. A bound is never mistaken for a value. */
static int
chance_search(Chance *chance, Search *self, int i, int depth, int alpha, int beta)
{
  int lower = chance->branches[i].lower, upper = chance->branches[i].upper;
  int value;

  alpha = CLAMP(alpha, lower, upper - 1);
  beta = CLAMP(beta, alpha + 1, upper);
  value = search_after(self, &chance->branches[i].state, depth, alpha, beta);
  /* A selective search may contradict itself. It must not turn an estimate into a certainty. */
  value = CLAMP(value, lower, upper);

  if (value > alpha) {
    chance->lower_sum += chance->branches[i].weight * (value - lower);
    chance->branches[i].lower = value;
  }
  if (value < beta) {
    chance->upper_sum += chance->branches[i].weight * (value - upper);
    chance->branches[i].upper = value;
  }
  return value;
}

static gboolean
chance_is_outside(const Chance *chance, int alpha, int beta)
{
  return chance->upper_sum <= alpha * chance->total_weight ||
         chance->lower_sum >= beta * chance->total_weight;
}

/* The probing of Star2, guided by the evaluation. If the estimates put the mean outside the window,
 * the gap is shared among the outcomes, and each need only be shown to stay within its share. */
static void
chance_probe(Chance *chance, Search *self, int depth, int alpha, int beta)
{
  int weight_left = chance->total_weight;
  int sum = 0, gap;
  gboolean low;

  for (int i = 0; i < chance->count; i++)
    sum += chance->branches[i].weight * chance->branches[i].estimate;
  low = sum <= alpha * weight_left;
  if (!low && sum < beta * weight_left)
    return;
  gap = (low ? alpha : beta) * weight_left - sum;

  for (int i = 0; i < chance->count && !chance_is_outside(chance, alpha, beta); i++) {
    int share = chance->branches[i].estimate + gap / weight_left;
    int value =
        chance_search(chance, self, i, depth, low ? share : -VALUE_WIN, low ? VALUE_WIN : share);

    gap -= chance->branches[i].weight * (value - chance->branches[i].estimate);
    weight_left -= chance->branches[i].weight;
  }
}

/* Star1: each outcome gets the window beyond which the others could no longer matter. */
static void
chance_settle(Chance *chance, Search *self, int depth, int alpha, int beta)
{
  for (int i = 0; i < chance->count && !chance_is_outside(chance, alpha, beta); i++) {
    int lower = chance->branches[i].lower, upper = chance->branches[i].upper;
    int weight = chance->branches[i].weight;
    int may_fall = chance->upper_sum - alpha * chance->total_weight;
    int may_rise = beta * chance->total_weight - chance->lower_sum;

    if (lower < upper)
      chance_search(chance, self, i, depth, upper - (may_fall + weight - 1) / weight,
                    lower + (may_rise + weight - 1) / weight);
  }
}

/* The mean rounds towards a draw, so it is certain only if every outcome is. */
int
search_reveal(Search *self, const State *state, Move move, int depth, int alpha, int beta)
{
  Chance chance;

  chance_init(&chance, self, state, move);
  if (depth > 0)
    chance_probe(&chance, self, depth, alpha, beta);
  chance_settle(&chance, self, depth, alpha, beta);

  if (chance.upper_sum <= alpha * chance.total_weight)
    return chance.upper_sum / chance.total_weight;
  return chance.lower_sum / chance.total_weight;
}
