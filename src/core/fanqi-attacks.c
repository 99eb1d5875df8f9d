/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which piece may attack which, and what comes of it. */

#include "fanqi-private.h"

static FanqiPiece
find_role(FanqiState *self, FanqiColor color, FanqiRole role)
{
  for (int i = 0; i < self->variant->n_kinds; i++)
    if (self->variant->kinds[i].role == role)
      return fanqi_variant_get_piece(self->variant, color, i + 1);
  return FANQI_EMPTY;
}

static gboolean
is_guarded(FanqiState *self, FanqiPiece flag)
{
  return self->living[find_role(self, fanqi_piece_get_color(flag), FANQI_ROLE_MINE)] > 0;
}

/* The highest living number up to the engineer's, or the engineer alone under that option. */
static FanqiPiece
find_weakest(FanqiState *self, FanqiColor color)
{
  FanqiPiece piece = find_role(self, color, FANQI_ROLE_ENGINEER);

  if (piece == FANQI_EMPTY || has_option(self, FANQI_OPTION_ENGINEERS))
    return self->living[piece] > 0 ? piece : FANQI_EMPTY;

  for (int number = fanqi_piece_get_number(piece); number > 0; number--, piece--)
    if (self->living[piece] > 0)
      return piece;
  return FANQI_EMPTY;
}

/**
 * fanqi_state_get_mine_taker:
 * @self: a state
 * @color: Red or Black
 *
 * Tells which of a colour's living pieces may attack a mine now, its bombs aside: the engineer,
 * which survives, or else the number that may be traded for one.
 *
 * Returns: the piece, or [const@EMPTY] if there is none
 */
FanqiPiece
fanqi_state_get_mine_taker(FanqiState *self, FanqiColor color)
{
  return find_weakest(self, color);
}

/**
 * fanqi_state_may_take_flag:
 * @self: a state
 * @piece: a piece
 *
 * Tells whether a piece could attack the enemy's flag now, were the mines gone.
 *
 * Returns: %TRUE if it could
 */
gboolean
fanqi_state_may_take_flag(FanqiState *self, FanqiPiece piece)
{
  FanqiColor color = fanqi_piece_get_color(piece);

  if (color == FANQI_COLOR_NONE || piece_is_immobile(piece))
    return FALSE;
  if (has_option(self, FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS))
    return piece == find_weakest(self, color);
  return fanqi_variant_has_rule(self->variant, FANQI_RULE_FLAG_DECIDES);
}

/**
 * fanqi_state_get_clash:
 * @self: a state
 * @attacker: a piece
 * @defender: a piece
 *
 * Tells what an attack would do under the options and with the pieces that are left, leaving camps
 * and distance aside. A rook is taken to attack a neighbour; [method@State.get_attack_clash] knows
 * a charge.
 *
 * Returns: the outcome; none unless @defender is a face-up enemy that @attacker may attack
 */
FanqiClash
fanqi_state_get_clash(FanqiState *self, FanqiPiece attacker, FanqiPiece defender)
{
  FanqiRole role = fanqi_piece_get_role(defender);

  if (!pieces_are_enemies(attacker, defender) || piece_infos[attacker].game != self->variant->game)
    return FANQI_CLASH_NONE;
  if (get_piece_option(self, attacker) == FANQI_OPTION_DIAGONAL)
    return FANQI_CLASH_CAPTURE;
  if (role == FANQI_ROLE_FLAG &&
      (is_guarded(self, defender) || !fanqi_state_may_take_flag(self, attacker)))
    return FANQI_CLASH_NONE;
  if (role == FANQI_ROLE_MINE && fanqi_piece_get_role(attacker) == FANQI_ROLE_PLAIN &&
      attacker == find_weakest(self, fanqi_piece_get_color(attacker)))
    return FANQI_CLASH_TRADE;
  return fanqi_piece_clash(attacker, defender);
}

static FanqiClash
get_clash_at(FanqiState *self, int origin, int target, FanqiPiece defender)
{
  FanqiPiece attacker = self->position.pieces[origin];

  if (get_piece_option(self, attacker) == FANQI_OPTION_CHARGE &&
      !(self->variant->neighbors[origin] & point_bit(target)) &&
      pieces_are_enemies(attacker, defender))
    return FANQI_CLASH_CAPTURE;
  return fanqi_state_get_clash(self, attacker, defender);
}

/**
 * fanqi_state_get_attack_clash:
 * @self: a state
 * @action: an attack by a piece of either colour, on a point that it can get to
 * @revealed: for a blind attack, the piece that turns up; otherwise ignored
 *
 * Tells what one attack would do.
 *
 * Returns: the outcome; none if the piece may not be taken, so that a blind attack fails
 */
FanqiClash
fanqi_state_get_attack_clash(FanqiState *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiPiece defender = fanqi_state_get_piece(self, action->target);

  g_return_val_if_fail(point_is_valid(self->variant, action->origin), FANQI_CLASH_NONE);

  return get_clash_at(self, action->origin, action->target,
                      defender == FANQI_FACE_DOWN ? revealed : defender);
}

guint64
attacks_select(FanqiState *state, int origin, guint64 routes)
{
  FanqiColor enemy = fanqi_color_get_other(fanqi_piece_get_color(state->position.pieces[origin]));
  guint64 reached = routes & ~state->variant->camps;
  guint64 targets = has_option(state, FANQI_OPTION_BLIND) ? reached & get_face_down(state) : 0;

  for (guint64 rest = reached & state->face_up[enemy]; rest; rest &= rest - 1) {
    int target = first_point(rest);

    if (get_clash_at(state, origin, target, state->position.pieces[target]) != FANQI_CLASH_NONE)
      targets |= point_bit(target);
  }
  return targets;
}

FanqiRefusal
attacks_explain(FanqiState *state, const FanqiAction *action)
{
  FanqiPiece target = state->position.pieces[action->target];

  if (target == FANQI_FACE_DOWN && has_option(state, FANQI_OPTION_BLIND))
    return FANQI_REFUSAL_NONE;
  if (fanqi_piece_get_color(target) != fanqi_color_get_other(state->position.turn))
    return FANQI_REFUSAL_NO_ENEMY;
  if (state->variant->camps & point_bit(action->target))
    return FANQI_REFUSAL_IN_CAMP;
  if (get_clash_at(state, action->origin, action->target, target) != FANQI_CLASH_NONE)
    return FANQI_REFUSAL_NONE;

  switch (fanqi_piece_get_role(target)) {
  case FANQI_ROLE_PAWN:
    return FANQI_REFUSAL_KING_AND_PAWN;
  case FANQI_ROLE_MINE:
    return FANQI_REFUSAL_MINE;
  case FANQI_ROLE_FLAG:
    return is_guarded(state, target) ? FANQI_REFUSAL_FLAG_GUARDED : FANQI_REFUSAL_FLAG_TAKER;
  default:
    return FANQI_REFUSAL_STRONGER;
  }
}
