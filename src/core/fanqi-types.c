/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * fanqi_error_quark:
 *
 * Gets the domain of [error@Error].
 *
 * Returns: the error domain
 */
G_DEFINE_QUARK(fanqi - error - quark, fanqi_error)

/**
 * fanqi_color_get_other:
 * @color: a colour
 *
 * Gets the enemy's colour.
 *
 * Returns: Black for Red, Red for Black, and none for none
 */
FanqiColor
fanqi_color_get_other(FanqiColor color)
{
  if (color == FANQI_COLOR_NONE)
    return FANQI_COLOR_NONE;
  return color == FANQI_COLOR_RED ? FANQI_COLOR_BLACK : FANQI_COLOR_RED;
}
