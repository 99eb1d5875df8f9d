/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pieces and points of the pocket game, for callers that have no variant at hand. */

#include "fanqi-private.h"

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
