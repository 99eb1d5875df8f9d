/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which actions are legal, and why the others are not. */

#include "fanqi-private.h"

static int
count_role(FanqiState *self, FanqiColor color, FanqiRole role)
{
  for (int i = 0; i < self->variant->n_kinds; i++)
    if (self->variant->kinds[i].role == role)
      return self->living[fanqi_variant_get_piece(self->variant, color, i + 1)];
  return 0;
}

/* With no engineer left, a colour's highest living number may be traded for a mine. */
static gboolean
stands_in_for_engineer(FanqiState *self, FanqiPiece piece)
{
  if (fanqi_piece_get_role(piece) != FANQI_ROLE_PLAIN ||
      count_role(self, fanqi_piece_get_color(piece), FANQI_ROLE_ENGINEER) > 0)
    return FALSE;

  for (FanqiPiece higher = piece + 1; fanqi_piece_get_role(higher) == FANQI_ROLE_PLAIN; higher++)
    if (self->living[higher] > 0)
      return FALSE;
  return TRUE;
}

/**
 * fanqi_state_get_clash:
 * @self: a state
 * @attacker: a piece
 * @defender: a piece
 *
 * Tells what an attack would do with the pieces that are left, leaving camps and distance aside.
 *
 * Returns: the outcome; none unless @defender is a face-up enemy that @attacker may attack
 *
 * Since: 1.1
 */
FanqiClash
fanqi_state_get_clash(FanqiState *self, FanqiPiece attacker, FanqiPiece defender)
{
  FanqiColor enemy = fanqi_piece_get_color(defender);
  FanqiRole role = fanqi_piece_get_role(defender);

  if (fanqi_piece_get_variant(attacker) != self->variant ||
      fanqi_piece_get_variant(defender) != self->variant ||
      fanqi_piece_get_color(attacker) == enemy)
    return FANQI_CLASH_NONE;
  if (role == FANQI_ROLE_FLAG && count_role(self, enemy, FANQI_ROLE_MINE) > 0)
    return FANQI_CLASH_NONE;
  if (role == FANQI_ROLE_MINE && stands_in_for_engineer(self, attacker))
    return FANQI_CLASH_TRADE;
  return fanqi_piece_clash(attacker, defender);
}

/**
 * fanqi_state_get_reach:
 * @self: a state
 * @origin: a point
 *
 * Finds where a face-up piece could step or attack, were it its turn.
 *
 * Returns: a mask of the empty points and the enemies
 *
 * Since: 1.1
 */
guint64
fanqi_state_get_reach(FanqiState *self, int origin)
{
  FanqiPiece piece = fanqi_state_get_piece(self, origin);
  FanqiColor color = fanqi_piece_get_color(piece);
  guint64 reach, enemies;

  if (color == FANQI_COLOR_NONE || piece_is_immobile(piece))
    return 0;

  reach = routes_find(self, origin, FANQI_ACTION_STEP) & ~self->occupied;
  enemies = routes_find(self, origin, FANQI_ACTION_ATTACK) &
            self->face_up[fanqi_color_get_other(color)] & ~self->variant->camps;
  for (; enemies; enemies &= enemies - 1) {
    int target = first_point(enemies);

    if (fanqi_state_get_clash(self, piece, self->facts.pieces[target]) != FANQI_CLASH_NONE)
      reach |= point_bit(target);
  }
  return reach;
}

/**
 * fanqi_state_get_attackers:
 * @self: a state
 * @target: a point
 *
 * Finds the enemies that could attack a face-up piece, were it their turn.
 *
 * Returns: a mask of their points
 *
 * Since: 1.1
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
 *
 * Since: 1.1
 */
FanqiRefusal
fanqi_state_check_mover(FanqiState *self, int origin)
{
  FanqiPiece piece =
      point_is_valid(self->variant, origin) ? self->facts.pieces[origin] : FANQI_EMPTY;
  FanqiColor color = fanqi_piece_get_color(piece);

  if (self->result != FANQI_RESULT_PLAYING)
    return FANQI_REFUSAL_GAME_OVER;
  if (self->facts.turn == FANQI_COLOR_NONE)
    return FANQI_REFUSAL_COLORS_OPEN;
  if (color == FANQI_COLOR_NONE)
    return FANQI_REFUSAL_NO_PIECE;
  if (color != self->facts.turn)
    return FANQI_REFUSAL_NOT_YOURS;
  if (self->facts.quiet >= self->variant->quiet_limit)
    return FANQI_REFUSAL_ONLY_FLIPS;
  return piece_is_immobile(piece) ? FANQI_REFUSAL_IMMOBILE : FANQI_REFUSAL_NONE;
}

