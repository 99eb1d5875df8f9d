/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Retrograde analysis, on sets of placings. A placing's index has five bits for each piece's
 * point, so a word of a set holds the 32 points of the first piece, and a step of any piece is a
 * shift of the whole set. Round N finds the wins and losses that take N turns. */

#include "endgame-table.h"

#define INDEX_BITS 5
#define N_PAIRS (TABLE_PIECES * TABLE_PIECES)

/* Sets of placings, for one side to act. */
typedef struct {
  Points *won;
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
  int n_pieces;
  /* In the order of their bits in a set of Pieces. */
  int kinds[TABLE_PIECES];
  /* The table after each piece is taken, or NULL if it is its side's last. */
  const EndgameTable *smaller[TABLE_PIECES];
  /* By side to act and placing: N for a win in N turns, -1 - N for a loss, and 0 for a draw. */
  gint8 *results[2];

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
    sets->won = next += self->n_words;
    sets->lost = next += self->n_words;
    sets->can_attack = next += self->n_words;
    sets->saved_by_attack = next += self->n_words;
    sets->won_by_attack = next += self->n_words;
    sets->won_by_step = next += self->n_words;
    sets->saved_by_step = next += self->n_words;
  }
}

EndgameTable *
endgame_table_new(Pieces pieces, FindTableFunc find_smaller, gpointer data)
{
  EndgameTable *self = g_new0(EndgameTable, 1);

  foreach (piece, pieces) {
    int kind = kind_of_piece((int)piece);
    Pieces rest = pieces_without(pieces, kind);

    self->kinds[self->n_pieces] = kind;
    self->smaller[self->n_pieces++] =
        army_of(rest, kind >= N_RANKS) ? find_smaller(rest, data) : NULL;
  }
  self->n_words = (1 << (self->n_pieces * INDEX_BITS)) / N_POINTS;
  self->results[0] = g_malloc0(endgame_table_get_size(self));
  self->results[1] = self->results[0] + self->n_words * N_POINTS;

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
  g_free(self->results[0]);
  g_free(self);
}

gsize
endgame_table_get_size(const EndgameTable *self)
{
  return (gsize)2 * N_POINTS * self->n_words;
}

gboolean
endgame_table_is_finished(const EndgameTable *self)
{
  return self->memory == NULL;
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
      (rank != CANNON_RANK && !takes_by_step(rank, rank_of(self->kinds[victim]))))
    return;

  for (int after = 0; after < self->n_words; after++) {
    Points occupied = occupied_by(after, self->n_pieces - 1);
    int target = point_in(after, attacker - (attacker > victim));
    int reply = smaller ? smaller->results[!side][after] : -1;
    /* The victim goes back in, and the attacker's place is left for its origin. */
    int before =
        ((after & low_bits) | target << (victim * INDEX_BITS) | (after & ~low_bits) << INDEX_BITS) ^
        target << (attacker * INDEX_BITS);
    Points origins = rank == CANNON_RANK ? cannon_reach(target, occupied) : SPREAD(POINT(target));

    foreach (origin, occupied ? origins & ~occupied : 0) {
      guint index = before | origin << (attacker * INDEX_BITS);
      Points bit = POINT(index % N_POINTS);

      sets->can_attack[index / N_POINTS] |= bit;
      sets->saved_by_attack[index / N_POINTS] |= reply <= 0 ? bit : 0;
      sets->won_by_attack[index / N_POINTS] |= reply < 0 ? bit : 0;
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

/* Finds the placings from which a step of @side leads into @targets. */
FOR_EACH_PROCESSOR static void
find_origins(const EndgameTable *self, int side, const Points *restrict targets,
             Points *restrict origins)
{
  int n_words = self->n_words;

  memset(origins, 0, n_words * sizeof(Points));
  for (int piece = 0; piece < self->n_pieces; piece++) {
    if ((self->kinds[piece] >= N_RANKS) != side)
      continue;
    if (piece == 0)
      for (int word = 0; word < n_words; word++)
        origins[word] = SPREAD(targets[word]);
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
  gint8 *results = self->results[side];
  gboolean changed = FALSE;

  for (int word = 0; word < self->n_words; word++) {
    Points open = self->possible[word] & ~sets.won[word] & ~sets.lost[word];
    Points won = turns == 0 ? 0 : open & (sets.won_by_step[word] | sets.won_by_attack[word]);
    Points lost = open & ~sets.saved_by_step[word] & ~saved_by_attack[word];

    if ((won | lost) == 0)
      continue;
    changed = TRUE;
    sets.won[word] |= won;
    sets.lost[word] |= lost;
    foreach (point, won | lost)
      results[word * N_POINTS + point] = (gint8)(won >> point & 1 ? turns : -1 - turns);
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
      self->scratch[word] = self->possible[word] & ~replies->won[word];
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
  } else if ((!run_round(self, turns) && turns > 0) || turns == QUIET_LIMIT) {
    g_clear_pointer(&self->memory, g_free);
  }
}

int
endgame_table_probe(const EndgameTable *self, const State *state, int *turns)
{
  int index = 0, piece = 0, result;

  for (int kind = 0; kind < N_KINDS; kind++)
    foreach (point, state->places.of_kind[kind])
      index |= (int)point << (piece++ * INDEX_BITS);

  result = (int)self->results[state->turn][index];
  *turns = result < 0 ? -1 - result : result;
  if (result == 0 || state->quiet + *turns > QUIET_LIMIT)
    return 0;
  return result > 0 ? VALUE_WIN : -VALUE_WIN;
}
