/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "retrograde.h"

#include "layouts.h"

#define WORD_BITS 32
/* A layout's place in a set, in bits. */
typedef guint32 Place;

/* One side wins here if it reaches its goal, and the other if it prevents that. */
typedef struct {
  int actor;
  Goal goal;
  const Budget *budget;
  /* The lost layouts just after an attack, by the pieces left and the side to act. */
  GHashTable *after_attacks;
} Problem;

typedef struct {
  int attacker;
  int victim;
  /* The layouts that are lost for the victim's side, and what each piece's point adds to a place
   * there. A survivor has the victim's point. */
  const Points *lost;
  Place strides[RETROGRADE_PIECES];
} Attack;

typedef struct {
  gsize index;
  Points layouts;
} Pass;

/* What stays the same for one side from turn to turn. Pieces are numbered in the order of kinds. */
typedef struct {
  guint movers;
  Attack attacks[RETROGRADE_PIECES * RETROGRADE_PIECES / 4];
  int n_attacks;
  /* The layouts in which it has no winning attack, and those in which it has to pass. */
  Layouts *undecided;
  GArray *passes;
} Side;

static Layouts *find_lost(Problem *self, Pieces pieces, int turn, int turns_left);

static int
winner_by_count(const Problem *self, Pieces pieces)
{
  int lead = count_bits(army_of(pieces, self->actor)) - count_bits(army_of(pieces, !self->actor));

  return lead >= (int)self->goal ? self->actor : !self->actor;
}

static gboolean
is_wiped_out(Pieces pieces)
{
  return !army_of(pieces, 0) || !army_of(pieces, 1);
}

static int
index_of(Pieces pieces, int kind)
{
  return count_bits(pieces & (pieces_of_kind(kind) - 1));
}

static const Layouts *
find_lost_after_attack(Problem *self, Pieces pieces, int turn)
{
  gpointer key = GUINT_TO_POINTER(pieces << 1 | turn);
  Layouts *lost = g_hash_table_lookup(self->after_attacks, key);

  if (!lost && (lost = find_lost(self, pieces, turn, QUIET_LIMIT))) {
    layouts_expand(lost);
    g_hash_table_insert(self->after_attacks, key, lost);
  }
  return lost;
}

static gboolean
attack_init(Attack *attack, Problem *self, Pieces pieces, int attacker, int victim)
{
  static const Points wipe_outs[] = { 0, ALL_POINTS };
  Pieces left = pieces_without(pieces, victim);
  int turn = victim / N_RANKS;
  const Layouts *lost;

  *attack = (Attack){ index_of(pieces, attacker), index_of(pieces, victim) };
  if (!attacker_survives(rank_of(attacker), rank_of(victim)))
    left = pieces_without(left, attacker);
  if (is_wiped_out(left)) {
    attack->lost = &wipe_outs[winner_by_count(self, left) != turn];
    return TRUE;
  }
  lost = find_lost_after_attack(self, left, turn);
  if (!lost)
    return FALSE;

  attack->lost = lost->words;
  for (Place stride = 1; left != 0; stride *= stride == 1 ? WORD_BITS : N_POINTS) {
    int kind = last_bit(left);

    attack->strides[kind == attacker ? attack->victim : index_of(pieces, kind)] = stride;
    left = pieces_without(left, kind);
  }
  return TRUE;
}

static gboolean
list_attacks(Side *side, Problem *self, Pieces pieces, int turn)
{
  foreach (own, army_of(pieces, turn)) {
    int attacker = turn * N_RANKS + (int)own;

    side->movers |= 1U << index_of(pieces, attacker);
    foreach (other, army_of(pieces, !turn))
      if ((own <= other || own == BOMB_RANK) &&
          !attack_init(&side->attacks[side->n_attacks++], self, pieces, attacker,
                       !turn * N_RANKS + (int)other))
        return FALSE;
  }
  return TRUE;
}

/* In these, @points has those of all but the last piece, and the result is a set for that one. */

static inline Points
find_possible(const Attack *attack, const int *points, int last)
{
  if (attack->victim == last)
    return neighbors[points[attack->attacker]] & ~CAMPS;
  if (CAMPS >> points[attack->victim] & 1)
    return 0;
  if (attack->attacker == last)
    return neighbors[points[attack->victim]];
  return neighbors[points[attack->attacker]] >> points[attack->victim] & 1 ? ALL_POINTS : 0;
}

static inline Points
find_winning(const Attack *attack, const int *points, int last, Points possible)
{
  Place place = 0, stride = attack->strides[last];
  Points winning = 0;

  for (int piece = 0; piece < last; piece++)
    place += points[piece] * attack->strides[piece];
  if (stride == 1)
    return possible & attack->lost[place / WORD_BITS];
  if (stride == 0)
    return attack->lost[place / WORD_BITS] >> place % WORD_BITS & 1 ? possible : 0;
  foreach (point, possible)
    winning |= (attack->lost[(place + point * stride) / WORD_BITS] >> place % WORD_BITS & 1)
               << point;
  return winning;
}

