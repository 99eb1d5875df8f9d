/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * fanqi_position_get_result:
 * @self: a position
 *
 * Tells whether the game has ended, and how.
 *
 * Returns: the result
 */
FanqiResult
fanqi_position_get_result(const FanqiPosition *self)
{
  int red, black;

  if (self->pool != 0)
    return FANQI_RESULT_PLAYING;

  red = fanqi_position_count_pieces(self, FANQI_COLOR_RED);
  black = fanqi_position_count_pieces(self, FANQI_COLOR_BLACK);
  if (red > 0 && black > 0 && self->quiet < FANQI_QUIET_LIMIT)
    return FANQI_RESULT_PLAYING;
  if (red == black)
    return FANQI_RESULT_DRAW;
  return red > black ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;
}

static FanqiRefusal
check_mover(const FanqiPosition *self, int origin)
{
  if (self->turn == FANQI_COLOR_NONE)
    return FANQI_REFUSAL_COLORS_OPEN;
  if (!point_is_valid(origin) || !piece_is_face_up(self->pieces[origin]))
    return FANQI_REFUSAL_NO_PIECE;
  if (fanqi_piece_get_color(self->pieces[origin]) != self->turn)
    return FANQI_REFUSAL_NOT_YOURS;
  if (self->quiet >= FANQI_QUIET_LIMIT)
    return FANQI_REFUSAL_ONLY_FLIPS;
  return FANQI_REFUSAL_NONE;
}

static FanqiRefusal
check_target(const FanqiPosition *self, const FanqiAction *action)
{
  FanqiPiece target = self->pieces[action->target];

  if (action->kind == FANQI_ACTION_STEP)
    return target == FANQI_EMPTY ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_OCCUPIED;
  if (fanqi_piece_get_color(target) != fanqi_color_get_other(self->turn))
    return FANQI_REFUSAL_NO_ENEMY;
  if (fanqi_point_is_camp(action->target))
    return FANQI_REFUSAL_IN_CAMP;
  if (fanqi_piece_clash(self->pieces[action->origin], target) == FANQI_CLASH_NONE)
    return FANQI_REFUSAL_STRONGER;
  return FANQI_REFUSAL_NONE;
}

/**
 * fanqi_position_check:
 * @self: a position
 * @action: any action
 *
 * Tells whether the player to act may choose an action.
 *
 * Returns: why not, or %FANQI_REFUSAL_NONE if it is legal
 */
FanqiRefusal
fanqi_position_check(const FanqiPosition *self, const FanqiAction *action)
{
  FanqiAction legal[FANQI_MAX_ACTIONS];
  FanqiRefusal refusal;

  if (fanqi_position_get_result(self) != FANQI_RESULT_PLAYING)
    return FANQI_REFUSAL_GAME_OVER;

  if (action->kind == FANQI_ACTION_PASS) {
    fanqi_position_fill_actions(self, legal);
    return legal[0].kind == FANQI_ACTION_PASS ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_MUST_ACT;
  }
  if (action->kind == FANQI_ACTION_FLIP) {
    gboolean face_down = point_is_valid(action->origin) && action->target == action->origin &&
                         self->pieces[action->origin] == FANQI_FACE_DOWN;
    return face_down ? FANQI_REFUSAL_NONE : FANQI_REFUSAL_NOT_FACE_DOWN;
  }

  refusal = check_mover(self, action->origin);
  if (refusal != FANQI_REFUSAL_NONE)
    return refusal;
  if (!fanqi_point_is_adjacent(action->origin, action->target))
    return FANQI_REFUSAL_TOO_FAR;
  return check_target(self, action);
}

/**
 * fanqi_position_fill_actions: (skip)
 * @self: a position
 * @actions: room for [const@MAX_ACTIONS] actions
 *
 * Lists the legal actions without allocating.
 *
 * Returns: how many there are; 0 only in a finished game
 */