static FanqiRefusal
check_target(FanqiState *self, const FanqiAction *action)
{
  FanqiPiece mover = self->facts.pieces[action->origin];
  FanqiPiece target = self->facts.pieces[action->target];

  if (action->kind == FANQI_ACTION_STEP)
    return target == FANQI_EMPTY ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_OCCUPIED;
  if (fanqi_piece_get_color(target) != fanqi_color_get_other(self->facts.turn))
    return FANQI_REFUSAL_NO_ENEMY;
  if (self->variant->camps & point_bit(action->target))
    return FANQI_REFUSAL_IN_CAMP;
  if (fanqi_state_get_clash(self, mover, target) != FANQI_CLASH_NONE)
    return FANQI_REFUSAL_NONE;

  switch (fanqi_piece_get_role(target)) {
  case FANQI_ROLE_PAWN:
    return FANQI_REFUSAL_KING_AND_PAWN;
  case FANQI_ROLE_MINE:
    return FANQI_REFUSAL_MINE;
  case FANQI_ROLE_FLAG:
    return FANQI_REFUSAL_FLAG_GUARDED;
  default:
    return FANQI_REFUSAL_STRONGER;
  }
}

/**
 * fanqi_state_check:
 * @self: a state
 * @action: any action
 *
 * Tells whether the player to act may choose an action.
 *
 * Returns: why not, or %FANQI_REFUSAL_NONE if it is legal
 *
 * Since: 1.1
 */
FanqiRefusal
fanqi_state_check(FanqiState *self, const FanqiAction *action)
{
  FanqiRefusal refusal;

  if (self->result != FANQI_RESULT_PLAYING)
    return FANQI_REFUSAL_GAME_OVER;

  if (action->kind == FANQI_ACTION_PASS)
    return state_can_act(self) ? FANQI_REFUSAL_MUST_ACT : FANQI_REFUSAL_NONE;
  if (action->kind == FANQI_ACTION_FLIP) {
    gboolean face_down = point_is_valid(self->variant, action->origin) &&
                         action->target == action->origin &&
                         self->facts.pieces[action->origin] == FANQI_FACE_DOWN;
    return face_down ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_NOT_FACE_DOWN;
  }

  refusal = fanqi_state_check_mover(self, action->origin);
  if (refusal == FANQI_REFUSAL_NONE)
    refusal = routes_explain(self, action);
  return refusal == FANQI_REFUSAL_NONE ? check_target(self, action) : refusal;
}

gboolean
state_can_act(FanqiState *state)
{
  if (state->pool_size > 0)
    return TRUE;

  for (guint64 rest = state->face_up[state->facts.turn]; rest; rest &= rest - 1)
    if (fanqi_state_get_reach(state, first_point(rest)))
      return TRUE;
  return FALSE;
}

/**
 * fanqi_state_fill_actions: (skip)
 * @self: a state
 * @actions: room for [const@STATE_MAX_ACTIONS] actions
 *
 * Lists the legal actions without allocating, by origin and then by target.
 *
 * Returns: how many there are; 0 only in a finished game
 *
 * Since: 1.1
 */
int
fanqi_state_fill_actions(FanqiState *self, FanqiAction *actions)
{
  int count = 0;

  if (self->result != FANQI_RESULT_PLAYING)
    return 0;

  for (guint64 origins = self->occupied; origins; origins &= origins - 1) {
    int origin = first_point(origins);

    if (self->facts.pieces[origin] == FANQI_FACE_DOWN)
      actions[count++] = (FanqiAction){ FANQI_ACTION_FLIP, origin, origin };
    if (fanqi_state_check_mover(self, origin) != FANQI_REFUSAL_NONE)
      continue;

    for (guint64 targets = fanqi_state_get_reach(self, origin); targets; targets &= targets - 1) {
      int target = first_point(targets);
      gboolean empty = self->facts.pieces[target] == FANQI_EMPTY;

      actions[count++] =
          (FanqiAction){ empty ? FANQI_ACTION_STEP : FANQI_ACTION_ATTACK, origin, target };
    }
  }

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
 *
 * Since: 1.1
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