static inline void
describe_word(Side *side, const int *points, Points empty, gsize index)
{
  int last = side->undecided->n_pieces - 1;
  Points undecided = empty, targets = 0, can_act = side->movers >> last ? spread(empty) : 0;

  foreach (piece, side->movers & ~(1U << last))
    targets |= neighbors[points[piece]] & empty;
  /* The last piece can stand in the way of only one step. */
  can_act |= count_to_two(targets) == 2 ? ALL_POINTS : targets ? ~targets : 0;

  for (const Attack *attack = side->attacks; attack < side->attacks + side->n_attacks; attack++) {
    Points possible = find_possible(attack, points, last);

    can_act |= possible;
    if (possible & undecided)
      undecided &= ~find_winning(attack, points, last, possible);
  }
  side->undecided->words[index] = undecided;
  if (empty & ~can_act)
    g_array_append_vals(side->passes, &(Pass){ index, empty & ~can_act }, 1);
}

/* Goes through the points of @piece and of those after it. */
static void
describe_words(Side *sides, Layouts *all, int *points, int piece, Points empty, gsize index)
{
  if (piece == all->n_pieces - 1) {
    all->words[index] = empty;
    describe_word(&sides[0], points, empty, index);
    describe_word(&sides[1], points, empty, index);
    return;
  }
  foreach (point, empty) {
    points[piece] = (int)point;
    describe_words(sides, all, points, piece + 1, empty & ~POINT(point), index * N_POINTS + point);
  }
}

/* Starts from the layouts in @lost, those of the player who is to act when the turns run out. */
static gboolean
work_back(Problem *self, const Side *sides, int turn, int turns_left, Layouts *lost)
{
  g_autoptr(Layouts) earlier = layouts_new(lost->n_pieces);
  guint64 sizes[2] = { G_MAXUINT64, G_MAXUINT64 };

  while (turns_left-- > 0) {
    const Side *side = &sides[turn ^ (turns_left & 1)];
    Points *words = lost->words;
    guint64 size;

    if (budget_is_late(self->budget))
      return FALSE;
    layouts_find_origins(earlier, lost, side->movers);
    for (guint i = 0; i < side->passes->len; i++) {
      Pass pass = g_array_index(side->passes, Pass, i);

      earlier->words[pass.index] |= lost->words[pass.index] & pass.layouts;
    }
    size = layouts_complement(earlier, side->undecided);
    lost->words = earlier->words;
    earlier->words = words;

    /* More turns only ever help one side, so once two more change nothing, none will. */
    if (size == sizes[turns_left & 1])
      turns_left &= 1;
    sizes[turns_left & 1] = size;
  }
  return TRUE;
}

/* The layouts that @turn, who is to act, loses. NULL if the time runs out. */
static Layouts *
find_lost(Problem *self, Pieces pieces, int turn, int turns_left)
{
  g_autoptr(Layouts) lost = layouts_new(count_bits(pieces));
  int points[RETROGRADE_PIECES];
  Side sides[2] = { 0 };
  gboolean in_time = TRUE;

  for (int side = 0; side < 2; side++) {
    sides[side].undecided = layouts_new(lost->n_pieces);
    sides[side].passes = g_array_new(FALSE, FALSE, sizeof(Pass));
    in_time = in_time && list_attacks(&sides[side], self, pieces, side);
  }
  foreach (point, BASIC_POINTS) {
    points[0] = (int)point;
    in_time = in_time && !budget_is_late(self->budget);
    if (in_time)
      describe_words(sides, lost, points, 1, ALL_POINTS & ~POINT(point), point);
  }
  if (winner_by_count(self, pieces) == (turn ^ (turns_left & 1)))
    layouts_clear(lost);
  in_time = in_time && work_back(self, sides, turn, turns_left, lost);

  for (int side = 0; side < 2; side++) {
    layouts_free(sides[side].undecided);
    g_array_unref(sides[side].passes);
  }
  return in_time ? g_steal_pointer(&lost) : NULL;
}

static gboolean
contains(const Layouts *layouts, const State *state)
{
  int points[RETROGRADE_PIECES] = { 0 };

  foreach (kind, state->alive)
    points[index_of(state->alive, (int)kind)] = state->places.of_kind[kind];
  return layouts_contain(layouts, points);
}

gint64
retrograde_count_nodes(const State *state)
{
  return count_bits(state->alive) == RETROGRADE_PIECES ? 1000000 : 50000;
}

gboolean
retrograde_solve(const State *state, Goal goal, const Budget *budget, const Move *moves,
                 int n_moves, gboolean *reaches)
{
  g_autoptr(GHashTable) after_attacks =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)layouts_free);
  Problem problem = { state->turn, goal, budget, after_attacks };
  g_autoptr(Layouts) after_steps =
      find_lost(&problem, state->alive, !state->turn, QUIET_LIMIT - state->quiet - 1);

  for (int i = 0; after_steps && i < n_moves; i++) {
    State next;

    state_move(state, moves[i], &next);
    if (is_wiped_out(next.alive))
      reaches[i] = winner_by_count(&problem, next.alive) == state->turn;
    else if (next.quiet == 0)
      reaches[i] = contains(find_lost_after_attack(&problem, next.alive, next.turn), &next);
    else
      reaches[i] = contains(after_steps, &next);
  }
  return after_steps != NULL;
}
