/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search-private.h"

#include "leaves.h"
#include "tuning.h"

#define MOVE_SCORE_MAX 1024

/* A player's turn in the tree. */
typedef struct {
  const State *state;
  int depth;
  int alpha;
  int beta;
  int best;
  Move best_move;
  int estimate;
  int n_tried;
  int n_flips_tried;
} Node;

Search *
search_new(Evaluator *evaluator, Solver *solver, Budget *budget, int table_bits, gboolean selective)
{
  Search *self = g_new0(Search, 1);

  self->evaluator = evaluator;
  self->solver = solver;
  self->budget = budget;
  self->selective = selective;
  self->table.size = (gsize)1 << table_bits;
  self->table.slots = g_new0(Slot, self->table.size);
  self->owns_table = TRUE;
  return self;
}

Search *
search_new_helper(Evaluator *evaluator, Budget *budget)
{
  Search *self = g_new0(Search, 1);

  self->evaluator = evaluator;
  self->budget = budget;
  return self;
}

void
search_follow(Search *self, const Search *leader)
{
  self->solver = leader->solver;
  self->selective = leader->selective;
  self->table = leader->table;
  search_set_history(self, &leader->history);
  search_set_contempt(self, 1, leader->early_draws[0]);
}

void
search_share_work(Search *self, guint32 *busy)
{
  self->busy = busy;
}

void
search_free(Search *self)
{
  if (self->owns_table)
    g_free(self->table.slots);
  g_free(self);
}

void
search_clear(Search *self, int table_bits)
{
  self->table = (HashTable){ self->table.slots, (gsize)1 << table_bits };
  memset(self->table.slots, 0, self->table.size * sizeof(Slot));
  memset(self->move_scores, 0, sizeof self->move_scores);
}

void
search_begin_turn(Search *self)
{
  self->table.generation++;
}

void
search_set_history(Search *self, const KeyHistory *history)
{
  if (!HAS_REPETITION)
    return;
  self->history = *history;
  self->doubts_old_proofs = FALSE;
  for (int i = 0; i < history->n_played; i++)
    self->doubts_old_proofs |= key_history_spoils_win(history, i);
}

void
search_set_contempt(Search *self, int side, int contempt)
{
  self->early_draws[side] = -contempt;
  self->early_draws[!side] = contempt;
}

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

/* Values move less near a certain result, so margins shrink there, as the slope of the logistic
 * curve does: by 1 - value^2, in 1024ths, with a little added so that they never vanish. */
