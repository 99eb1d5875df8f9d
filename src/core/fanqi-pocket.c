/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pieces and points of the pocket game, for callers that have no variant at hand. */

#include "fanqi-private.h"

/**
 * fanqi_piece_make:
 * @color: Red or Black
 * @number: 1 to 10
 *
 * Gets the pocket game's piece of a colour and number.
 *
 * Returns: the piece
 */
FanqiPiece
fanqi_piece_make(FanqiColor color, int number)
{
  return fanqi_variant_get_piece(fanqi_variant_get_default(), color, number);
}

/**
 * fanqi_piece_from_char:
 * @letter: a character
 *
 * The reverse of [func@piece_to_char], for the pocket game.
 *
 * Returns: the piece, or -1 if @letter is not one
 */
int
fanqi_piece_from_char(char letter)
{
  return fanqi_variant_piece_from_char(fanqi_variant_get_default(), letter);
}

/**
 * fanqi_point_is_camp:
 * @point: a point
 *
 * Tells whether a point is one of the five camps.
 *
 * Returns: %TRUE for b2, d2, c3, b4 and d4
 */
gboolean
fanqi_point_is_camp(int point)
{
  const FanqiVariant *pocket = fanqi_variant_get_default();

  return point_is_valid(pocket, point) && (pocket->camps & point_bit(point)) != 0;
}

/**
 * fanqi_point_is_adjacent:
 * @point: a point
 * @other: another point
 *
 * Tells whether two points are one step apart.
 *
 * Returns: %TRUE if a line joins them
 */
gboolean
fanqi_point_is_adjacent(int point, int other)
{
  const FanqiVariant *pocket = fanqi_variant_get_default();

  return point_is_valid(pocket, point) && point_is_valid(pocket, other) &&
         (pocket->neighbors[point] & point_bit(other)) != 0;
}

/**
 * fanqi_point_get_neighbors:
 * @point: a point
 *
 * Gets all the points one step away.
 *
 * Returns: a mask with bit N set for each such point N
 */
guint32
fanqi_point_get_neighbors(int point)
{
  return (guint32)fanqi_variant_get_neighbors(fanqi_variant_get_default(), point);
}

/**
 * fanqi_point_get_name:
 * @point: a point
 *
 * Gets the name of a point.
 *
 * Returns: `a1` to `e5`
 */
const char *
fanqi_point_get_name(int point)
{
  return fanqi_variant_get_point_name(fanqi_variant_get_default(), point);
}
