/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The position and rules again, in the form that a search wants: bit sets and no checks. */

#pragma once

#include <fanqi.h>

/* Sides are 0 for Red and 1 for Black. Ranks run from 0, the strongest, to the bomb. A piece is
 * side * N_RANKS + rank. */
#define N_RANKS 10
#define BOMB_RANK 9
#define ALL_RANKS 0x3ffU
#define NO_SIDE 2

#define ALL_POINTS 0x1ffffffU
#define CAMPS 0x51140U
#define OFF_BOARD FANQI_N_POINTS
#define N_SYMMETRIES 8

/* Values are the actor's expected score, scaled so that a loss is -VALUE_WIN. Only a certain
 * result reaches either end. */
#define VALUE_WIN 32000
#define VALUE_GUESS_MAX (VALUE_WIN - 50)

/* Runs over the numbers of the bits in a set. */
#define foreach(name, set)                                                                         \
  for (guint32 name##_rest = (set), (name) = 0;                                                    \
       name##_rest != 0 && ((name) = __builtin_ctz(name##_rest), TRUE);                            \
       name##_rest &= name##_rest - 1)

/* Origin * 32 + target. A flip has the two equal. */
typedef guint16 Move;

#define N_MOVE_CODES 1024
#define MOVE_PASS ((Move)(OFF_BOARD * 32))
#define MOVE_NONE ((Move)(N_MOVE_CODES - 1))

typedef struct {
  guint8 where[FANQI_N_PIECES];
  /* While the colours are open, the side that the actor is closer to taking. */
  guint8 turn;
  guint8 open;
  /* The sides last flipped by the actor and by the other player. */
  guint8 last_flips[2];
  guint32 face_down;
  guint32 pool;
  guint32 alive;
  guint32 points[2];
  /* Meaningful only where a piece is face up. */
  guint8 piece_at[FANQI_N_POINTS];
  guint8 quiet;
  /* Pieces on the board, face up or not. */
  guint8 count[2];
} State;

/* Pieces of the pool that no living enemy tells apart make one outcome of a flip. */
typedef struct {
  int piece;
  int weight;
} Outcome;

extern const guint32 neighbors[FANQI_N_POINTS + 1];

void state_import(State *self, const FanqiPosition *position);
void state_transform(const State *self, int symmetry, State *image);
int state_list_attacks(const State *self, Move *moves);
int state_list_moves(const State *self, Move *moves);
int state_list_outcomes(const State *self, Outcome *outcomes);
void state_move(const State *self, Move move, State *next);
void state_flip(const State *self, int point, int piece, State *next);
int point_transform(int point, int symmetry);
FanqiAction move_to_action(Move move, const State *state);

static inline int
count_bits(guint32 set)
{
  set -= (set >> 1) & 0x55555555U;
  set = (set & 0x33333333U) + ((set >> 2) & 0x33333333U);
  return (int)((((set + (set >> 4)) & 0x0f0f0f0fU) * 0x01010101U) >> 24);
}

static inline guint64
scramble(guint64 bits)
{
  bits = (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 29)) * 0xbf58476d1ce4e5b9U;
  return bits ^ (bits >> 32);
}

static inline guint32
ranks_of(guint32 pieces, int side)
{
  return (pieces >> (side * N_RANKS)) & ALL_RANKS;
}

static inline Move
move_make(guint origin, guint target)
{
  return (Move)(origin * 32 + target);
}

static inline int
move_origin(Move move)
{
  return move >> 5;
}

static inline int
move_target(Move move)
{
  return move & 31;
}

static inline gboolean
move_is_flip(Move move)
{
  return move_origin(move) == move_target(move);
}

static inline gboolean
move_is_attack(Move move, const State *state)
{
  return move != MOVE_PASS && (state->points[!state->turn] >> move_target(move) & 1);
}

static inline guint32
state_empty_points(const State *self)
{
  return ALL_POINTS & ~(self->points[0] | self->points[1] | self->face_down);
}

static inline int
state_rank_at(const State *self, guint point)
{
  int piece = self->piece_at[point];

  return piece < N_RANKS ? piece : piece - N_RANKS;
}

static inline int
state_lead(const State *self)
{
  return self->count[self->turn] - self->count[!self->turn];
}

static inline gboolean
state_is_over(const State *self)
{
  return self->pool == 0 &&
         (self->quiet >= FANQI_QUIET_LIMIT || self->count[0] == 0 || self->count[1] == 0);
}

/* The lead that a side keeps however the game goes: trades leave a lead as it is, so it can
 * shrink only by the pieces that some enemy outranks. */
static inline int
state_sure_lead(const State *self, int side)
{
  int best_enemy = __builtin_ctz(ranks_of(self->alive, !side) | 1U << BOMB_RANK);
  guint32 outranked = (ranks_of(self->alive, side) & ~(1U << BOMB_RANK)) >> (best_enemy + 1);

  return self->count[side] - self->count[!side] - count_bits(outranked);
}

/* Tells whether the result is beyond doubt without any search, and gives its value. */
static inline gboolean
state_is_settled(const State *self, int *value)
{
  int lead = state_lead(self);

  *value = ((lead > 0) - (lead < 0)) * VALUE_WIN;
  if (state_is_over(self))
    return TRUE;
  return lead != 0 && !self->open && state_sure_lead(self, self->turn ^ (lead < 0)) > 0;
}

/* Hashes everything but the quiet count. */
static inline guint64
state_layout_key(const State *self)
{
  guint64 words[3];

  G_STATIC_ASSERT(G_STRUCT_OFFSET(State, face_down) == sizeof words);
  memcpy(words, self, sizeof words);
  return scramble(scramble(words[0]) + words[1]) ^
         scramble(scramble(~words[2]) + ((guint64)self->face_down << 32 | self->pool));
}

static inline guint64
state_key(const State *self)
{
  return state_layout_key(self) + self->quiet * 0xd1342543de82ef95U;
}