static int
scale_margin(int margin, int value)
{
  int doubt = 1100 - value * value / (VALUE_WIN * VALUE_WIN / 1024);

  return margin * doubt / 1024;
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

/* Returns whether the value is good enough to end the node. */
static gboolean
node_offer(Node *node, Move move, int value)
{
  if (value > node->best) {
    node->best = value;
    if (value > node->alpha || node->best_move == MOVE_NONE)
      node->best_move = move;
    node->alpha = MAX(node->alpha, value);
  }
  return value >= node->beta;
}

/* After the first move, the others are only asked whether they are better, and less deeply. */
static gboolean
node_try(Node *node, Search *self, Move move, int reduction)
{
  int alpha = node->alpha;
  int value = alpha + 1;

  if (reduction > 0)
    value = search_move(self, node->state, move, node->depth - reduction, alpha, alpha + 1);
  if (value > alpha && node->n_tried > 0 && node->beta > alpha + 1 && node->depth > 1)
    value = search_move(self, node->state, move, node->depth, alpha, alpha + 1);
  if (value > alpha)
    value = search_move(self, node->state, move, node->depth, alpha, node->beta);

  node->n_tried++;
  node->n_flips_tried += move_reveals(move, node->state);
  return self->budget->spent || node_offer(node, move, value);
}

static gboolean
node_offer_leaf(Node *node, Move move, int value)
{
  if (ABS(value) < VALUE_WIN)
    value += (node->estimate - value) * PARENT_SHARE / 16;
  return node_offer(node, move, value);
}

/* At depth 1 each move is only evaluated. So the moves are ordered without the evaluation: the hash
 * table's first, then attacks, then by the history heuristic. */
static void
node_expand_last(Node *node, Search *self, Move first)
{
  const State *state = node->state;
  Move moves[MAX_MOVES];
  Candidate candidates[MAX_MOVES];
  int count = game_list_sure_moves(&self->history, state, moves);
  int values[MAX_MOVES];

  for (int i = 0; i < count; i++) {
    int urgency = (moves[i] == first) * 2 + move_is_attack(moves[i], state);

    candidates[i] = (Candidate){ moves[i], urgency * MOVE_SCORE_MAX +
                                               self->move_scores[state->turn][moves[i]] };
  }
  sort_candidates(candidates, count);
  for (int i = 0; i < count; i++)
    if (node_offer_leaf(node, candidates[i].move, evaluate_move(self, state, candidates[i].move)))
      return;

  count = estimate_reveals(self, state, moves, values);
  for (int i = 0; i < count; i++)
    node_offer_leaf(node, moves[i], values[i]);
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

static gboolean
node_expands_flips(const Node *node, Search *self)
{
  return !self->selective || node->depth >= FLIP_DEPTH;
}

/* Reduces or skips a move, by how far its evaluation is below @top_score. */
static gboolean
node_try_selectively(Node *node, Search *self, const Candidate *candidate, int top_score)
{
  int behind = (top_score - candidate->score) / scale_margin(REDUCTION_GAP, top_score);
  int reduction = MIN(behind, MAX_GAP_REDUCTION) + (node->n_tried >= LATE_MOVE) +
                  (node->n_tried >= VERY_LATE_MOVE && node->depth > 4);

  if (move_reveals(candidate->move, node->state)) {
    int hope = candidate->score + scale_margin(FLIP_MARGIN * node->depth, candidate->score);

    if (!node_expands_flips(node, self))
      return node_offer(node, candidate->move, candidate->score);
    if (hope <= node->alpha || node->n_flips_tried >= FLIPS_TRIED + node->depth / 4)
      return node_offer(node, candidate->move,
                        MIN(candidate->score, MAX(node->alpha, -VALUE_ESTIMATE_MAX)));
  }
  return node_try(node, self, candidate->move,
                  node->n_tried > 0 ? MIN(reduction, node->depth - 1) : 0);
}

/* ABDADA: a move that another thread is searching is put off, and by then is in the hash table. */
static void
node_expand_shared(Node *node, Search *self, Move first, const Candidate *candidates, int count)
{
  guint64 key = state_layout_key(node->state);
  const Candidate *deferred[MAX_MOVES];
  int n_deferred = 0;

  for (int i = 0; i < count; i++) {
    guint32 tag = (guint32)hash_mix(key + candidates[i].move);
    guint32 *slot = &self->busy[tag % N_BUSY_SLOTS];
    gboolean done;

    if (candidates[i].move == first)
      continue;
    if (node->n_tried > 0 && __atomic_load_n(slot, __ATOMIC_RELAXED) == tag) {
      node->n_flips_tried += move_reveals(candidates[i].move, node->state);
      deferred[n_deferred++] = &candidates[i];
      continue;
    }
    __atomic_store_n(slot, tag, __ATOMIC_RELAXED);
    done = node_try_selectively(node, self, &candidates[i], candidates[0].score);
    __atomic_store_n(slot, 0, __ATOMIC_RELAXED);
    if (done)
      return;
  }
  node->n_flips_tried = 0;
  for (int i = 0; i < n_deferred; i++)
    if (node_try_selectively(node, self, deferred[i], candidates[0].score))
      return;
}

static void
node_expand(Node *node, Search *self, Move first)
{
  Candidate candidates[MAX_MOVES];
  int count;

  if (self->selective && node->depth == 1) {
    node_expand_last(node, self, first);
    return;
  }
  if (first != MOVE_NONE && move_reveals(first, node->state) && !node_expands_flips(node, self))
    first = MOVE_NONE;
  if (first != MOVE_NONE && key_history_may_bar(node->state) &&
      key_history_bars(&self->history, node->state, first))
    first = MOVE_NONE;
  if (first != MOVE_NONE && node_try(node, self, first, 0))
    return;

  count = search_rank_moves(self, node->state, candidates);
  if (self->busy && node->depth >= SHARED_DEPTH) {
    node_expand_shared(node, self, first, candidates, count);
    return;
  }
  for (int i = 0; i < count; i++) {
    if (candidates[i].move == first)
      continue;
    if (self->selective ? node_try_selectively(node, self, &candidates[i], candidates[0].score)
                        : node_try(node, self, candidates[i].move, 0))
      return;
  }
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
  gint16 *scores = self->move_scores[node->state->turn];
  int alpha = node->alpha;
  int bound;

  node_expand(node, self, first);
  if (self->budget->spent)
    return;

  /* On another path the barred move may be legal. */
  if (node->best == -VALUE_WIN && has_barred_move(self, node->state))
    node->best = -VALUE_ESTIMATE_MAX;

  bound = node->best <= alpha ? BOUND_UPPER : node->best >= node->beta ? BOUND_LOWER : BOUND_EXACT;
  hash_table_store(&self->table, key,
                   (Entry){ { (gint16)node->best, node->best_move, node->depth, bound } });
  if (bound != BOUND_UPPER && ++scores[node->best_move] >= MOVE_SCORE_MAX)
    for (int move = 0; move < N_MOVE_CODES; move++)
      scores[move] /= 2;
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
  Node node = { state, depth, -VALUE_WIN, VALUE_WIN, -VALUE_WIN - 1, MOVE_NONE };
  guint64 key = key_with_quiet(state_layout_key(state), state->quiet);

  node.estimate = evaluate_cached(self, state, key);
  node_search(&node, self, key, hash_table_probe(&self->table, key).move);
  *move = node.best_move;
  return node.best;
}
