/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

#include <string.h>

static const char piece_letters[] = ".ABCDEFGHIJabcdefghij?";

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

/**
 * fanqi_piece_make:
 * @color: Red or Black
 * @number: 1 to 10
 *
 * Gets the piece of a colour and number.
 *
 * Returns: the piece
 */
FanqiPiece
fanqi_piece_make(FanqiColor color, int number)
{
  g_return_val_if_fail(color != FANQI_COLOR_NONE, FANQI_EMPTY);
  g_return_val_if_fail(number >= 1 && number <= FANQI_BOMB, FANQI_EMPTY);

  return (FanqiPiece)(color == FANQI_COLOR_RED ? number : FANQI_BOMB + number);
}

/**
 * fanqi_piece_get_color:
 * @piece: a piece
 *
 * Gets the colour that a piece shows.
 *
 * Returns: the colour; none for an empty point or a face-down piece
 */
FanqiColor
fanqi_piece_get_color(FanqiPiece piece)
{
  if (!piece_is_face_up(piece))
    return FANQI_COLOR_NONE;
  return piece <= FANQI_BOMB ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
}

/**
 * fanqi_piece_get_number:
 * @piece: a piece
 *
 * Gets the number that a piece shows.
 *
 * Returns: 1 to 10; 0 for an empty point or a face-down piece
 */
int
fanqi_piece_get_number(FanqiPiece piece)
{
  return piece_is_face_up(piece) ? (piece - 1) % FANQI_BOMB + 1 : 0;
}

/**
 * fanqi_piece_clash:
 * @attacker: a piece
 * @defender: a piece
 *
 * Tells what an attack would do, leaving camps and distance aside.
 *
 * Returns: the outcome; none unless @defender is a face-up enemy that @attacker may attack
 */
FanqiClash
fanqi_piece_clash(FanqiPiece attacker, FanqiPiece defender)
{
  int attack = fanqi_piece_get_number(attacker);
  int defence = fanqi_piece_get_number(defender);

  if (attack == 0 || defence == 0 ||
      fanqi_piece_get_color(attacker) == fanqi_piece_get_color(defender))
    return FANQI_CLASH_NONE;
  if (attack == FANQI_BOMB || defence == FANQI_BOMB)
    return FANQI_CLASH_BOMB;
  if (attack == defence)
    return FANQI_CLASH_TRADE;
  return attack < defence ? FANQI_CLASH_CAPTURE : FANQI_CLASH_NONE;
}

/**
 * fanqi_piece_to_char:
 * @piece: a piece
 *
 * Gets the letter of a piece in a position's notation.
 *
 * Returns: `A` to `J`, `a` to `j`, `?` or `.`
 */
char
fanqi_piece_to_char(FanqiPiece piece)
{
  g_return_val_if_fail(piece <= FANQI_FACE_DOWN, '.');

  return piece_letters[piece];
}

/**
 * fanqi_piece_from_char:
 * @letter: a character
 *
 * The reverse of [func@piece_to_char].
 *
 * Returns: the piece, or -1 if @letter is not one
 */
int
fanqi_piece_from_char(char letter)
{
  const char *found = letter ? strchr(piece_letters, letter) : NULL;

  return found ? (int)(found - piece_letters) : -1;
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
  return point == 6 || point == 8 || point == 12 || point == 16 || point == 18;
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
  int columns = ABS(point % BOARD_SIDE - other % BOARD_SIDE);
  int rows = ABS(point / BOARD_SIDE - other / BOARD_SIDE);

  if (!point_is_valid(point) || !point_is_valid(other))
    return FALSE;
  if (columns == 1 && rows == 1)
    return fanqi_point_is_camp(point) || fanqi_point_is_camp(other);
  return columns + rows == 1;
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
  static guint32 masks[FANQI_N_POINTS];
  static gsize ready;

  g_return_val_if_fail(point_is_valid(point), 0);

  if (g_once_init_enter(&ready)) {
    for (int from = 0; from < FANQI_N_POINTS; from++)
      for (int to = 0; to < FANQI_N_POINTS; to++)
        masks[from] |= (guint32)fanqi_point_is_adjacent(from, to) << to;
    g_once_init_leave(&ready, 1);
  }
  return masks[point];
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
  static const char names[FANQI_N_POINTS][3] = {
    "a1", "b1", "c1", "d1", "e1", "a2", "b2", "c2", "d2", "e2", "a3", "b3", "c3",
    "d3", "e3", "a4", "b4", "c4", "d4", "e4", "a5", "b5", "c5", "d5", "e5",
  };

  g_return_val_if_fail(point_is_valid(point), "");

  return names[point];
}
