/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Retrograde analysis, on sets of placings. A placing's index has five bits for each piece's
 * point, so a word of a set holds the 32 points of the first piece, and a step of any piece is a
 * shift of the whole set. Round N finds the wins and losses that take N turns. */

#include "endgame-table.h"

#define INDEX_BITS 5
#define N_PAIRS (TABLE_PIECES * TABLE_PIECES)

/* Sets of placings, for one side to act. */
typedef struct {
  Points *lost;
  /* Where an attack is possible, where one at least draws, and where one wins. */
  Points *can_attack;
  Points *saved_by_attack;
  Points *won_by_attack;
  /* This round's findings: where some step wins, and where some step is not known to lose. */
  Points *won_by_step;
  Points *saved_by_step;
} Sets;

struct EndgameTable {
  Rules rules;
  int n_pieces;
  /* In the order of their bits in a set of Pieces. */
  int kinds[TABLE_PIECES];
  /* The table after each piece is taken, or NULL if it is its side's last. */
  const EndgameTable *smaller[TABLE_PIECES];
  /* By side to act and placing: 0 for a draw, and otherwise one more than the turns that it takes;
   * and the set of those that are wins. */
  guint8 *results[2];
  Points *won[2];

  /* The rest is for building: first each pair's attacks, then the rounds. */
  int progress;
  int n_words;
  Points *memory;
  Points *possible;
  Points *scratch;
  Sets sets[2];
};

static int
point_in(int index, int piece)
{
  return index >> (piece * INDEX_BITS) & (N_POINTS - 1);
}

/* The points of a placing, or none if two pieces share one. */
static Points
occupied_by(int index, int n_pieces)
{
  Points occupied = 0;

  for (int piece = 0; piece < n_pieces; piece++) {
    if (occupied & POINT(point_in(index, piece)))
      return 0;
    occupied |= POINT(point_in(index, piece));
  }
  return occupied;
}

static void
allocate_sets(EndgameTable *self)
{
  Points *next = self->memory =
      g_new0(Points, (2 + 2 * sizeof(Sets) / sizeof(Points *)) * self->n_words);

  self->possible = next;
  self->scratch = next += self->n_words;
  for (Sets *sets = self->sets; sets < self->sets + 2; sets++) {

    sets->lost = next += self->n_words;
    sets->can_attack = next += self->n_words;
    sets->saved_by_attack = next += self->n_words;
    sets->won_by_attack = next += self->n_words;
    sets->won_by_step = next += self->n_words;
    sets->saved_by_step = next += self->n_words;
  }
}

EndgameTable *
endgame_table_new(Rules rules, Pieces pieces, FindTableFunc find_smaller, gpointer data)
{
  EndgameTable *self = g_new0(EndgameTable, 1);

  self->rules = rules;
  foreach (piece, pieces) {
    int kind = kind_of_piece((int)piece);
    Pieces rest = pieces_without(pieces, kind);

    self->kinds[self->n_pieces] = kind;
    self->smaller[self->n_pieces++] =
        army_of(rest, kind >= N_RANKS) ? find_smaller(rest, data) : NULL;
  }
  self->n_words = (1 << (self->n_pieces * INDEX_BITS)) / N_POINTS;
  for (int side = 0; side < 2; side++) {
    self->results[side] = g_new0(guint8, (gsize)self->n_words * N_POINTS);
    self->won[side] = g_new0(Points, self->n_words);
  }

  allocate_sets(self);
  for (int word = 0; word < self->n_words; word++) {
    Points others = occupied_by(word, self->n_pieces - 1);

    self->possible[word] = others ? ~others : 0;
  }
  return self;
}

void
endgame_table_free(EndgameTable *self)
{
  g_free(self->memory);
  for (int side = 0; side < 2; side++) {
    g_free(self->results[side]);
    g_free(self->won[side]);
  }
  g_free(self);
}

gsize
endgame_table_get_size(const EndgameTable *self)
{
  return 2 * (N_POINTS + sizeof(Points)) * self->n_words;
}

gboolean
endgame_table_is_finished(const EndgameTable *self)
{
  return self->memory == NULL;
}

/* 1 for a win of the side to act, -1 for a loss and 0 for a draw. */
static inline int
sign_at(const EndgameTable *self, int side, int index)
{
  if (self->results[side][index] == 0)
    return 0;
  return self->won[side][index / N_POINTS] >> index % N_POINTS & 1 ? 1 : -1;
}

