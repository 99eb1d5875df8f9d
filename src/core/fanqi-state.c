/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

#include <string.h>

/**
 * FanqiState:
 *
 * Everything that both players know, in any variant. It never knows which face-down piece is which.
 *
 * A state never changes, so threads may share one. [method@State.play] makes the next.
 */
G_DEFINE_BOXED_TYPE(FanqiState, fanqi_state, fanqi_state_ref, fanqi_state_unref)

/**
 * fanqi_state_ref:
 * @self: a state
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
FanqiState *
fanqi_state_ref(FanqiState *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear_state(gpointer data)
{
  FanqiState *self = data;

  g_clear_pointer(&self->parent, fanqi_state_unref);
}

/**
 * fanqi_state_unref:
 * @self: (transfer full): a state
 *
 * Drops a reference.
 */
void
fanqi_state_unref(FanqiState *self)
{
  g_atomic_rc_box_release_full(self, clear_state);
}

/**
 * fanqi_state_equal:
 * @self: a state
 * @other: another state
 *
 * Compares two states, leaving aside how they came about.
 *
 * Returns: %TRUE if [method@State.to_string] gives the same for both
 */
gboolean
fanqi_state_equal(FanqiState *self, FanqiState *other)
{
  return self->variant == other->variant &&
         memcmp(&self->position, &other->position, sizeof self->position) == 0;
}

/**
 * fanqi_state_get_variant:
 * @self: a state
 *
 * Gets the game that is being played.
 *
 * Returns: (transfer none): the variant
 */
const FanqiVariant *
fanqi_state_get_variant(FanqiState *self)
{
  return self->variant;
}

/**
 * fanqi_state_get_piece:
 * @self: a state
 * @point: a point
 *
 * Gets what is on a point.
 *
 * Returns: a piece, [const@EMPTY] or [const@FACE_DOWN]
 */
FanqiPiece
fanqi_state_get_piece(FanqiState *self, int point)
{
  g_return_val_if_fail(point_is_valid(self->variant, point), FANQI_EMPTY);

  return self->position.pieces[point];
}

/**
 * fanqi_state_find_piece:
 * @self: a state
 * @piece: a piece, [const@EMPTY] or [const@FACE_DOWN]
 *
 * Finds the points that show @piece.
 *
 * Returns: a mask with bit N set for each such point N
 */
guint64
fanqi_state_find_piece(FanqiState *self, FanqiPiece piece)
{
  guint64 points = 0;

  for (int point = 0; point_is_valid(self->variant, point); point++)
    if (self->position.pieces[point] == piece)
      points |= point_bit(point);
  return points;
}

/**
 * fanqi_state_count_in_pool:
 * @self: a state
 * @piece: a piece
 *
 * Counts the copies of a piece that are face down.
 *
 * Returns: the count
 */
int
fanqi_state_count_in_pool(FanqiState *self, FanqiPiece piece)
{
  return piece < FANQI_N_PIECE_VALUES ? self->position.pool[piece] : 0;
}

/**
 * fanqi_state_count_living:
 * @self: a state
 * @piece: a piece
 *
 * Counts the copies of a piece that are on the board, face up or face down.
 *
 * Returns: the count
 */
int
fanqi_state_count_living(FanqiState *self, FanqiPiece piece)
{
  return piece < FANQI_N_PIECE_VALUES ? self->living[piece] : 0;
}

/**
 * fanqi_state_count_pieces:
 * @self: a state
 * @color: Red or Black
 *
 * Counts the pieces that a colour has left, face up or face down.
 *
 * Returns: the count
 */
int
fanqi_state_count_pieces(FanqiState *self, FanqiColor color)
{
  const guint8 *living;
  int count = 0;

  g_return_val_if_fail(color != FANQI_COLOR_NONE, 0);

  living = &self->living[fanqi_variant_get_piece(self->variant, color, 1)];
  for (int kind = 0; kind < self->variant->n_kinds; kind++)
    count += living[kind];
  return count;
}

/**
 * fanqi_state_get_pool_size:
 * @self: a state
 *
 * Counts the face-down pieces.
 *
 * Returns: the count
 */
int
fanqi_state_get_pool_size(FanqiState *self)
{
  return self->pool_size;
}

