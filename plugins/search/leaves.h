/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a position is worth without a search. This is part of search.c, so that it is inlined. */

#pragma once

#include "search-private.h"

static inline int
evaluate_move(Search *self, const State *state, Move move)
{
  State next;

  state_move(state, move, &next);
  return value_for_mover(&next, search_evaluate(self, &next));
}

/* Lists the reveals, with the network's estimate of each one's mean. */
static inline int
estimate_reveals(Search *self, const State *state, Move *moves, int *values)
{
  int count = state->pool ? state_list_reveals(state, moves) : 0;

  self->budget->nodes += count;
  if (count != 0)
    evaluate_reveals(self->evaluator, state, moves, count, values);
  return count;
}

/* Quiescence for a chain: the best of stopping and of each further link. */
G_GNUC_NO_INLINE static int
evaluate_chain(Search *self, const State *state)
{
  Move moves[MAX_MOVES];
  int values[MAX_MOVES];
  int best = evaluate_move(self, state, MOVE_DONE);

  for (int i = state_list_attacks(state, moves) - 1;
       i >= 0 && best < VALUE_WIN && !self->budget->spent; i--) {
    int value = evaluate_move(self, state, moves[i]);

    best = MAX(best, value);
  }
  for (int i = estimate_reveals(self, state, moves, values) - 1; i >= 0; i--)
    best = MAX(best, values[i]);
  return best;
}

static inline int
evaluate_cached(Search *self, const State *state, guint64 key)
{
  guint64 *slot = &self->evaluations[key % EVALUATION_CACHE_SIZE];

  if (state_in_chain(state))
    return evaluate_chain(self, state);

  if ((*slot ^ key) >> 16 != 0)
    *slot = (key & ~(guint64)G_MAXUINT16) | (guint16)evaluate(self->evaluator, state);
  return (gint16)*slot;
}

/* Tells whether a repetition or an endgame table gives the value. */
static inline gboolean
is_known(Search *self, const State *state, guint64 layout_key, int *value)
{
  int turns;

  if (key_history_is_draw(&self->history, layout_key, state->quiet)) {
    *value = state->pool ? self->early_draws[state->turn] : 0;
    return TRUE;
  }
  return TABLE_PIECES > 0 && state->count[0] + state->count[1] <= TABLE_PIECES && self->solver &&
         solver_probe(self->solver, state, value, &turns);
}

/* Where a chase is barred, the way to an earlier position may be legal on one path and not on
 * another. So no win or loss that the hash table keeps may depend on such a position. */
static inline int
doubt_if_repeated(Search *self, const State *state, int value)
{
  if (rules_have(state->rules, FANQI_OPTION_NOCHASE) && ABS(value) == VALUE_WIN &&
      key_history_count(&self->history, state_layout_key(state), state->quiet) > 0)
    return CLAMP(value, -VALUE_ESTIMATE_MAX, VALUE_ESTIMATE_MAX);
  return value;
}
