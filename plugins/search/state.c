/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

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
place(State *self, int kind, int point)
{
  places_add(&self->places, kind, point);
  self->kind_at[point] = kind;
  self->points[kind >= N_RANKS] |= POINT(point);
}

static void
lift(State *self, int point)
{
  int kind = self->kind_at[point];

  places_remove(&self->places, kind, point);
  self->points[kind >= N_RANKS] &= ~POINT(point);
}

static Pieces
first_of_kind(int kind, int count)
{
  Pieces all = pieces_of_kind(kind);

  return all & ~(all << count);
}

static Move
import_step(FanqiState *source)
{
  const FanqiReport *report = fanqi_state_get_report(source);

  if (!HAS_REPETITION || !report || report->action.kind != FANQI_ACTION_STEP)
    return MOVE_NONE;
  return move_make(report->action.origin, report->action.target);
}

void
state_import(State *self, FanqiState *source)
{
  const FanqiVariant *variant = fanqi_state_get_variant(source);

  rules_init();
  *self = (State){
    .quiet = fanqi_state_get_quiet(source),
    .chain_point = fanqi_state_is_mid_turn(source) ? fanqi_state_get_chain(source) : OFF_BOARD,
    .rules = { fanqi_variant_get_options(variant), fanqi_variant_get_quiet_limit(variant) },
    .last_step = import_step(source),
  };
  places_init(&self->places);
  self->face_down = fanqi_state_find_piece(source, FANQI_FACE_DOWN);

  for (int kind = 0; kind < N_KINDS; kind++) {
    FanqiPiece piece = fanqi_variant_get_piece(
        variant, kind < N_RANKS ? FANQI_COLOR_RED : FANQI_COLOR_BLACK, rank_of(kind) + 1);

    foreach (point, fanqi_state_find_piece(source, piece))
      place(self, kind, (int)point);
    self->pool |= first_of_kind(kind, fanqi_state_count_in_pool(source, piece));
    self->alive |= first_of_kind(kind, fanqi_state_count_living(source, piece));
  }

  for (int side = 0; side < 2; side++) {
    self->count[side] = count_bits(army_of(self->alive, side));
    self->last_flips[side] = side_of_color(fanqi_state_get_last_flip(source, side == 0));
  }
  self->turn = side_of_color(fanqi_state_get_turn(source));
  self->open = self->turn == NO_SIDE;
  if (self->open)
    self->turn = likely_side(self->last_flips);
}

/* The bits of @symmetry mirror the columns, mirror the rows and, on a square, swap the two. */
int
point_transform(int point, int symmetry)
{
  int column = symmetry & 1 ? N_COLUMNS - 1 - point % N_COLUMNS : point % N_COLUMNS;
  int row = (symmetry & 2 ? N_POINTS - 1 - point : point) / N_COLUMNS;

  return symmetry & 4 ? column * N_COLUMNS + row : row * N_COLUMNS + column;
}

void
state_transform(const State *self, int symmetry, State *image)
{
  *image = *self;
  places_init(&image->places);
  image->face_down = image->points[0] = image->points[1] = 0;
  foreach (point, self->face_down)
    image->face_down |= POINT(point_transform((int)point, symmetry));
  foreach (point, self->points[0] | self->points[1])
    place(image, self->kind_at[point], point_transform((int)point, symmetry));
}

int
state_list_sure_moves(const State *self, Move *moves)
{
  int count = 0;

  if (!self->open && self->quiet < rules_quiet_limit(self->rules)) {
    count = state_list_attacks(self, moves);
    if (!state_in_chain(self))
      count += state_list_steps(self, moves + count);
  }
  if (state_in_chain(self) || (count == 0 && self->face_down == 0))
    moves[count++] = MOVE_PASS; /* This is MOVE_DONE too. */
  return count;
}

int
state_list_reveals(const State *self, Move *moves)
{
  int count = 0;

  if (rules_have(self->rules, FANQI_OPTION_BLIND) && self->face_down != 0)
    foreach (origin, state_attackers(self))
      foreach (target, state_find_targets(self, (int)origin) & self->face_down)
        moves[count++] = move_make(origin, target);
  if (!state_in_chain(self))
    foreach (point, self->face_down)
      moves[count++] = move_make(point, point);
  return count;
}