/* The points from which @attacker takes @victim on @target. It works both ways round. */
static inline Points
attack_reach(const EndgameTable *self, int attacker, int victim, int target, Points occupied)
{
  int rank = rank_of(self->kinds[attacker]);
  Points reach = ranged_reach(self->rules, rank, POINT(target), occupied);

  if (step_prey(self->rules, rank) & rank_masks[rank_of(self->kinds[victim])])
    reach |= SPREAD(POINT(target));
  return reach;
}

/* The sign of the result for a side whose @attacker has just taken a piece, leaving the placing at
 * @index. In a chain it may go on. @self is NULL if that piece was the last. */
static int
sign_after_attack(const EndgameTable *self, int side, int index, int attacker)
{
  int best;

  if (!self)
    return 1;
  best = -sign_at(self, !side, index);
  for (int victim = 0; rules_have(self->rules, FANQI_OPTION_CHAIN) && victim < self->n_pieces;
       victim++) {
    int origin = point_in(index, attacker), target = point_in(index, victim);
    int moved = index ^ (origin ^ target) << (attacker * INDEX_BITS);
    int low_bits = (1 << (victim * INDEX_BITS)) - 1;
    int sign;

    if ((self->kinds[victim] >= N_RANKS) == side ||
        !(attack_reach(self, attacker, victim, origin, occupied_by(index, self->n_pieces)) &
          POINT(target)))
      continue;
    sign = sign_after_attack(self->smaller[victim], side,
                             (moved & low_bits) | (moved >> INDEX_BITS & ~low_bits),
                             attacker - (attacker > victim));
    best = MAX(best, sign);
  }
  return best;
}

/* Goes through the placings that an attack could leave, and back to those that it came from. */
static void
note_attacks(EndgameTable *self, int attacker, int victim)
{
  const EndgameTable *smaller = self->smaller[victim];
  int side = self->kinds[attacker] >= N_RANKS, rank = rank_of(self->kinds[attacker]);
  int low_bits = (1 << (victim * INDEX_BITS)) - 1;
  const Sets *sets = &self->sets[side];

  if (side == (self->kinds[victim] >= N_RANKS) ||
      (!has_ranged_attack(self->rules, rank) && !takes_by_step(rank, rank_of(self->kinds[victim]))))
    return;

  for (int after = 0; after < self->n_words; after++) {
    Points occupied = occupied_by(after, self->n_pieces - 1);
    int survivor = attacker - (attacker > victim), target = point_in(after, survivor);
    int sign = occupied ? sign_after_attack(smaller, side, after, survivor) : 0;
    /* The victim goes back in, and the attacker's place is left for its origin. */
    int before =
        ((after & low_bits) | target << (victim * INDEX_BITS) | (after & ~low_bits) << INDEX_BITS) ^
        target << (attacker * INDEX_BITS);
    Points origins = attack_reach(self, attacker, victim, target, occupied);

    foreach (origin, occupied ? origins & ~occupied : 0) {
      guint index = before | origin << (attacker * INDEX_BITS);
      Points bit = POINT(index % N_POINTS);

      sets->can_attack[index / N_POINTS] |= bit;
      sets->saved_by_attack[index / N_POINTS] |= sign >= 0 ? bit : 0;
      sets->won_by_attack[index / N_POINTS] |= sign > 0 ? bit : 0;
    }
  }
}

/* Lets two runs of words, @gap apart, step into each other. */
static inline void
cross(Points *restrict origins, const Points *restrict targets, int length, int gap)
{
  for (int i = 0; i < length; i++)
    origins[i] |= targets[i + gap];
  for (int i = 0; i < length; i++)
    origins[i + gap] |= targets[i];
}

/* @stride is the number of words from one of the piece's points to the next. */
static inline void
add_steps(Points *origins, const Points *targets, int n_words, int stride)
{
  for (int board = 0; board < n_words; board += N_POINTS * stride)
    cross(origins + board, targets + board, (N_POINTS - N_COLUMNS) * stride, N_COLUMNS * stride);
  for (int row = 0; row < n_words; row += N_COLUMNS * stride)
    cross(origins + row, targets + row, (N_COLUMNS - 1) * stride, stride);
}

