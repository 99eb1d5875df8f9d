/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search-private.h"

/* What a selective search skips. Margins are values at even chances; see scale_margin(). */

/* Near the leaves, a position that looks this far outside the window is left alone. */
#define FUTILE_DEPTH 6
#define FUTILE_MARGIN 1600
/* A move loses a level for each such gap to the best-looking move, and for coming late. */
#define REDUCTION_GAP 3500
#define LATE_MOVE 4
#define VERY_LATE_MOVE 12
/* With less depth left, flips are judged unseen. With more, the best few are tried. */
#define FLIP_DEPTH 3
#define FLIP_EXTRA_COST 3
#define FLIPS_TRIED 3
#define FLIP_MARGIN 333
/* The best of many guesses is likely too high, so the last level is mixed with the guess before
 * it, in these sixteenths. */
#define PARENT_SHARE 5

#define GUESS_CACHE_SIZE (1 << 15)
#define HISTORY_MAX 1024

enum {
  BOUND_LOWER = 1,
  BOUND_UPPER = 2,
  BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

typedef struct {
  guint64 key;
  gint16 value;
  Move move;
  guint8 depth;
  guint8 bound;
  guint8 turn;
} Entry;

struct Search {
  Judge *judge;
  Budget *budget;
  gboolean selective;
  guint8 turn;
  Entry *table;
  gsize table_size;
  /* The top 48 bits of a key, and the judge's value below them. */
  guint64 guesses[GUESS_CACHE_SIZE];
  /* How often each move has been the best, by side. */
  gint16 history[2][N_MOVE_CODES];
};

/* A player's turn in the tree. */
typedef struct {
  const State *state;
  int depth;
  int alpha;
  int beta;
  int best;
  Move best_move;
  int guess;
  int n_tried;
  int n_flips_tried;
} Node;

Search *
search_new(Judge *judge, Budget *budget, int table_bits, gboolean selective)
{
  Search *self = g_new0(Search, 1);

  self->judge = judge;
  self->budget = budget;
  self->selective = selective;
  self->table_size = (gsize)1 << table_bits;
  self->table = g_new0(Entry, self->table_size);
  return self;
}

void
search_free(Search *self)
{
  g_free(self->table);
  g_free(self);
}

/* Makes what follows independent of what was searched before. */
void
search_forget(Search *self)
{
  memset(self->table, 0, self->table_size * sizeof(Entry));
  memset(self->history, 0, sizeof self->history);
  self->turn = 0;
}

/* Lets the entries of earlier turns give way to new ones. */
void
search_begin_turn(Search *self)
{
  self->turn++;
}

/* A key has two places: the first keeps the deeper search, the second the latest. */
static Entry *
find_pair(Search *self, guint64 key)
{
  return &self->table[key & (self->table_size - 2)];
}

static const Entry *
recall(Search *self, guint64 key)
{
  const Entry *pair = find_pair(self, key);

  if (pair[0].key == key)
    return &pair[0];
  return pair[1].key == key ? &pair[1] : NULL;
}

static void
remember(Search *self, guint64 key, const Node *node, int bound)
{
  Entry *entry = find_pair(self, key);

  if (entry->key != key && entry->turn == self->turn && entry->depth > node->depth)
    entry++;
  *entry = (Entry){ key, (gint16)node->best, node->best_move, node->depth, bound, self->turn };
}

static gboolean
entry_answers(Search *self, const Entry *entry, int depth, int alpha, int beta)
{
  if (entry->depth != depth &&
      !(self->selective && (entry->depth > depth || ABS(entry->value) == VALUE_WIN)))
    return FALSE;
  return entry->bound == BOUND_EXACT ||
         (entry->bound == BOUND_LOWER ? entry->value >= beta : entry->value <= alpha);
}

static int
consult_judge(Search *self, const State *state, guint64 key)
{
  guint64 *slot = &self->guesses[key % GUESS_CACHE_SIZE];

  if ((*slot ^ key) >> 16 != 0)
    *slot = (key & ~(guint64)G_MAXUINT16) | (guint16)self->judge->value(self->judge, state);
  return (gint16)*slot;
}

int
search_guess(Search *self, const State *state)
{
  int value;

  budget_spend(self->budget);
  return state_is_settled(state, &value) ? value : consult_judge(self, state, state_key(state));
}

/* Values move less near a certain result, so margins shrink there. */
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

  if (move_is_flip(move)) {
    int cost = self->selective ? FLIP_EXTRA_COST : 0;

    return search_flip(self, state, move_origin(move), MAX(depth - 1 - cost, 0), alpha, beta);
  }
  state_move(state, move, &next);
  return -search_position(self, &next, depth - 1, -beta, -alpha);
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
  node->n_flips_tried += move_is_flip(move);
  return self->budget->spent || node_offer(node, move, value);
}

static void
guess_flips(Search *self, const State *state, int *values)
{
  if (state->pool == 0)
    return;
  self->budget->nodes += count_bits(state->pool);
  self->judge->flip_values(self->judge, state, values);
}

static gboolean
node_offer_leaf(Node *node, Move move, int value)
{
  if (ABS(value) < VALUE_WIN)
    value += (node->guess - value) * PARENT_SHARE / 16;
  return node_offer(node, move, value);
}