int
fanqi_position_fill_actions(const FanqiPosition *self, FanqiAction *actions)
{
  int count = 0;

  if (fanqi_position_get_result(self) != FANQI_RESULT_PLAYING)
    return 0;

  for (int origin = 0; origin < FANQI_N_POINTS; origin++) {
    if (self->pieces[origin] == FANQI_FACE_DOWN)
      actions[count++] = (FanqiAction){ FANQI_ACTION_FLIP, origin, origin };
    if (check_mover(self, origin) != FANQI_REFUSAL_NONE)
      continue;

    for (guint32 rest = fanqi_point_get_neighbors(origin); rest != 0; rest &= rest - 1) {
      int target = __builtin_ctz(rest);
      gboolean empty = self->pieces[target] == FANQI_EMPTY;
      FanqiAction action = { empty ? FANQI_ACTION_STEP : FANQI_ACTION_ATTACK, origin, target };

      if (check_target(self, &action) == FANQI_REFUSAL_NONE)
        actions[count++] = action;
    }
  }

  if (count == 0)
    actions[count++] = (FanqiAction){ FANQI_ACTION_PASS, 0, 0 };
  return count;
}

/**
 * fanqi_position_get_actions:
 * @self: a position
 *
 * Lists the legal actions. The list is empty only in a finished game.
 *
 * Returns: (transfer container) (element-type FanqiAction): the actions
 */
GPtrArray *
fanqi_position_get_actions(const FanqiPosition *self)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(self, actions);
  GPtrArray *list = g_ptr_array_new_full(count, (GDestroyNotify)fanqi_action_free);

  for (int i = 0; i < count; i++)
    g_ptr_array_add(list, fanqi_action_copy(&actions[i]));
  return list;
}

static void
flip(FanqiPosition *self, int point, FanqiPiece revealed)
{
  FanqiColor color = fanqi_piece_get_color(revealed);

  self->pieces[point] = revealed;
  self->pool &= ~pool_bit(revealed);

  if (self->turn != FANQI_COLOR_NONE)
    return;
  if (self->last_flips[0] == color || self->pool == 0) {
    self->turn = color;
    self->last_flips[0] = self->last_flips[1] = FANQI_COLOR_NONE;
  } else {
    self->last_flips[0] = color;
  }
}

static void
move(FanqiPosition *self, const FanqiAction *action)
{
  FanqiPiece mover = self->pieces[action->origin];
  FanqiClash clash = fanqi_piece_clash(mover, self->pieces[action->target]);
  gboolean both_fall = clash == FANQI_CLASH_TRADE || clash == FANQI_CLASH_BOMB;

  self->pieces[action->origin] = FANQI_EMPTY;
  self->pieces[action->target] = both_fall ? FANQI_EMPTY : mover;
}

static void
end_turn(FanqiPosition *self, gboolean quiet)
{
  guint8 own_flip = self->last_flips[0];

  self->last_flips[0] = self->last_flips[1];
  self->last_flips[1] = own_flip;
  self->turn = fanqi_color_get_other(self->turn);
  self->quiet = quiet ? MIN(self->quiet + 1, FANQI_QUIET_LIMIT) : 0;
}

/**
 * fanqi_position_play:
 * @self: a position
 * @action: a legal action, or a pass for a turn lost on time
 * @revealed: for a flip, the piece of the pool that comes up; otherwise ignored
 *
 * Plays one turn.
 */
void
fanqi_position_play(FanqiPosition *self, const FanqiAction *action, FanqiPiece revealed)
{
  g_return_if_fail(action->kind == FANQI_ACTION_PASS ||
                   fanqi_position_check(self, action) == FANQI_REFUSAL_NONE);
  g_return_if_fail(action->kind != FANQI_ACTION_FLIP || fanqi_position_is_in_pool(self, revealed));

  if (action->kind == FANQI_ACTION_FLIP)
    flip(self, action->origin, revealed);
  else if (action->kind != FANQI_ACTION_PASS)
    move(self, action);
  end_turn(self, action->kind == FANQI_ACTION_STEP || action->kind == FANQI_ACTION_PASS);
}