int
state_list_moves(const State *self, Move *moves)
{
  int count = state_list_sure_moves(self, moves);

  return count + state_list_reveals(self, moves + count);
}

void
state_remove_piece(State *self, int point)
{
  int kind = self->kind_at[point];

  lift(self, point);
  self->alive = pieces_without(self->alive, kind);
  self->count[kind >= N_RANKS]--;
}

void
state_move(const State *self, Move move, State *next)
{
  int origin = move_origin(move);
  int target = move_target(move);

  *next = *self;
  next->turn = !self->turn;
  if (state_in_chain(self))
    next->chain_point = OFF_BOARD;
  else
    next->quiet++;
  if (move == MOVE_PASS)
    return;

  if (HAS_REPETITION)
    next->last_step = move;
  if (move_is_attack(move, self)) {
    next->quiet = 0;
    next->last_step = MOVE_NONE;
    state_remove_piece(next, target);
    if (!attacker_survives(state_rank_at(self, origin), state_rank_at(self, target))) {
      state_remove_piece(next, origin);
      return;
    }
  }
  lift(next, origin);
  place(next, self->kind_at[origin], target);

  if (rules_have(self->rules, FANQI_OPTION_CHAIN) && next->quiet == 0 &&
      next->count[next->turn] > 0 && state_find_targets(next, target) != 0) {
    next->turn = self->turn;
    next->chain_point = target;
  }
}

gboolean
state_is_chase(const State *self, Move step)
{
  Move attacks[MAX_MOVES];
  State next;

  if (self->last_step == MOVE_NONE)
    return FALSE;
  state_move(self, step, &next);
  next.turn = self->turn;
  for (int i = state_list_attacks(&next, attacks) - 1; i >= 0; i--)
    if (attacks[i] == move_make(move_target(step), move_target(self->last_step)))
      return TRUE;
  return FALSE;
}

static void
turn_up(const State *self, int point, int kind, State *next)
{
  guint8 side = kind >= N_RANKS;

  *next = *self;
  place(next, kind, point);
  next->face_down &= ~POINT(point);
  next->pool = pieces_without(self->pool, kind);
  next->quiet = 0;
  next->chain_point = OFF_BOARD;
  next->last_step = MOVE_NONE;

  if (!self->open) {
    next->turn = !self->turn;
  } else if (FIRST_FLIP_DECIDES || self->last_flips[0] == side || next->pool == 0) {
    next->open = FALSE;
    next->turn = !side;
    next->last_flips[0] = next->last_flips[1] = NO_SIDE;
  } else {
    next->last_flips[0] = self->last_flips[1];
    next->last_flips[1] = side;
    next->turn = likely_side(next->last_flips);
  }
}

void
state_reveal(const State *self, Move move, int kind, State *next)
{
  guint32 enemy = army_of(pieces_of_kind(kind), !self->turn);

  turn_up(self, move_target(move), kind, next);
  if (!rules_have(self->rules, FANQI_OPTION_BLIND) || move_is_flip(move) || enemy == 0)
    return;
  if (enemy & state_find_prey(self, move)) {
    State shown = *next;

    shown.turn = self->turn;
    state_move(&shown, move, next);
  } else if (rules_have(self->rules, FANQI_OPTION_FATAL)) {
    state_remove_piece(next, move_origin(move));
  }
}

FanqiAction
move_to_action(Move move, const State *state)
{
  FanqiAction action = { FANQI_ACTION_STEP, move_origin(move), move_target(move) };

  if (move == MOVE_PASS)
    return (FanqiAction){ state_in_chain(state) ? FANQI_ACTION_DONE : FANQI_ACTION_PASS, 0, 0 };
  if (move_is_flip(move))
    action.kind = FANQI_ACTION_FLIP;
  else if (move_is_attack(move, state) || move_reveals(move, state))
    action.kind = FANQI_ACTION_ATTACK;
  return action;
}
