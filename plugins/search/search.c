/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "leaves.h"
#include "node.h"
#include "tuning.h"

Move
search_probe_move(Search *self, const State *state)
{
  return hash_table_probe(&self->table, key_with_quiet(state_layout_key(state), state->quiet)).move;
}

static gboolean
entry_answers(Search *self, const Entry *entry, int depth, int alpha, int beta)
{
  if (HAS_REPETITION && ABS(entry->value) == VALUE_WIN && self->doubts_old_proofs &&
      entry->generation != self->table.generation)
    return FALSE;
  if (entry->depth != depth &&
      !(self->selective && (entry->depth > depth || ABS(entry->value) == VALUE_WIN)))
    return FALSE;
  return entry->bound == BOUND_EXACT ||
         (entry->bound == BOUND_LOWER ? entry->value >= beta : entry->value <= alpha);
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

int
search_evaluate(Search *self, const State *state)
{
  guint64 layout_key = state_layout_key(state);
  int value;

  budget_spend(self->budget);
  if (state_is_settled(state, &value) || is_known(self, state, layout_key, &value))
    return doubt_if_repeated(self, state, value);
  return evaluate_cached(self, state, key_with_quiet(layout_key, state->quiet));
}

int
search_move(Search *self, const State *state, Move move, int depth, int alpha, int beta)
{
  State next;

  if (move_reveals(move, state)) {
    int cost = self->selective ? FLIP_EXTRA_COST : 0;

    return search_reveal(self, state, move, MAX(depth - 1 - cost, 0), alpha, beta);
  }
  state_move(state, move, &next);
  return search_after(self, &next, depth - 1, alpha, beta);
}

int
search_rank_moves(Search *self, const State *state, Candidate *candidates)
{
  Move moves[MAX_MOVES];
  int values[MAX_MOVES];
  int n_sure = game_list_sure_moves(&self->history, state, moves);
  int count = n_sure + estimate_reveals(self, state, moves + n_sure, values + n_sure);

  for (int i = 0; i < n_sure; i++)
    values[i] = evaluate_move(self, state, moves[i]);
  for (int i = 0; i < count; i++)
    candidates[i] = (Candidate){ moves[i], values[i] };
  sort_candidates(candidates, count);
  return count;
}

static void
node_expand_fully(Node *node, Search *self)
{
  Candidate candidates[MAX_MOVES];
  int count = search_rank_moves(self, node->state, candidates);

  for (int i = 0; i < count; i++)
    if (node_try(node, self, candidates[i].move, 0))
      return;
}

static gboolean
has_barred_move(Search *self, const State *state)
{
  Move moves[MAX_MOVES];

  return key_history_may_bar(state) &&
         game_list_sure_moves(&self->history, state, moves) < state_list_sure_moves(state, moves);
}

/* Searches the moves, the one from the hash table first, and stores what it finds. */
static void
node_search(Node *node, Search *self, guint64 key, Move first)
{
  int alpha = node->alpha;
  int bound;

  if (first != MOVE_NONE && key_history_may_bar(node->state) &&
      key_history_bars(&self->history, node->state, first))
    first = MOVE_NONE;
  if (self->selective)
    node_expand_selectively(node, self, first);
  else
    node_expand_fully(node, self);
  if (self->budget->spent)
    return;

  /* On another path the barred move may be legal. */
  if (node->best == -VALUE_WIN && has_barred_move(self, node->state))
    node->best = -VALUE_ESTIMATE_MAX;

  bound = node->best <= alpha ? BOUND_UPPER : node->best >= node->beta ? BOUND_LOWER : BOUND_EXACT;
  hash_table_store(&self->table, key,
                   (Entry){ { (gint16)node->best, node->best_move, node->depth, bound } });
}

int
search_position(Search *self, const State *state, int depth, int alpha, int beta)
{
  Node node = { state, depth, alpha, beta, -VALUE_WIN - 1, MOVE_NONE };
  Entry entry;
  guint64 layout_key, key;

  /* Step 1. Stop if the result is known, or the budget is spent. */
  if (state_is_settled(state, &node.estimate) || budget_spend(self->budget))
    return node.estimate;
  layout_key = state_layout_key(state);
  if (is_known(self, state, layout_key, &node.estimate))
    return doubt_if_repeated(self, state, node.estimate);

  /* Step 2. At a leaf, evaluate. The network sees threats, so only chains need quiescence. */
  key = key_with_quiet(layout_key, state->quiet);
  if (depth <= 0)
    return evaluate_cached(self, state, key);

  /* Step 3. Futility pruning: near the leaves, trust an evaluation far outside the window. */
  if (self->selective && depth <= FUTILE_DEPTH) {
    int margin;

    __builtin_prefetch(hash_table_find_pair(&self->table, key));
    node.estimate = evaluate_cached(self, state, key);
    margin = scale_margin(FUTILE_MARGIN * (depth + 1), node.estimate);
    if (node.estimate - margin >= beta || node.estimate + margin <= alpha)
      return node.estimate;
  }

  /* Step 4. Probe the hash table. */
  entry = hash_table_probe(&self->table, key);
  if (entry.bound != BOUND_NONE && entry_answers(self, &entry, depth, alpha, beta))
    return doubt_if_repeated(self, state, entry.value);

  /* Step 5. Search the moves, and store the result. */
  key_history_push(&self->history, layout_key);
  node_search(&node, self, key, entry.move);
  key_history_pop(&self->history);
  return doubt_if_repeated(self, state, node.best);
}

int
search_best_move(Search *self, const State *state, int depth, Move *move)
{
  Node node = { state, depth, -VALUE_WIN, VALUE_WIN, -VALUE_WIN - 1, MOVE_NONE, .is_root = TRUE };
  guint64 key = key_with_quiet(state_layout_key(state), state->quiet);

  node.estimate = evaluate_cached(self, state, key);
  node_search(&node, self, key, hash_table_probe(&self->table, key).move);
  *move = node.best_move;
  return node.best;
}
