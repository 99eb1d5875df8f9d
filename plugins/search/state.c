/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "state.h"

/* The points one line from each point, and none for a piece that is off the board. */
const guint32 neighbors[FANQI_N_POINTS + 1] = {
  0x0000062, 0x0000045, 0x00001ca, 0x0000114, 0x0000308, 0x0000441, 0x0001ca7, 0x0001144, 0x000729c,
  0x0004110, 0x0018860, 0x0011440, 0x00729c0, 0x0045100, 0x00c2300, 0x0110400, 0x0729c00, 0x0451000,
  0x1ca7000, 0x1044000, 0x0218000, 0x0510000, 0x0a70000, 0x1440000, 0x08c0000, 0x0000000,
};

static guint8
side_of_color(FanqiColor color)
{
  return color == FANQI_COLOR_NONE ? NO_SIDE : color == FANQI_COLOR_BLACK;
}

static guint8
likely_side(const guint8 *last_flips)
{
  return last_flips[0] != NO_SIDE ? last_flips[0] : last_flips[1] == 0;
}

static void
place(State *self, int piece, int point)
{
  self->where[piece] = point;
  self->piece_at[point] = piece;
  self->points[piece >= N_RANKS] |= 1U << point;
}

void
state_import(State *self, const FanqiPosition *position)
{
  *self = (State){ .quiet = fanqi_position_get_quiet(position) };
  memset(self->where, OFF_BOARD, sizeof self->where);

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    FanqiPiece piece = fanqi_position_get_piece(position, point);

    if (piece == FANQI_FACE_DOWN) {
      self->face_down |= 1U << point;
    } else if (piece != FANQI_EMPTY) {
      place(self, piece - 1, point);
      self->alive |= 1U << (piece - 1);
    }
  }
  for (int piece = 0; piece < FANQI_N_PIECES; piece++)
    if (fanqi_position_is_in_pool(position, piece + 1))
      self->pool |= 1U << piece;
  self->alive |= self->pool;

  for (int side = 0; side < 2; side++) {
    self->count[side] = count_bits(ranks_of(self->alive, side));
    self->last_flips[side] = side_of_color(fanqi_position_get_last_flip(position, side == 0));
  }
  self->turn = side_of_color(fanqi_position_get_turn(position));
  self->open = self->turn == NO_SIDE;
  if (self->open)
    self->turn = likely_side(self->last_flips);
}

int
point_transform(int point, int symmetry)
{
  int file = symmetry & 1 ? 4 - point % 5 : point % 5;
  int row = symmetry & 2 ? 4 - point / 5 : point / 5;

  return symmetry & 4 ? file * 5 + row : row * 5 + file;
}

void
state_transform(const State *self, int symmetry, State *image)
{
  *image = *self;
  image->face_down = image->points[0] = image->points[1] = 0;
  foreach (point, self->face_down)
    image->face_down |= 1U << point_transform((int)point, symmetry);
  foreach (point, self->points[0] | self->points[1])
    place(image, self->piece_at[point], point_transform((int)point, symmetry));
}

int
state_list_attacks(const State *self, Move *moves)
{
  int count = 0;

  if (self->open || self->quiet >= FANQI_QUIET_LIMIT)
    return 0;

  foreach (target, self->points[!self->turn] & ~CAMPS) {
    foreach (origin, neighbors[target] & self->points[self->turn]) {
      int rank = state_rank_at(self, origin);

      moves[count] = move_make(origin, target);
      count += rank <= state_rank_at(self, target) || rank == BOMB_RANK;
    }
  }
  return count;
}

/* Lists attacks, then steps, then flips. The game must not be over. */
int
state_list_moves(const State *self, Move *moves)
{
  guint32 empty = state_empty_points(self);
  int count = state_list_attacks(self, moves);

  if (!self->open && self->quiet < FANQI_QUIET_LIMIT)
    foreach (origin, self->points[self->turn])
      foreach (target, neighbors[origin] & empty)
        moves[count++] = move_make(origin, target);
  foreach (point, self->face_down)
    moves[count++] = move_make(point, point);

  if (count == 0)
    moves[count++] = MOVE_PASS;
  return count;
}

int
state_list_outcomes(const State *self, Outcome *outcomes)
{
  int count = 0;

  for (int side = 0; side < 2; side++) {
    guint32 dividers = ranks_of(self->alive, !side) | 1U << BOMB_RANK;
    int previous = -1;

    foreach (rank, ranks_of(self->pool, side)) {
      if (previous >= 0 && (dividers & ((2U << rank) - 1)) >> previous == 0)
        outcomes[count - 1].weight++;
      else
        outcomes[count++] = (Outcome){ side * N_RANKS + (int)rank, 1 };
      previous = (int)rank;
    }
  }
  return count;
}

static void
remove_piece(State *self, int point)
{
  int piece = self->piece_at[point];
  int side = piece >= N_RANKS;

  self->where[piece] = OFF_BOARD;
  self->points[side] &= ~(1U << point);
  self->alive &= ~(1U << piece);
  self->count[side]--;
}

/* Plays a step, an attack or a pass. */
void
state_move(const State *self, Move move, State *next)
{
  int origin = move_origin(move);
  int target = move_target(move);

  *next = *self;
  next->turn = !self->turn;
  next->quiet++;
  if (move == MOVE_PASS)
    return;

  if (move_is_attack(move, self)) {
    int defender = state_rank_at(self, target);

    next->quiet = 0;
    remove_piece(next, target);
    if (defender == BOMB_RANK || state_rank_at(self, origin) >= defender) {
      remove_piece(next, origin);
      return;
    }
  }
  next->points[self->turn] &= ~(1U << origin);
  place(next, self->piece_at[origin], target);
}

void
state_flip(const State *self, int point, int piece, State *next)
{
  guint8 side = piece >= N_RANKS;

  *next = *self;
  place(next, piece, point);
  next->face_down &= ~(1U << point);
  next->pool &= ~(1U << piece);
  next->quiet = 0;

  if (!self->open) {
    next->turn = !self->turn;
  } else if (self->last_flips[0] == side || next->pool == 0) {
    next->open = FALSE;
    next->turn = !side;
    next->last_flips[0] = next->last_flips[1] = NO_SIDE;
  } else {
    next->last_flips[0] = self->last_flips[1];
    next->last_flips[1] = side;
    next->turn = likely_side(next->last_flips);
  }
}

FanqiAction
move_to_action(Move move, const State *state)
{
  FanqiAction action = { FANQI_ACTION_STEP, move_origin(move), move_target(move) };

  if (move == MOVE_PASS)
    return (FanqiAction){ FANQI_ACTION_PASS, 0, 0 };
  if (move_is_flip(move))
    action.kind = FANQI_ACTION_FLIP;
  else if (move_is_attack(move, state))
    action.kind = FANQI_ACTION_ATTACK;
  return action;
}