static void
add_diagonal_steps(Points *origins, const Points *targets, int n_words, int stride)
{
  int length = (N_COLUMNS - 1) * stride;

  for (int row = 0; row < n_words; row += N_COLUMNS * stride) {
    if (row / stride % N_POINTS == N_POINTS - N_COLUMNS)
      continue;
    cross(origins + row, targets + row, length, (N_COLUMNS + 1) * stride);
    cross(origins + row + stride, targets + row + stride, length, (N_COLUMNS - 1) * stride);
  }
}

/* Finds the placings from which a step of @side leads into @targets. */
FOR_EACH_PROCESSOR static void
find_origins(const EndgameTable *self, int side, const Points *restrict targets,
             Points *restrict origins)
{
  int n_words = self->n_words;

  memset(origins, 0, n_words * sizeof(Points));
  for (int piece = 0; piece < self->n_pieces; piece++) {
    int rank = rank_of(self->kinds[piece]);

    if ((self->kinds[piece] >= N_RANKS) != side)
      continue;
    if (piece == 0)
      for (int word = 0; word < n_words; word++)
        origins[word] = step_reach(self->rules, rank, targets[word]);
    else if (moves_diagonally(self->rules, rank))
      add_diagonal_steps(origins, targets, n_words, 1 << ((piece - 1) * INDEX_BITS));
    else if (piece == 1)
      /* With the stride a constant, the compiler unrolls these shortest of runs. */
      add_steps(origins, targets, n_words, 1);
    else
      add_steps(origins, targets, n_words, 1 << ((piece - 1) * INDEX_BITS));
  }
}

/* Returns whether anything was new. In round 0 only those who cannot act have lost. */
static gboolean
record_round(EndgameTable *self, int side, int turns)
{
  const Sets sets = self->sets[side];
  const Points *saved_by_attack = turns == 0 ? sets.can_attack : sets.saved_by_attack;
  guint8 *results = self->results[side];
  Points *all_won = self->won[side];
  gboolean changed = FALSE;

  for (int word = 0; word < self->n_words; word++) {
    Points open = self->possible[word] & ~all_won[word] & ~sets.lost[word];
    Points won = turns == 0 ? 0 : open & (sets.won_by_step[word] | sets.won_by_attack[word]);
    Points lost = open & ~sets.saved_by_step[word] & ~saved_by_attack[word];

    if ((won | lost) == 0)
      continue;
    changed = TRUE;
    all_won[word] |= won;
    sets.lost[word] |= lost;
    foreach (point, won | lost)
      results[word * N_POINTS + point] = turns + 1;
  }
  return changed;
}

static gboolean
run_round(EndgameTable *self, int turns)
{
  gboolean changed = FALSE;
  int n_words = self->n_words;

  for (int side = 0; side < 2; side++) {
    const Sets *replies = &self->sets[!side];

    for (int word = 0; word < n_words; word++)
      self->scratch[word] = self->possible[word] & ~self->won[!side][word];
    find_origins(self, side, self->scratch, self->sets[side].saved_by_step);
    find_origins(self, side, replies->lost, self->sets[side].won_by_step);
  }
  for (int side = 0; side < 2; side++)
    changed |= record_round(self, side, turns);
  return changed;
}

void
endgame_table_advance(EndgameTable *self)
{
  int part = self->progress++;
  int turns = part - N_PAIRS;

  if (turns < 0) {
    if (MAX(part / TABLE_PIECES, part % TABLE_PIECES) < self->n_pieces)
      note_attacks(self, part / TABLE_PIECES, part % TABLE_PIECES);
  } else if ((!run_round(self, turns) && turns > 0) || turns == self->rules.quiet_limit) {
    g_clear_pointer(&self->memory, g_free);
  }
}

int
endgame_table_probe(const EndgameTable *self, const State *state, int *turns)
{
  int index = 0, piece = 0;

  for (int kind = 0; kind < N_KINDS; kind++)
    foreach (point, state->places.of_kind[kind])
      index |= (int)point << (piece++ * INDEX_BITS);

  *turns = MAX(self->results[state->turn][index] - 1, 0);
  if (state->quiet + *turns > self->rules.quiet_limit)
    return 0;
  return sign_at(self, state->turn, index) * VALUE_WIN;
}
