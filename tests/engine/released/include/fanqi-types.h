/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#ifdef __GI_SCANNER__
#define FANQI_API
#else
#define FANQI_API __attribute__((visibility("default")))
#endif

/**
 * FANQI_N_POINTS:
 *
 * The number of points. They are numbered row by row: a1 is 0, b1 is 1 and e5 is 24.
 */
#define FANQI_N_POINTS 25

/**
 * FANQI_N_PIECES:
 *
 * The number of pieces. Red 1 to 10 are pieces 1 to 10, and Black 1 to 10 are pieces 11 to 20.
 */
#define FANQI_N_PIECES 20

/**
 * FANQI_EMPTY:
 *
 * Stands for the piece on a point that has none.
 */
#define FANQI_EMPTY 0

/**
 * FANQI_FACE_DOWN:
 *
 * Stands for a piece that nobody has seen yet.
 */
#define FANQI_FACE_DOWN 21

/**
 * FANQI_BOMB:
 *
 * The number of the bomb, which is also the highest number.
 */
#define FANQI_BOMB 10

/**
 * FANQI_QUIET_LIMIT:
 *
 * The quiet count at which the game ends or, with a piece face down, only flips are allowed.
 */
#define FANQI_QUIET_LIMIT 20

/**
 * FANQI_MAX_ACTIONS:
 *
 * No position has more legal actions than this.
 */
#define FANQI_MAX_ACTIONS 80

/**
 * FanqiPiece:
 *
 * A piece from 1 to [const@N_PIECES], or [const@EMPTY], or [const@FACE_DOWN].
 */
typedef guint8 FanqiPiece;

/**
 * FanqiColor:
 * @FANQI_COLOR_NONE: no colour, or none yet
 * @FANQI_COLOR_RED: Red
 * @FANQI_COLOR_BLACK: Black
 *
 * The colour of a piece or a player.
 */
typedef enum {
  FANQI_COLOR_NONE,
  FANQI_COLOR_RED,
  FANQI_COLOR_BLACK,
} FanqiColor;

/**
 * FanqiResult:
 * @FANQI_RESULT_PLAYING: the game goes on
 * @FANQI_RESULT_RED: Red has won
 * @FANQI_RESULT_BLACK: Black has won
 * @FANQI_RESULT_DRAW: the game is drawn
 *
 * How a position stands under the rules.
 */
typedef enum {
  FANQI_RESULT_PLAYING,
  FANQI_RESULT_RED,
  FANQI_RESULT_BLACK,
  FANQI_RESULT_DRAW,
} FanqiResult;

/**
 * FanqiActionKind:
 * @FANQI_ACTION_PASS: do nothing
 * @FANQI_ACTION_FLIP: turn a face-down piece over
 * @FANQI_ACTION_STEP: move to an empty point
 * @FANQI_ACTION_ATTACK: move onto an enemy
 *
 * The four things that a turn can be.
 */
typedef enum {
  FANQI_ACTION_PASS,
  FANQI_ACTION_FLIP,
  FANQI_ACTION_STEP,
  FANQI_ACTION_ATTACK,
} FanqiActionKind;

/**
 * FanqiClash:
 * @FANQI_CLASH_NONE: the first piece may not attack the second
 * @FANQI_CLASH_CAPTURE: the attacker takes the point
 * @FANQI_CLASH_TRADE: equal numbers remove each other
 * @FANQI_CLASH_BOMB: one is a bomb, and both are removed
 *
 * What happens when one piece attacks another.
 */
typedef enum {
  FANQI_CLASH_NONE,
  FANQI_CLASH_CAPTURE,
  FANQI_CLASH_TRADE,
  FANQI_CLASH_BOMB,
} FanqiClash;

/**
 * FanqiRefusal:
 * @FANQI_REFUSAL_NONE: the action is legal
 * @FANQI_REFUSAL_GAME_OVER: the game has ended
 * @FANQI_REFUSAL_MUST_ACT: a pass, while there is another action
 * @FANQI_REFUSAL_NOT_FACE_DOWN: a flip of a point with no face-down piece
 * @FANQI_REFUSAL_COLORS_OPEN: a move before the colours are decided
 * @FANQI_REFUSAL_NO_PIECE: a move from a point with no face-up piece
 * @FANQI_REFUSAL_NOT_YOURS: a move of an enemy piece
 * @FANQI_REFUSAL_ONLY_FLIPS: a move at the quiet limit
 * @FANQI_REFUSAL_TOO_FAR: no single line joins the two points
 * @FANQI_REFUSAL_OCCUPIED: a step onto a piece
 * @FANQI_REFUSAL_NO_ENEMY: an attack on a point with no face-up enemy
 * @FANQI_REFUSAL_IN_CAMP: an attack on a piece in a camp
 * @FANQI_REFUSAL_STRONGER: an attack on a stronger piece
 *
 * Why an action is not legal.
 */
typedef enum {
  FANQI_REFUSAL_NONE,
  FANQI_REFUSAL_GAME_OVER,
  FANQI_REFUSAL_MUST_ACT,
  FANQI_REFUSAL_NOT_FACE_DOWN,
  FANQI_REFUSAL_COLORS_OPEN,
  FANQI_REFUSAL_NO_PIECE,
  FANQI_REFUSAL_NOT_YOURS,
  FANQI_REFUSAL_ONLY_FLIPS,
  FANQI_REFUSAL_TOO_FAR,
  FANQI_REFUSAL_OCCUPIED,
  FANQI_REFUSAL_NO_ENEMY,
  FANQI_REFUSAL_IN_CAMP,
  FANQI_REFUSAL_STRONGER,
} FanqiRefusal;

/**
 * FanqiError:
 * @FANQI_ERROR_NOTATION: the text is not in Fanqi's notation
 * @FANQI_ERROR_IMPOSSIBLE: the text describes a position that cannot arise
 * @FANQI_ERROR_UNSUPPORTED: the strategy cannot do what was asked
 * @FANQI_ERROR_NO_ACTION: the strategy gave neither an action nor a reason
 *
 * The errors of libfanqi.
 */
typedef enum {
  FANQI_ERROR_NOTATION,
  FANQI_ERROR_IMPOSSIBLE,
  FANQI_ERROR_UNSUPPORTED,
  FANQI_ERROR_NO_ACTION,
} FanqiError;

#define FANQI_ERROR (fanqi_error_quark())

FANQI_API GQuark fanqi_error_quark(void);

FANQI_API FanqiColor fanqi_color_get_other(FanqiColor color);

FANQI_API FanqiPiece fanqi_piece_make(FanqiColor color, int number);
FANQI_API FanqiColor fanqi_piece_get_color(FanqiPiece piece);
FANQI_API int fanqi_piece_get_number(FanqiPiece piece);
FANQI_API FanqiClash fanqi_piece_clash(FanqiPiece attacker, FanqiPiece defender);
FANQI_API char fanqi_piece_to_char(FanqiPiece piece);
FANQI_API int fanqi_piece_from_char(char letter);

FANQI_API gboolean fanqi_point_is_camp(int point);
FANQI_API gboolean fanqi_point_is_adjacent(int point, int other);
FANQI_API guint32 fanqi_point_get_neighbors(int point);
FANQI_API const char *fanqi_point_get_name(int point);

G_END_DECLS
