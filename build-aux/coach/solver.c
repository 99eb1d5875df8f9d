/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every question is "does Red end at least so many pieces ahead?". The side that the present count
 * suits is the holder; the other, the chaser, needs an attack before the quiet count runs out.
 * Fewer turns left can only help the holder, so one table entry serves a position at every quiet
 * count. */

#include "solver.h"

#define MAX_TABLE_BITS 20
#define POINT_BITS 5
#define GONE 31
#define N_POINTS 25
#define MAX_CHILDREN 80

/* A key has a point for each slot, and then these. */
#define BLACK_TO_ACT (G_GUINT64_CONSTANT(1) << 60)
#define RED_MUST_LEAD (G_GUINT64_CONSTANT(1) << 61)
#define IN_USE (G_GUINT64_CONSTANT(1) << 62)

enum {
  RED,
  BLACK
};

typedef struct {
  guint64 key;
  guint32 occupied[2];
  int lead; /* Red's pieces less Black's. */
} Node;

typedef struct {
  guint64 key;
  guint8 holds;  /* The holder survives this many turns left. */
  guint8 chases; /* The chaser succeeds with this many. */
} Entry;

typedef struct {
  Node node;
  gboolean attack;
} Child;

struct _Solver {
  FanqiPiece pieces[SOLVER_MAX_PIECES]; /* By slot, Red first. */
  int first_slot[3];                    /* Of Red, of Black, and past the end. */
  FanqiClash clashes[SOLVER_MAX_PIECES][SOLVER_MAX_PIECES];
  guint32 neighbors[N_POINTS];
  guint32 camps;
  int horizon;
  gint64 nodes_left;
  Entry *table;
  int table_bits;
};

Solver *
solver_new(FanqiState *root, gint64 max_nodes)
{
  const FanqiVariant *pocket = fanqi_state_get_variant(root);
  Solver *self = g_new0(Solver, 1);
  int count = fanqi_state_count_pieces(root, FANQI_COLOR_RED);

  self->first_slot[BLACK] = count;
  self->first_slot[BLACK + 1] = count + fanqi_state_count_pieces(root, FANQI_COLOR_BLACK);
  g_assert(fanqi_state_get_pool_size(root) == 0);
  g_assert(self->first_slot[BLACK + 1] <= SOLVER_MAX_PIECES);

  count = 0;
  for (FanqiPiece piece = 1; piece < FANQI_N_PIECE_VALUES; piece++)
    if (fanqi_state_count_living(root, piece) > 0)
      self->pieces[count++] = piece;
  for (int slot = 0; slot < count; slot++)
    for (int other = 0; other < count; other++)
      self->clashes[slot][other] = fanqi_piece_clash(self->pieces[slot], self->pieces[other]);
  for (int point = 0; point < N_POINTS; point++)
    self->neighbors[point] = (guint32)fanqi_variant_get_neighbors(pocket, point);
  self->camps = (guint32)fanqi_variant_get_camps(pocket);
  self->table_bits = MIN((int)g_bit_storage(max_nodes), MAX_TABLE_BITS);
  self->table = g_new0(Entry, 1U << self->table_bits);
  self->horizon = SOLVER_QUIET_LIMIT;
  self->nodes_left = max_nodes;
  return self;
}

void
solver_free(Solver *self)
{
  g_free(self->table);
  g_free(self);
}

void
solver_set_horizon(Solver *self, int turns)
{
  self->horizon = turns;
}

gboolean
solver_gave_up(Solver *self)
{
  return self->nodes_left < 0;
}

static int
get_point(const Node *node, int slot)
{
  return (int)(node->key >> (POINT_BITS * slot) & GONE);
}

static void
move_piece(Node *node, int side, int slot, int to)
{
  int from = get_point(node, slot);

  node->key ^= (guint64)(from ^ to) << (POINT_BITS * slot);
  node->occupied[side] &= ~(1U << from);
  if (to != GONE)
    node->occupied[side] |= 1U << to;
  node->lead += ((to != GONE) - (from != GONE)) * (side == RED ? 1 : -1);
}

static int
get_side(const Node *node)
{
  return node->key & BLACK_TO_ACT ? BLACK : RED;
}

static int
get_holder(const Node *node)
{
  return node->lead >= (node->key & RED_MUST_LEAD ? 1 : 0) ? RED : BLACK;
}

static int
add_attacks(const Solver *self, const Node *next, int side, int slot, Child *children)
{
  guint32 targets = self->neighbors[get_point(next, slot)] & next->occupied[!side] & ~self->camps;
  int count = 0;

  for (int enemy = self->first_slot[!side]; targets && enemy < self->first_slot[!side + 1];
       enemy++) {
    int point = get_point(next, enemy);
    FanqiClash clash = self->clashes[slot][enemy];

    if (!(targets >> point & 1) || clash == FANQI_CLASH_NONE)
      continue;
    children[count] = (Child){ *next, TRUE };
    move_piece(&children[count].node, !side, enemy, GONE);
    move_piece(&children[count++].node, side, slot, clash == FANQI_CLASH_CAPTURE ? point : GONE);
  }
  return count;
}