/* Next to the leaves, judging the moves is the whole search, so cheaper signs order them. */
static void
node_expand_last(Node *node, Search *self, Move first)
{
  const State *state = node->state;
  Move moves[FANQI_MAX_ACTIONS];
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count = state_list_moves(state, moves) - count_bits(state->face_down);
  int flip_values[FANQI_N_POINTS];

  for (int i = 0; i < count; i++) {
    int urgency = (moves[i] == first) * 2 + move_is_attack(moves[i], state);

    candidates[i] =
        (Candidate){ moves[i], urgency * HISTORY_MAX + self->history[state->turn][moves[i]] };
  }
  sort_candidates(candidates, count);
  for (int i = 0; i < count; i++) {
    State next;

    state_move(state, candidates[i].move, &next);
    if (node_offer_leaf(node, candidates[i].move, -search_guess(self, &next)))
      return;
  }

  guess_flips(self, state, flip_values);
  foreach (point, state->face_down)
    node_offer_leaf(node, move_make(point, point), flip_values[point]);
}

int
search_rank_moves(Search *self, const State *state, Candidate *candidates)
{
  Move moves[FANQI_MAX_ACTIONS];
  int count = state_list_moves(state, moves);
  int flip_values[FANQI_N_POINTS];

  guess_flips(self, state, flip_values);
  for (int i = 0; i < count; i++) {
    State next;

    candidates[i].move = moves[i];
    if (move_is_flip(moves[i])) {
      candidates[i].score = flip_values[move_origin(moves[i])];
    } else {
      state_move(state, moves[i], &next);
      candidates[i].score = -search_guess(self, &next);
    }
  }
  sort_candidates(candidates, count);
  return count;
}

static gboolean
node_expands_flips(const Node *node, Search *self)
{
  return !self->selective || node->depth >= FLIP_DEPTH;
}

/* Spends on a move according to how it looks beside the best-looking one. */
static gboolean
node_try_selectively(Node *node, Search *self, const Candidate *candidate, int top_score)
{
  int behind = (top_score - candidate->score) / scale_margin(REDUCTION_GAP, top_score);
  int reduction = MIN(behind, 2) + (node->n_tried >= LATE_MOVE) +
                  (node->n_tried >= VERY_LATE_MOVE && node->depth > 4);

  if (move_is_flip(candidate->move)) {
    int hope = candidate->score + scale_margin(FLIP_MARGIN * node->depth, candidate->score);

    if (!node_expands_flips(node, self))
      return node_offer(node, candidate->move, candidate->score);
    if (hope <= node->alpha || node->n_flips_tried >= FLIPS_TRIED + node->depth / 4)
      return node_offer(node, candidate->move,
                        MIN(candidate->score, MAX(node->alpha, -VALUE_GUESS_MAX)));
  }
  return node_try(node, self, candidate->move,
                  node->n_tried > 0 ? MIN(reduction, node->depth - 1) : 0);
}

static void
node_expand(Node *node, Search *self, Move first)
{
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count;

  if (self->selective && node->depth == 1) {
    node_expand_last(node, self, first);
    return;
  }
  if (first != MOVE_NONE && move_is_flip(first) && !node_expands_flips(node, self))
    first = MOVE_NONE;
  if (first != MOVE_NONE && node_try(node, self, first, 0))
    return;

  count = search_rank_moves(self, node->state, candidates);
  for (int i = 0; i < count; i++) {
    if (candidates[i].move == first)
      continue;
    if (self->selective ? node_try_selectively(node, self, &candidates[i], candidates[0].score)
                        : node_try(node, self, candidates[i].move, 0))
      return;
  }
}

static void
node_search(Node *node, Search *self, guint64 key, const Entry *entry)
{
  int alpha = node->alpha;
  gint16 *history;

  node_expand(node, self, entry ? entry->move : MOVE_NONE);
  if (self->budget->spent)
    return;
  if (node->best <= alpha) {
    remember(self, key, node, BOUND_UPPER);
    return;
  }
  remember(self, key, node, node->best >= node->beta ? BOUND_LOWER : BOUND_EXACT);

  history = self->history[node->state->turn];
  if (++history[node->best_move] >= HISTORY_MAX)
    for (int move = 0; move < N_MOVE_CODES; move++)
      history[move] /= 2;
}

int
search_position(Search *self, const State *state, int depth, int alpha, int beta)
{
  Node node = { state, depth, alpha, beta, -VALUE_WIN - 1, MOVE_NONE };
  const Entry *entry;
  guint64 key;

  if (state_is_settled(state, &node.guess) || budget_spend(self->budget))
    return node.guess;

  key = state_key(state);
  if (depth <= 0)
    return consult_judge(self, state, key);

  if (self->selective && depth <= FUTILE_DEPTH) {
    int margin;

    __builtin_prefetch(find_pair(self, key));
    node.guess = consult_judge(self, state, key);
    margin = scale_margin(FUTILE_MARGIN * (depth + 1), node.guess);
    if (node.guess - margin >= beta || node.guess + margin <= alpha)
      return node.guess;
  }

  entry = recall(self, key);
  if (entry && entry_answers(self, entry, depth, alpha, beta))
    return entry->value;

  node_search(&node, self, key, entry);
  return node.best;
}

int
search_best_move(Search *self, const State *state, int depth, Move *move)
{
  Node node = { state, depth, -VALUE_WIN, VALUE_WIN, -VALUE_WIN - 1, MOVE_NONE };
  guint64 key = state_key(state);

  node.guess = consult_judge(self, state, key);
  node_search(&node, self, key, recall(self, key));
  *move = node.best_move;
  return node.best;
}
