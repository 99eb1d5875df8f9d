/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which actions are legal, and why the others are not. */

#include "fanqi-private.h"

#include <string.h>

static gboolean
can_move(FanqiPiece piece)
{
  return fanqi_piece_get_color(piece) != FANQI_COLOR_NONE && !piece_is_immobile(piece);
}

static guint64
find_steps(FanqiState *self, int origin)
{
  return routes_find(self, origin, FANQI_ACTION_STEP) & ~self->occupied;
}

/* Steps and attacks together. Most pieces take the same routes for both, which halves the work. */
static guint64
find_moves(FanqiState *self, int origin)
{
  FanqiPiece piece = self->position.pieces[origin];
  guint64 routes = routes_find(self, origin, FANQI_ACTION_STEP);

  if (piece_infos[piece].kind.role == FANQI_ROLE_CANNON ||
      get_piece_option(self, piece) == FANQI_OPTION_CHARGE)
    return (routes & ~self->occupied) | attacks_find(self, origin);
  return (routes & ~self->occupied) | attacks_select(self, origin, routes);
}

/**
 * fanqi_state_get_reach:
 * @self: a state
 * @origin: a point
 *
 * Finds where a face-up piece could step, or attack a face-up enemy, were its turn starting.
 * [method@State.get_targets] gives what is legal now.
 *
 * Returns: a mask of the empty points and the enemies
 */
guint64
fanqi_state_get_reach(FanqiState *self, int origin)
{
  if (!can_move(fanqi_state_get_piece(self, origin)))
    return 0;
  return find_moves(self, origin) & ~get_face_down(self);
}

/**
 * fanqi_state_get_blind_reach:
 * @self: a state
 * @origin: a point
 *
 * Finds the face-down pieces that a face-up piece could attack, were it its turn.
 *
 * Returns: a mask of their points; 0 without blind attacks
 */
guint64
fanqi_state_get_blind_reach(FanqiState *self, int origin)
{
  if (!can_move(fanqi_state_get_piece(self, origin)))
    return 0;
  return attacks_find(self, origin) & get_face_down(self);
}

/**
 * fanqi_state_get_attackers:
 * @self: a state
 * @target: a point
 *
 * Finds the enemies that could attack a face-up piece, were it their turn.
 *
 * Returns: a mask of their points
 */
guint64
fanqi_state_get_attackers(FanqiState *self, int target)
{
  FanqiColor color = fanqi_piece_get_color(fanqi_state_get_piece(self, target));
  guint64 attackers = 0;

  for (guint64 rest = self->face_up[fanqi_color_get_other(color)]; rest; rest &= rest - 1)
    if (fanqi_state_get_reach(self, first_point(rest)) & point_bit(target))
      attackers |= point_bit(first_point(rest));
  return attackers;
}

/**
 * fanqi_state_check_mover:
 * @self: a state
 * @origin: any point
 *
 * Tells whether the player to act may pick up a piece, whether or not it has anywhere to go.
 *
 * Returns: why not, or %FANQI_REFUSAL_NONE
 */
FanqiRefusal
fanqi_state_check_mover(FanqiState *self, int origin)
{
  FanqiPiece piece =
      point_is_valid(self->variant, origin) ? self->position.pieces[origin] : FANQI_EMPTY;
  FanqiColor color = fanqi_piece_get_color(piece);

  if (self->result != FANQI_RESULT_PLAYING)
    return FANQI_REFUSAL_GAME_OVER;
  if (self->position.turn == FANQI_COLOR_NONE)
    return FANQI_REFUSAL_COLORS_OPEN;
  if (color == FANQI_COLOR_NONE)
    return FANQI_REFUSAL_NO_PIECE;
  if (color != self->position.turn)
    return FANQI_REFUSAL_NOT_YOURS;
  if (self->position.chain && origin != self->position.chain - 1)
    return FANQI_REFUSAL_IN_CHAIN;
  if (self->position.quiet >= self->variant->quiet_limit)
    return FANQI_REFUSAL_ONLY_FLIPS;
  return piece_is_immobile(piece) ? FANQI_REFUSAL_IMMOBILE : FANQI_REFUSAL_NONE;
}

/* Whether a step brings back an earlier board, and there attacks the piece that has just stepped.
 */
static gboolean
is_repeated_chase(FanqiState *self, int origin, int target)
{
  guint64 occupied = self->occupied ^ point_bit(origin) ^ point_bit(target);
  Position after = self->position;

  after.pieces[target] = after.pieces[origin];
  after.pieces[origin] = FANQI_EMPTY;
  for (FanqiState *past = self->previous; past; past = past->previous)
    if (past->occupied == occupied && past->position.turn != self->position.turn &&
        memcmp(past->position.pieces, after.pieces, sizeof after.pieces) == 0)
      return (attacks_find(past, target) & point_bit(self->report.action.target)) != 0;
  return FALSE;
}

static guint64
find_repeated_chases(FanqiState *self, int origin)
{
  guint64 chases = 0;

  for (guint64 rest = find_steps(self, origin); rest; rest &= rest - 1)
    if (is_repeated_chase(self, origin, first_point(rest)))
      chases |= point_bit(first_point(rest));
  return chases;
}

static gboolean
can_avoid_chasing(FanqiState *self)
{
  if (self->pool_size > 0)
    return TRUE;

  for (guint64 rest = self->face_up[self->position.turn]; rest; rest &= rest - 1) {
    guint64 reach = fanqi_state_get_reach(self, first_point(rest));

    if (reach && (reach & ~find_repeated_chases(self, first_point(rest))))
      return TRUE;
  }
  return FALSE;
}