static int
add_steps(const Solver *self, const Node *next, int side, guint32 allowed, Child *children)
{
  int count = 0;

  allowed &= ~(next->occupied[RED] | next->occupied[BLACK]);
  for (int slot = self->first_slot[side]; slot < self->first_slot[side + 1]; slot++) {
    int from = get_point(next, slot);

    for (guint32 rest = from == GONE ? 0 : self->neighbors[from] & allowed; rest;
         rest &= rest - 1) {
      children[count] = (Child){ *next, FALSE };
      move_piece(&children[count++].node, side, slot, __builtin_ctz(rest));
    }
  }
  return count;
}

/* Attacks come first and then steps into camps, as they settle most questions soonest. */
static int
list_children(const Solver *self, const Node *node, Child *children)
{
  int side = get_side(node);
  Node next = *node;
  int count = 0;

  next.key ^= BLACK_TO_ACT;
  for (int slot = self->first_slot[side]; slot < self->first_slot[side + 1]; slot++)
    if (get_point(node, slot) != GONE)
      count += add_attacks(self, &next, side, slot, children + count);
  count += add_steps(self, &next, side, self->camps, children + count);
  count += add_steps(self, &next, side, ~self->camps, children + count);
  if (count == 0)
    children[count++] = (Child){ next, FALSE };
  return count;
}

static Entry *
get_entry(Solver *self, const Node *node)
{
  return &self->table[node->key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >>
                      (64 - self->table_bits)];
}

/* The side that gets its way, or -1 if that takes a search. */
static int
look_up(Solver *self, const Node *node, int turns_left)
{
  const Entry *entry = get_entry(self, node);
  int holder = get_holder(node);

  if (turns_left == 0 || node->occupied[RED] == 0 || node->occupied[BLACK] == 0)
    return holder;
  if (entry->key != node->key)
    return -1;
  if (turns_left <= entry->holds)
    return holder;
  return turns_left >= entry->chases ? !holder : -1;
}

static void
remember(Solver *self, const Node *node, int turns_left, int winner)
{
  Entry *entry = get_entry(self, node);

  if (entry->key != node->key)
    *entry = (Entry){ node->key, 0, SOLVER_QUIET_LIMIT + 1 };
  if (winner == get_holder(node))
    entry->holds = MAX(entry->holds, turns_left);
  else
    entry->chases = MIN(entry->chases, turns_left);
}

static int
get_turns_left(const Solver *self, const Child *child, int turns_left)
{
  return child->attack ? self->horizon : turns_left - 1;
}

/* The side that gets its way. */
static int
search(Solver *self, const Node *node, int turns_left) // NOLINT(misc-no-recursion)
{
  Child children[MAX_CHILDREN];
  int side = get_side(node);
  int winner = look_up(self, node, turns_left);
  int count;

  if (winner >= 0)
    return winner;
  if (--self->nodes_left < 0)
    return side;

  count = list_children(self, node, children);
  winner = !side;
  for (int i = 0; i < count && winner != side; i++)
    if (look_up(self, &children[i].node, get_turns_left(self, &children[i], turns_left)) == side)
      winner = side;
  for (int i = 0; i < count && winner != side; i++)
    winner = search(self, &children[i].node, get_turns_left(self, &children[i], turns_left));

  remember(self, node, turns_left, winner);
  return winner;
}

static int
side_of_color(FanqiColor color)
{
  return color == FANQI_COLOR_RED ? RED : BLACK;
}

static Node
make_node(const Solver *self, FanqiState *state, FanqiColor color, SolverValue goal)
{
  Node node = { .key = IN_USE | (BLACK_TO_ACT - 1) };

  for (int slot = 0; slot < self->first_slot[BLACK + 1]; slot++) {
    guint64 points = fanqi_state_find_piece(state, self->pieces[slot]);

    if (points)
      move_piece(&node, slot < self->first_slot[BLACK] ? RED : BLACK, slot,
                 __builtin_ctzll(points));
  }
  if (fanqi_state_get_turn(state) == FANQI_COLOR_BLACK)
    node.key |= BLACK_TO_ACT;
  if ((color == FANQI_COLOR_RED) == (goal == SOLVER_WIN))
    node.key |= RED_MUST_LEAD;
  return node;
}

gboolean
solver_reaches(Solver *self, FanqiState *state, FanqiColor color, SolverValue goal)
{
  Node node = make_node(self, state, color, goal);
  int turns_left = SOLVER_QUIET_LIMIT - fanqi_state_get_quiet(state);

  return search(self, &node, MIN(turns_left, self->horizon)) == side_of_color(color);
}

gboolean
solver_action_reaches(Solver *self, FanqiState *state, const FanqiAction *action, SolverValue goal)
{
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, FANQI_EMPTY);

  return solver_reaches(self, after, fanqi_state_get_turn(state), goal);
}

int
solver_count_turns(Solver *self, FanqiState *state, FanqiColor color, SolverValue goal)
{
  Node node = make_node(self, state, color, goal);
  int turns = 0;

  while (turns < SOLVER_QUIET_LIMIT && search(self, &node, turns) != side_of_color(color))
    turns++;
  return turns;
}