/**
 * fanqi_state_get_pool_piece:
 * @self: a state
 * @index: from 0 to below [method@State.get_pool_size]
 *
 * Gets one face-down piece, in the order of the notation. Twins each have an index, so a uniform
 * index is a fair flip.
 *
 * Returns: the piece
 */
FanqiPiece
fanqi_state_get_pool_piece(FanqiState *self, int index)
{
  int piece = self->variant->first_piece;

  g_return_val_if_fail(index >= 0 && index < self->pool_size, FANQI_EMPTY);

  for (; index >= self->position.pool[piece]; piece++)
    index -= self->position.pool[piece];
  return (FanqiPiece)piece;
}

/**
 * fanqi_state_get_turn:
 * @self: a state
 *
 * Gets the colour to act.
 *
 * Returns: the colour; none while the colours are open
 */
FanqiColor
fanqi_state_get_turn(FanqiState *self)
{
  return self->position.turn;
}

/**
 * fanqi_state_is_mid_turn:
 * @self: a state
 *
 * Tells who acts next: the player who made the last action, or the other. Unlike
 * [method@State.get_turn], it also answers while the colours are open.
 *
 * Returns: %TRUE if the same player acts again
 */
gboolean
fanqi_state_is_mid_turn(FanqiState *self)
{
  return self->position.chain != 0;
}

/**
 * fanqi_state_get_chain:
 * @self: a state
 *
 * Finds the piece that has just captured and may attack again.
 *
 * Returns: its point, or -1 outside a chain
 */
int
fanqi_state_get_chain(FanqiState *self)
{
  return self->position.chain - 1;
}

/**
 * fanqi_state_get_last_flip:
 * @self: a state
 * @of_actor: %TRUE for the player to act, %FALSE for the other
 *
 * Gets the colour that a player takes by flipping it once more.
 *
 * Returns: the colour last flipped; none before a first flip, and once the colours are decided
 */
FanqiColor
fanqi_state_get_last_flip(FanqiState *self, gboolean of_actor)
{
  return self->position.last_flips[of_actor ? 0 : 1];
}

/**
 * fanqi_state_get_quiet:
 * @self: a state
 *
 * Gets the number of turns since the last flip or attack.
 *
 * Returns: from 0 to [method@Variant.get_quiet_limit]
 */
int
fanqi_state_get_quiet(FanqiState *self)
{
  return self->position.quiet;
}

/**
 * fanqi_state_count_occurrences:
 * @self: a state
 *
 * Counts how often this board has stood with this colour to act.
 *
 * Returns: 1 or more; always 1 in the pocket game
 */
int
fanqi_state_count_occurrences(FanqiState *self)
{
  return self->occurrences;
}

/**
 * fanqi_state_get_parent:
 * @self: a state
 *
 * Gets the state before the action that led here. The pocket game keeps none, nor does a pass.
 *
 * Returns: (transfer none) (nullable): the state
 */
FanqiState *
fanqi_state_get_parent(FanqiState *self)
{
  return self->parent;
}

/**
 * fanqi_state_get_previous:
 * @self: a state
 *
 * Gets the parent if a step led here, so following it gives the states that can recur.
 *
 * Returns: (transfer none) (nullable): the state
 */
FanqiState *
fanqi_state_get_previous(FanqiState *self)
{
  return self->previous;
}

/**
 * fanqi_state_get_report:
 * @self: a state
 *
 * Tells what the action that led here did.
 *
 * Returns: (transfer none) (nullable): the report, unless the state was not made by an action
 */
const FanqiReport *
fanqi_state_get_report(FanqiState *self)
{
  return self->has_report ? &self->report : NULL;
}

/**
 * fanqi_state_get_result:
 * @self: a state
 *
 * Tells whether the game has ended, and who won.
 *
 * Returns: the result
 */
FanqiResult
fanqi_state_get_result(FanqiState *self)
{
  return self->result;
}

/**
 * fanqi_state_get_cause:
 * @self: a state
 *
 * Tells which rule ended the game.
 *
 * Returns: the cause
 */
FanqiCause
fanqi_state_get_cause(FanqiState *self)
{
  return self->cause;
}