/* The steps of the piece on @origin that the rule against chasing forbids. */
static guint64
find_barred_steps(FanqiState *self, int origin)
{
  guint64 chases;

  if (!has_option(self, FANQI_OPTION_NOCHASE) || !self->previous)
    return 0;
  chases = find_repeated_chases(self, origin);
  return chases && can_avoid_chasing(self) ? chases : 0;
}

/**
 * fanqi_state_get_targets:
 * @self: a state
 * @origin: any point
 *
 * Finds where the player to act may step or attack with one piece.
 *
 * Returns: a mask of points
 */
guint64
fanqi_state_get_targets(FanqiState *self, int origin)
{
  if (fanqi_state_check_mover(self, origin) != FANQI_REFUSAL_NONE)
    return 0;
  if (self->position.chain)
    return attacks_find(self, origin);
  return find_moves(self, origin) & ~find_barred_steps(self, origin);
}

static FanqiRefusal
check_step(FanqiState *self, const FanqiAction *action)
{
  if (self->occupied & point_bit(action->target))
    return FANQI_REFUSAL_OCCUPIED;
  if (find_barred_steps(self, action->origin) & point_bit(action->target))
    return FANQI_REFUSAL_CHASE;
  return FANQI_REFUSAL_NONE;
}

/**
 * fanqi_state_check:
 * @self: a state
 * @action: any action
 *
 * Tells whether the player to act may choose an action.
 *
 * Returns: why not, or %FANQI_REFUSAL_NONE if it is legal
 */
FanqiRefusal
fanqi_state_check(FanqiState *self, const FanqiAction *action)
{
  FanqiRefusal refusal;

  if (self->result != FANQI_RESULT_PLAYING)
    return FANQI_REFUSAL_GAME_OVER;

  if (action->kind == FANQI_ACTION_DONE)
    return self->position.chain ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_NO_CHAIN;
  if (self->position.chain && action->kind != FANQI_ACTION_ATTACK)
    return FANQI_REFUSAL_IN_CHAIN;
  if (action->kind == FANQI_ACTION_PASS)
    return state_can_act(self) ? FANQI_REFUSAL_MUST_ACT : FANQI_REFUSAL_NONE;
  if (action->kind == FANQI_ACTION_FLIP) {
    gboolean face_down = point_is_valid(self->variant, action->origin) &&
                         action->target == action->origin &&
                         self->position.pieces[action->origin] == FANQI_FACE_DOWN;
    return face_down ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_NOT_FACE_DOWN;
  }

  refusal = fanqi_state_check_mover(self, action->origin);
  if (refusal == FANQI_REFUSAL_NONE)
    refusal = routes_explain(self, action);
  if (refusal != FANQI_REFUSAL_NONE)
    return refusal;
  return action->kind == FANQI_ACTION_STEP ? check_step(self, action)
                                           : attacks_explain(self, action);
}

gboolean
state_can_act(FanqiState *state)
{
  if (state->pool_size > 0)
    return TRUE;

  for (guint64 rest = state->face_up[state->position.turn]; rest; rest &= rest - 1)
    if (fanqi_state_get_reach(state, first_point(rest)))
      return TRUE;
  return FALSE;
}

/**
 * fanqi_state_fill_actions: (skip)
 * @self: a state
 * @actions: room for [const@STATE_MAX_ACTIONS] actions
 *
 * Lists the legal actions without allocating, by origin and then by target, with `done` last.
 *
 * Returns: how many there are; 0 only in a finished game
 */
int
fanqi_state_fill_actions(FanqiState *self, FanqiAction *actions)
{
  int count = 0;

  if (self->result != FANQI_RESULT_PLAYING)
    return 0;

  for (guint64 origins = self->occupied; origins; origins &= origins - 1) {
    int origin = first_point(origins);

    if (self->position.pieces[origin] == FANQI_FACE_DOWN && !self->position.chain)
      actions[count++] = (FanqiAction){ FANQI_ACTION_FLIP, origin, origin };
    if (!(self->face_up[self->position.turn] & point_bit(origin)))
      continue;

    for (guint64 targets = fanqi_state_get_targets(self, origin); targets; targets &= targets - 1) {
      int target = first_point(targets);
      gboolean empty = self->position.pieces[target] == FANQI_EMPTY;

      actions[count++] =
          (FanqiAction){ empty ? FANQI_ACTION_STEP : FANQI_ACTION_ATTACK, origin, target };
    }
  }

  if (self->position.chain)
    actions[count++] = (FanqiAction){ FANQI_ACTION_DONE, 0, 0 };
  if (count == 0)
    actions[count++] = (FanqiAction){ FANQI_ACTION_PASS, 0, 0 };
  return count;
}

/**
 * fanqi_state_get_actions:
 * @self: a state
 *
 * Lists the legal actions. The list is empty only in a finished game.
 *
 * Returns: (transfer container) (element-type FanqiAction): the actions
 */
GPtrArray *
fanqi_state_get_actions(FanqiState *self)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(self, actions);
  GPtrArray *list = g_ptr_array_new_full(count, (GDestroyNotify)fanqi_action_free);

  for (int i = 0; i < count; i++)
    g_ptr_array_add(list, fanqi_action_copy(&actions[i]));
  return list;
}
