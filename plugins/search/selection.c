/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which moves the selective search tries, in what order, and how deeply. */

#include "leaves.h"
#include "node.h"
#include "tuning.h"

/* Rating this many moves takes about as long as a node. */
#define RATINGS_PER_NODE 8

typedef struct {
  Node *node;
  Search *search;
  /* The hash table's move, which has been tried already. */
  Move first;
  /* The highest evaluation of the moves tried. */
  int top;
  /* The moves put off for another thread, with their reductions as scores. */
  Candidate *deferred;
  int n_deferred;
} Selection;

static gboolean
offer_leaf(Node *node, Move move, int value)
{
  if (node->depth == 1 && ABS(value) < VALUE_WIN)
    value += (node->estimate - value) * PARENT_SHARE / 16;
  node->n_tried++;
  return node_offer(node, move, value);
}

/* ABDADA: a move that another thread is searching is put off, and by then is in the hash table. */
static gboolean
try_unless_busy(Selection *self, Move move, int reduction)
{
  Node *node = self->node;
  guint32 tag = (guint32)hash_mix(state_layout_key(node->state) + move);
  guint32 *slot = &self->search->busy[tag % N_BUSY_SLOTS];
  gboolean done;

  if (node->n_tried > 0 && __atomic_load_n(slot, __ATOMIC_RELAXED) == tag) {
    self->deferred[self->n_deferred++] = (Candidate){ move, reduction };
    return FALSE;
  }
  __atomic_store_n(slot, tag, __ATOMIC_RELAXED);
  done = node_try(node, self->search, move, reduction);
  __atomic_store_n(slot, 0, __ATOMIC_RELAXED);
  return done;
}

/* Reduces a move further by how far its @evaluation is below the highest so far. */
static gboolean
try_reduced(Selection *self, Move move, int evaluation, int reduction)
{
  Node *node = self->node;
  /* Reduced any more, the move would be searched no less. */
  int most = node->depth - 1;

  if (move_reveals(move, node->state) && most <= FLIP_EXTRA_COST)
    most = 0;
  self->top = MAX(self->top, evaluation);
  reduction +=
      MIN((self->top - evaluation) / scale_margin(REDUCTION_GAP, self->top), MAX_GAP_REDUCTION);
  reduction = node->n_tried > 0 ? MIN(reduction, most) : 0;

  if (reduction == node->depth - 1 && evaluation <= node->alpha)
    return offer_leaf(node, move, evaluation);
  if (self->search->busy && node->depth >= SHARED_DEPTH)
    return try_unless_busy(self, move, reduction);
  return node_try(node, self->search, move, reduction);
}

static gboolean
try_sure_move(Selection *self, Move move, int reduction)
{
  int evaluation = evaluate_move(self->search, self->node->state, move);

  if (self->node->depth == 1)
    return offer_leaf(self->node, move, evaluation);
  return try_reduced(self, move, evaluation, reduction);
}

/* Searches the few with the highest estimates. The best of the rest stands for them all. */
static gboolean
try_reveals(Selection *self, int reduction)
{
  Node *node = self->node;
  Move moves[MAX_MOVES];
  int estimates[MAX_MOVES];
  int count = estimate_reveals(self->search, node->state, moves, estimates);

  for (int n = 0; n < count; n++) {
    int i = find_highest(estimates, count), estimate = estimates[i];
    int hope = estimate + scale_margin(FLIP_MARGIN * node->depth, estimate);

    if (node->depth < FLIP_DEPTH)
      return offer_leaf(node, moves[i], estimate);
    if (n == FLIPS_TRIED + node->depth / 4 || hope <= node->alpha)
      return node_offer(node, moves[i], MIN(estimate, MAX(node->alpha, -VALUE_ESTIMATE_MAX)));
    if (moves[i] != self->first && try_reduced(self, moves[i], estimate, reduction))
      return TRUE;
    estimates[i] = G_MININT;
  }
  return FALSE;
}

/* Lists the sure moves and MOVE_ANY_REVEAL. The policy has not learned chains. */
static int
rate_moves(Search *search, const State *state, Move *moves, int *ratings)
{
  int count = game_list_sure_moves(&search->history, state, moves);

  if (state->pool != 0)
    moves[count++] = MOVE_ANY_REVEAL;
  if (count == 1 || state_in_chain(state)) {
    memset(ratings, 0, count * sizeof *ratings);
    return count;
  }
  evaluator_rate_moves(search->evaluator, state, moves, count, ratings);
  search->budget->nodes += 1 + count / RATINGS_PER_NODE;
  if (state->pool != 0)
    ratings[count - 1] -= REVEAL_HANDICAP;
  return count;
}

/* The greatest doubt of a move that is still tried. A reply to the root's move is never skipped if
 * it might repeat a position, or short searches would walk into draws. */
static int
limit_doubt(const Node *node, const KeyHistory *history)
{
  gboolean may_repeat =
      HAS_REPETITION && history->length == history->n_played + 1 && node->state->quiet >= 3;

  if (node->is_root || may_repeat || state_in_chain(node->state))
    return G_MAXINT;
  return DOUBT_LIMIT + node->depth * DOUBT_PER_DEPTH + (node->beta > node->alpha + 1) * DOUBT_ONE;
}

/* The logarithm to base 2, times 16, with a straight line between the powers. */
static int
rough_log(int number)
{
  int whole = last_bit(number);

  return (whole - 1) * 16 + (number << 4 >> whole);
}

static gboolean
try_by_policy(Selection *self)
{
  Node *node = self->node;
  Move moves[MAX_MOVES];
  int ratings[MAX_MOVES];
  int count = rate_moves(self->search, node->state, moves, ratings);
  int limit = limit_doubt(node, &self->search->history), top_rating = G_MININT;

  for (int n = 0; n < count; n++) {
    int i = find_highest(ratings, count), doubt;

    top_rating = MAX(top_rating, ratings[i]);
    doubt = (top_rating - ratings[i]) * DOUBT_OF_RATING / UNIT_ONE +
            rough_log(n + 1) * DOUBT_OF_PLACE / 16;
    ratings[i] = G_MININT;
    if (moves[i] == self->first)
      continue;
    /* A loss is proved only by trying every move. */
    if (doubt > limit && node->best > -VALUE_ESTIMATE_MAX)
      return FALSE;
    if (moves[i] == MOVE_ANY_REVEAL ? try_reveals(self, doubt / DOUBT_ONE)
                                    : try_sure_move(self, moves[i], doubt / DOUBT_ONE))
      return TRUE;
  }
  return FALSE;
}

static gboolean
try_first(Selection *self)
{
  if (self->first == MOVE_NONE)
    return FALSE;
  if (!move_reveals(self->first, self->node->state))
    return try_sure_move(self, self->first, 0);
  return self->node->depth >= FLIP_DEPTH && node_try(self->node, self->search, self->first, 0);
}

void
node_expand_selectively(Node *node, Search *self, Move first)
{
  Candidate deferred[MAX_MOVES];
  Selection selection = { node, self, first, -VALUE_WIN, deferred };
  gboolean done = try_first(&selection) || try_by_policy(&selection);

  for (int i = 0; i < selection.n_deferred && !done; i++)
    done = node_try(node, self, deferred[i].move, deferred[i].score);
}
