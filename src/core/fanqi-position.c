/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

#include <string.h>

/* The size is part of the ABI, and comparing bytes needs there to be no padding. */
G_STATIC_ASSERT(sizeof(FanqiPosition) == 36);

G_DEFINE_BOXED_TYPE(FanqiPosition, fanqi_position, fanqi_position_copy, fanqi_position_free)

/**
 * fanqi_position_init:
 * @self: a position
 *
 * Sets up the start of a game.
 */
void
fanqi_position_init(FanqiPosition *self)
{
  *self = (FanqiPosition){ 0 };
  for (int point = 0; point < FANQI_N_POINTS; point++)
    self->pieces[point] = fanqi_point_is_camp(point) ? FANQI_EMPTY : FANQI_FACE_DOWN;
  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++)
    self->pool |= pool_bit(piece);
}

/**
 * fanqi_position_copy:
 * @self: a position
 *
 * Copies a position to the heap.
 *
 * Returns: (transfer full): the copy
 */
FanqiPosition *
fanqi_position_copy(const FanqiPosition *self)
{
  return g_memdup2(self, sizeof *self);
}

/**
 * fanqi_position_free:
 * @self: (transfer full): a position on the heap
 *
 * Frees a position.
 */
void
fanqi_position_free(FanqiPosition *self)
{
  g_free(self);
}

/**
 * fanqi_position_equal:
 * @self: a position
 * @other: another position
 *
 * Compares two positions.
 *
 * Returns: %TRUE if their notation is the same
 */
gboolean
fanqi_position_equal(const FanqiPosition *self, const FanqiPosition *other)
{
  return memcmp(self, other, sizeof *self) == 0;
}

/**
 * fanqi_position_get_piece:
 * @self: a position
 * @point: a point
 *
 * Gets what is on a point.
 *
 * Returns: a piece, [const@EMPTY] or [const@FACE_DOWN]
 */
FanqiPiece
fanqi_position_get_piece(const FanqiPosition *self, int point)
{
  g_return_val_if_fail(point_is_valid(point), FANQI_EMPTY);

  return self->pieces[point];
}

/**
 * fanqi_position_find_piece:
 * @self: a position
 * @piece: a piece
 *
 * Finds a face-up piece.
 *
 * Returns: its point, or -1 if it is face down or lost
 */
int
fanqi_position_find_piece(const FanqiPosition *self, FanqiPiece piece)
{
  const guint8 *found = memchr(self->pieces, piece, sizeof self->pieces);

  return found && piece_is_face_up(piece) ? (int)(found - self->pieces) : -1;
}

/**
 * fanqi_position_is_in_pool:
 * @self: a position
 * @piece: a piece
 *
 * Tells whether a flip could turn up a piece.
 *
 * Returns: %TRUE if @piece is still face down
 */
gboolean
fanqi_position_is_in_pool(const FanqiPosition *self, FanqiPiece piece)
{
  return piece_is_face_up(piece) && (self->pool & pool_bit(piece)) != 0;
}

/**
 * fanqi_position_get_pool_size:
 * @self: a position
 *
 * Counts the face-down pieces.
 *
 * Returns: 0 to 20
 */
int
fanqi_position_get_pool_size(const FanqiPosition *self)
{
  return __builtin_popcount(self->pool);
}

/**
 * fanqi_position_count_pieces:
 * @self: a position
 * @color: Red or Black
 *
 * Counts the pieces that a colour has left, face up or face down.
 *
 * Returns: 0 to 10
 */
int
fanqi_position_count_pieces(const FanqiPosition *self, FanqiColor color)
{
  guint32 alive = self->pool;

  g_return_val_if_fail(color != FANQI_COLOR_NONE, 0);

  for (int point = 0; point < FANQI_N_POINTS; point++)
    alive |= pool_bit(self->pieces[point]);
  return __builtin_popcount(alive >> fanqi_piece_make(color, 1) & ((1U << FANQI_BOMB) - 1));
}

/**
 * fanqi_position_get_turn:
 * @self: a position
 *
 * Gets the colour to act.
 *
 * Returns: the colour; none while the colours are open
 */
FanqiColor
fanqi_position_get_turn(const FanqiPosition *self)
{
  return self->turn;
}

/**
 * fanqi_position_get_last_flip:
 * @self: a position
 * @of_actor: %TRUE for the player to act, %FALSE for the other
 *
 * Gets the colour that a player takes by flipping it once more.
 *
 * Returns: the colour last flipped; none before a first flip, and once the colours are decided
 */
FanqiColor
fanqi_position_get_last_flip(const FanqiPosition *self, gboolean of_actor)
{
  return self->last_flips[of_actor ? 0 : 1];
}

/**
 * fanqi_position_get_quiet:
 * @self: a position
 *
 * Gets the number of turns since the last flip or attack.
 *
 * Returns: 0 to [const@QUIET_LIMIT]
 */
int
fanqi_position_get_quiet(const FanqiPosition *self)
{
  return self->quiet;
}
