/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search.h"

#include <stdlib.h>
#define TUNE(name, value) (self->tune[name])
enum {
  T_FLIP_DEPTH,
  T_FLIP_COST,
  T_MARGIN,
  T_MARGIN_DEPTH,
  T_ORDER_DEPTH,
  T_LMR,
  T_GAP,
  T_QS,
  T_FLIPS,
  T_FLIP_MARGIN,
  T_PROBE,
  N_TUNE
};
int search_tune[N_TUNE] = { 3, 2, 2500, 6, 2, 3, 2500, 0, 3, 1000, 1 };

#define GUESS_CACHE_SIZE (1 << 15)
#define HISTORY_MAX (1 << 14)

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
  int tune[N_TUNE];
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
  int n_tried;
  int n_flips_tried;
} Node;

/* A flip in the tree: what is known of each outcome, and the weighted sums of that. */
typedef struct {
  int count;
  int total_weight;
  int lower_sum;
  int upper_sum;
  struct {
    State state;
    int weight;
    int guess;
    int lower;
    int upper;
  } branches[FANQI_N_PIECES];
} Chance;

Search *
search_new(Judge *judge, Budget *budget, int table_bits, gboolean selective)
{
  Search *self = g_new0(Search, 1);

  self->judge = judge;
  self->budget = budget;
  self->selective = selective;
  self->table_size = (gsize)1 << table_bits;
  self->table = g_new0(Entry, self->table_size);
  memcpy(self->tune, search_tune, sizeof search_tune);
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

static int
guess(Search *self, const State *state)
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

static void
chance_init(Chance *chance, Search *self, const State *state, int point)
{
  Outcome outcomes[FANQI_N_PIECES];

  chance->count = state_list_outcomes(state, outcomes);
  chance->total_weight = count_bits(state->pool);
  chance->upper_sum = chance->total_weight * VALUE_WIN;
  chance->lower_sum = -chance->upper_sum;

  for (int i = 0; i < chance->count; i++) {
    state_flip(state, point, outcomes[i].piece, &chance->branches[i].state);
    chance->branches[i].weight = outcomes[i].weight;
    chance->branches[i].guess = -guess(self, &chance->branches[i].state);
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
  value = -search_position(self, &chance->branches[i].state, depth, -beta, -alpha);
  /* A selective search may contradict itself. It must not turn a guess into a certainty. */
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

/* The probing of Star2, guided by the judge. If the guesses put the mean outside the window, the
 * gap is shared among the outcomes, and each need only be shown to stay within its share. */
static void
chance_probe(Chance *chance, Search *self, int depth, int alpha, int beta)
{
  int weight_left = chance->total_weight;
  int sum = 0, gap;
  gboolean low;

  for (int i = 0; i < chance->count; i++)
    sum += chance->branches[i].weight * chance->branches[i].guess;
  low = sum <= alpha * weight_left;
  if (!low && sum < beta * weight_left)
    return;
  gap = (low ? alpha : beta) * weight_left - sum;

  for (int i = 0; i < chance->count && !chance_is_outside(chance, alpha, beta); i++) {
    int share = chance->branches[i].guess + gap / weight_left;
    int value =
        chance_search(chance, self, i, depth, low ? share : -VALUE_WIN, low ? VALUE_WIN : share);

    gap -= chance->branches[i].weight * (value - chance->branches[i].guess);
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
static int
search_flip(Search *self, const State *state, int point, int depth, int alpha, int beta)
{
  Chance chance;

  chance_init(&chance, self, state, point);
  if (depth > 0 && TUNE(T_PROBE, 1))
    chance_probe(&chance, self, depth, alpha, beta);
  chance_settle(&chance, self, depth, alpha, beta);

  if (chance.upper_sum <= alpha * chance.total_weight)
    return chance.upper_sum / chance.total_weight;
  return chance.lower_sum / chance.total_weight;
}

int
search_move(Search *self, const State *state, Move move, int depth, int alpha, int beta)
{
  State next;

  if (move_is_flip(move)) {
    int cost = self->selective ? TUNE(T_FLIP_COST, 2) : 0;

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

/* Next to the leaves, judging every move to order them would cost as much as the search. */
static void
node_expand_last(Node *node, Search *self, Move tried)
{
  const State *state = node->state;
  Move moves[FANQI_MAX_ACTIONS];
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count = state_list_moves(state, moves) - count_bits(state->face_down);
  int flip_values[FANQI_N_POINTS];

  for (int i = 0; i < count; i++)
    candidates[i] = (Candidate){ moves[i], move_is_attack(moves[i], state)
                                               ? HISTORY_MAX
                                               : self->history[state->turn][moves[i]] };
  sort_candidates(candidates, count);
  for (int i = 0; i < count; i++)
    if (candidates[i].move != tried && node_try(node, self, candidates[i].move, 0))
      return;

  guess_flips(self, state, flip_values);
  FOR_EACH_BIT(point, state->face_down)
  node_offer(node, move_make(point, point), flip_values[point]);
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
      candidates[i].score = -guess(self, &next);
    }
  }
  sort_candidates(candidates, count);
  return count;
}

static gboolean
node_expands_flips(const Node *node, Search *self)
{
  return !self->selective || node->depth >= TUNE(T_FLIP_DEPTH, 3);
}

/* Spends on a move according to how it looks beside the best-looking one. */
static gboolean
node_try_selectively(Node *node, Search *self, const Candidate *candidate, int top_score)
{
  int behind = (top_score - candidate->score) / scale_margin(TUNE(T_GAP, 0), top_score);
  int reduction = MIN(behind, 2) + (node->n_tried >= TUNE(T_LMR, 3)) +
                  (node->n_tried >= 3 * TUNE(T_LMR, 3) && node->depth > 4);

  if (move_is_flip(candidate->move)) {
    int hope =
        candidate->score + scale_margin(TUNE(T_FLIP_MARGIN, 0) * node->depth / 3, candidate->score);

    if (!node_expands_flips(node, self))
      return node_offer(node, candidate->move, candidate->score);
    if (hope <= node->alpha || node->n_flips_tried >= TUNE(T_FLIPS, 3) + node->depth / 4)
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

  if (first != MOVE_NONE && move_is_flip(first) && !node_expands_flips(node, self))
    first = MOVE_NONE;
  if (first != MOVE_NONE && node_try(node, self, first, 0))
    return;
  if (self->selective && node->depth < TUNE(T_ORDER_DEPTH, 2)) {
    node_expand_last(node, self, first);
    return;
  }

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
  if (++history[node->best_move] >= HISTORY_MAX / 16)
    for (int move = 0; move < N_MOVE_CODES; move++)
      history[move] /= 2;
}

/* Plays out the attacks that beat standing still. */
static int
search_attacks(Search *self, const State *state, int best, int alpha, int beta)
{
  Move moves[FANQI_MAX_ACTIONS];
  int count = best < beta ? state_list_attacks(state, moves) : 0;

  for (int i = 0; i < count && best < beta; i++) {
    int value = search_move(self, state, moves[i], 0, MAX(alpha, best), beta);

    best = MAX(best, value);
  }
  return best;
}

int
search_position(Search *self, const State *state, int depth, int alpha, int beta)
{
  Node node = { state, depth, alpha, beta, -VALUE_WIN - 1, MOVE_NONE };
  const Entry *entry;
  guint64 key;
  int value;

  if (state_is_settled(state, &value) || budget_spend(self->budget))
    return value;

  key = state_key(state);
  if (depth <= 0) {
    value = consult_judge(self, state, key);
    return self->selective && TUNE(T_QS, 0) ? search_attacks(self, state, value, alpha, beta)
                                            : value;
  }

  if (self->selective && depth <= TUNE(T_MARGIN_DEPTH, 0)) {
    int margin;

    value = consult_judge(self, state, key);
    margin = scale_margin(TUNE(T_MARGIN, 0) * (depth + 1) / 2, value);
    if (value - margin >= beta || value + margin <= alpha)
      return value;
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

  node_search(&node, self, key, recall(self, key));
  *move = node.best_move;
  return node.best;
}
