/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position in the form that a search wants: bit sets and no checks.
 *
 * Whatever includes this is compiled once for each game, with that game's folder on the include
 * path. Its game.h gives the sizes, and its rules.h completes the rules. */

#pragma once

#include "bits.h"
#include "names.h"
#include "options.h"

#include <fanqi.h>

/* Sides are 0 for Red and 1 for Black. Ranks run from 0, the strongest, in the order of the game's
 * table. A kind is side * N_RANKS + rank. A set of Pieces has a bit for each piece, Red's army and
 * then Black's; of the pieces of one kind, it always holds the lowest bits. */
#define N_KINDS (2 * N_RANKS)
#define N_PIECES (2 * ARMY_SIZE)
#define WHOLE_ARMY ((1U << ARMY_SIZE) - 1)
#define NO_SIDE 2

#define POINT(point) ((Points)1 << (point))
#define ALL_POINTS ((Points)(((guint64)1 << N_POINTS) - 1))
#define OFF_BOARD N_POINTS

/* Values are the actor's expected score, scaled so that a loss is -VALUE_WIN. Only a certain
 * result reaches either end. */
#define VALUE_WIN 32000
#define VALUE_ESTIMATE_MAX (VALUE_WIN - 50)

/* The origin, then the target in the low POINT_BITS. A flip has the two equal. */
typedef guint16 Move;

#define N_MOVE_CODES (1 << 2 * POINT_BITS)
#define MOVE_PASS ((Move)(OFF_BOARD << POINT_BITS))
#define MOVE_DONE MOVE_PASS /* No game has both. */
#define MOVE_NONE ((Move)(N_MOVE_CODES - 1))
/* The policy rates all flips and blind attacks together, as this one move. */
#define MOVE_ANY_REVEAL ((Move)(N_MOVE_CODES - 2))

typedef struct {
  Places places;
  /* While the colours are open, the side that the actor is closer to taking. */
  guint8 turn;
  guint8 open;
  /* The sides last flipped by the actor and by the other player. */
  guint8 last_flips[2];
  Points face_down;
  Pieces pool;
  Pieces alive;
  Points points[2];
  /* Meaningful only where a piece is face up. */
  guint8 kind_at[N_POINTS];
  guint8 quiet;
  /* Pieces on the board, face up or not. */
  guint8 count[2];
  /* The piece that is in the middle of a chain, or OFF_BOARD. */
  guint8 chain_point;
  Rules rules;
  /* The step that led here, or MOVE_NONE. Kept only in games with a rule of repetition. */
  Move last_step;
} State;

/* What a flip or a blind attack may turn up, and how many pieces of the pool would have that
 * effect. */
typedef struct {
  int kind;
  int weight;
} Outcome;

void state_import(State *self, FanqiState *source);
void state_transform(const State *self, int symmetry, State *image);
/* A move is a reveal if it turns a piece up, as a flip or a blind attack does, and otherwise sure.
 * These lists know nothing of barred chases, and the game must not be over. */

/* Lists attacks, then steps, then a pass or the end of a chain. */
int state_list_sure_moves(const State *self, Move *moves);
/* Lists blind attacks, then flips. */
int state_list_reveals(const State *self, Move *moves);
/* Both lists, in that order. */
int state_list_moves(const State *self, Move *moves);
/* Plays a sure move. */
void state_move(const State *self, Move move, State *next);
/* Plays a reveal that turns up @kind. */
void state_reveal(const State *self, Move move, int kind, State *next);
void state_remove_piece(State *self, int point);
/* Whether the piece that steps could then attack the one that the other player has just stepped. */
gboolean state_is_chase(const State *self, Move step);
int point_transform(int point, int symmetry);
FanqiAction move_to_action(Move move, const State *state);

/* Each game's rules.c has these. The lists take no notice of open colours or the quiet count. */
void rules_init(void);
int state_list_attacks(const State *self, Move *moves);
int state_list_steps(const State *self, Move *moves);
/* A game with chains or blind attacks also has these: the points that the piece on @origin may
 * attack, face-down ones included, and the part of the enemy's army that an attack takes. */
Points state_find_targets(const State *self, int origin);
guint32 state_find_prey(const State *self, Move attack);

static inline guint32
army_of(Pieces pieces, int side)
{
  return (pieces >> (side * ARMY_SIZE)) & WHOLE_ARMY;
}

static inline int
rank_of(int kind)
{
  return kind < N_RANKS ? kind : kind - N_RANKS;
}

static inline Move
move_make(guint origin, guint target)
{
  return (Move)(origin << POINT_BITS | target);
}

static inline int
move_origin(Move move)
{
  return move >> POINT_BITS;
}

static inline int
move_target(Move move)
{
  return move & ((1 << POINT_BITS) - 1);
}

static inline gboolean
move_is_flip(Move move)
{
  return move_origin(move) == move_target(move);
}

static inline gboolean
move_reveals(Move move, const State *state)
{
  return move_is_flip(move) || (rules_have(state->rules, FANQI_OPTION_BLIND) && move != MOVE_DONE &&
                                (state->face_down >> move_target(move) & 1));
}

/* A blind attack does not count. */
static inline gboolean
move_is_attack(Move move, const State *state)
{
  return move != MOVE_PASS && (state->points[!state->turn] >> move_target(move) & 1);
}

static inline gboolean
state_in_chain(const State *self)
{
  return (GAME_OPTIONS & FANQI_OPTION_CHAIN) != 0 && self->chain_point != OFF_BOARD;
}

/* The actor's pieces that may attack. */
static inline Points
state_attackers(const State *self)
{
  return state_in_chain(self) ? POINT(self->chain_point) : self->points[self->turn];
}

/* Turns the value of @next into that of the move which led to it. */
static inline int
value_for_mover(const State *next, int value)
{
  return state_in_chain(next) ? value : -value;
}

static inline Points
state_empty_points(const State *self)
{
  return ALL_POINTS & ~(self->points[0] | self->points[1] | self->face_down);
}

#if !HAS_FLAG
/* Without mines and a flag, every piece moves and none is a goal. Junqi has its own of these. */
static inline Points
state_movers(const State *self, int side)
{
  return self->points[side];
}

static inline Points
state_goals(const State *self, int side)
{
  return 0;
}
#endif

static inline int
state_rank_at(const State *self, guint point)
{
  return rank_of(self->kind_at[point]);
}

static inline int
state_lead(const State *self)
{
  return self->count[self->turn] - self->count[!self->turn];
}

/* Whose turn it is, in six bits. */
static inline guint
state_turn_code(const State *self)
{
  return self->last_flips[0] << 4 | self->last_flips[1] << 2 | self->open << 1 | self->turn;
}

/* Makes the key of a whole position from that of its layout. Any large odd factor would do. */
static inline guint64
key_with_quiet(guint64 layout_key, int quiet)
{
  return layout_key + quiet * 0xd1342543de82ef95U;
}
