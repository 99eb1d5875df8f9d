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
 * FANQI_MAX_POINTS:
 *
 * No variant has more points than this, so a set of points is a 64-bit mask.
 */
#define FANQI_MAX_POINTS 64

/**
 * FANQI_STATE_MAX_ACTIONS:
 *
 * No [struct@State] has more legal actions than this.
 */
#define FANQI_STATE_MAX_ACTIONS 448

/**
 * FANQI_N_PIECE_VALUES:
 *
 * Every [alias@Piece] is below this, so it can index an array.
 */
#define FANQI_N_PIECE_VALUES 64

/**
 * FANQI_MAX_KINDS:
 *
 * No game has more kinds of piece in a colour than this.
 */
#define FANQI_MAX_KINDS 12

/**
 * FANQI_N_GAMES:
 *
 * The number of values of [enum@GameKind].
 */
#define FANQI_N_GAMES 3

/**
 * FANQI_MIN_QUIET_LIMIT:
 *
 * The lowest limit that the option `quiet` can set.
 */
#define FANQI_MIN_QUIET_LIMIT 20

/**
 * FANQI_MAX_QUIET_LIMIT:
 *
 * The highest limit that the option `quiet` can set.
 */
#define FANQI_MAX_QUIET_LIMIT 180

/**
 * FanqiGameKind:
 * @FANQI_GAME_POCKET: the pocket game
 * @FANQI_GAME_BANQI: Banqi
 * @FANQI_GAME_JUNQI: Junqi
 *
 * A board and a set of pieces.
 */
typedef enum {
  FANQI_GAME_POCKET,
  FANQI_GAME_BANQI,
  FANQI_GAME_JUNQI,
} FanqiGameKind;

/**
 * FanqiOption:
 * @FANQI_OPTION_CHAIN: a piece that has captured may attack again in the same turn
 * @FANQI_OPTION_BLIND: a face-down piece may be attacked
 * @FANQI_OPTION_FATAL: a blind attacker is removed if it meets an enemy that it cannot take
 * @FANQI_OPTION_CHARGE: a rook takes any rank from a distance
 * @FANQI_OPTION_DIAGONAL: a knight moves diagonally, and takes any rank
 * @FANQI_OPTION_WEAKFLAG: only a colour's highest living number may attack the flag
 * @FANQI_OPTION_ENGINEERS: only an engineer may attack the flag, and no number trades for a mine
 * @FANQI_OPTION_NOCHASE: a chase may not bring back an earlier board
 * @FANQI_OPTION_REPEATS: a repeated board is no draw
 * @FANQI_OPTION_QUIET: the quiet limit is not the game's own
 *
 * The house rules, in the order in which they are written.
 */
typedef enum /*< flags >*/ {
  FANQI_OPTION_CHAIN = 1 << 0,
  FANQI_OPTION_BLIND = 1 << 1,
  FANQI_OPTION_FATAL = 1 << 2,
  FANQI_OPTION_CHARGE = 1 << 3,
  FANQI_OPTION_DIAGONAL = 1 << 4,
  FANQI_OPTION_WEAKFLAG = 1 << 5,
  FANQI_OPTION_ENGINEERS = 1 << 6,
  FANQI_OPTION_NOCHASE = 1 << 7,
  FANQI_OPTION_REPEATS = 1 << 8,
  FANQI_OPTION_QUIET = 1 << 9,
} FanqiOption;

/**
 * FANQI_N_OPTIONS:
 *
 * The number of options. Option N is `1 << N`.
 */
#define FANQI_N_OPTIONS 10

/**
 * FanqiPiece:
 *
 * A kind of piece in one colour and one game, or [const@EMPTY], or [const@FACE_DOWN].
 *
 * Twins have the same value, and no two games share one. [method@Variant.get_piece] gives them.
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
 * FanqiRole:
 * @FANQI_ROLE_PLAIN: has only its rank
 * @FANQI_ROLE_BOMB: trades with any piece
 * @FANQI_ROLE_KING: cannot take a pawn
 * @FANQI_ROLE_PAWN: takes the king
 * @FANQI_ROLE_CANNON: attacks by jumping one piece
 * @FANQI_ROLE_ENGINEER: turns corners on the railways, and takes mines
 * @FANQI_ROLE_MINE: never moves, and guards the flag
 * @FANQI_ROLE_FLAG: never moves, and its loss is the game's
 *
 * What is special about a piece.
 */
typedef enum {
  FANQI_ROLE_PLAIN,
  FANQI_ROLE_BOMB,
  FANQI_ROLE_KING,
  FANQI_ROLE_PAWN,
  FANQI_ROLE_CANNON,
  FANQI_ROLE_ENGINEER,
  FANQI_ROLE_MINE,
  FANQI_ROLE_FLAG,
} FanqiRole;

/**
 * FanqiRule:
 * @FANQI_RULE_FIRST_FLIP_DECIDES: the first flip gives a colour; otherwise two alike in a row do
 * @FANQI_RULE_EQUALS_TRADE: equal ranks remove each other; otherwise the attacker survives
 * @FANQI_RULE_PASSING: a player with no action or no time passes; otherwise that player loses
 * @FANQI_RULE_COUNT_DECIDES: the game lasts until every piece is face up, and at the quiet limit
 *   the colour with more pieces wins; otherwise the limit is a draw
 * @FANQI_RULE_REPETITION: the third occurrence of a position is a draw
 * @FANQI_RULE_FLAG_DECIDES: a colour loses with its flag; otherwise with its last piece
 *
 * The ways in which the games differ, their boards and pieces aside.
 */
typedef enum {
  FANQI_RULE_FIRST_FLIP_DECIDES,
  FANQI_RULE_EQUALS_TRADE,
  FANQI_RULE_PASSING,
  FANQI_RULE_COUNT_DECIDES,
  FANQI_RULE_REPETITION,
  FANQI_RULE_FLAG_DECIDES,
} FanqiRule;

/**
 * FanqiCause:
 * @FANQI_CAUSE_NONE: the game goes on
 * @FANQI_CAUSE_WIPE_OUT: a colour has no pieces
 * @FANQI_CAUSE_FLAG: a colour has lost its flag
 * @FANQI_CAUSE_NO_ACTION: the player to act has no legal action
 * @FANQI_CAUSE_QUIET: the quiet count reached its limit
 * @FANQI_CAUSE_REPETITION: a position occurred for the third time
 *
 * The rule that ended a game.
 */
typedef enum {
  FANQI_CAUSE_NONE,
  FANQI_CAUSE_WIPE_OUT,
  FANQI_CAUSE_FLAG,
  FANQI_CAUSE_NO_ACTION,
  FANQI_CAUSE_QUIET,
  FANQI_CAUSE_REPETITION,
} FanqiCause;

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
 * @FANQI_ACTION_ATTACK: move onto an enemy or, in a blind attack, onto a face-down piece
 * @FANQI_ACTION_DONE: end a chain of captures
 *
 * What a player can do.
 */
typedef enum {
  FANQI_ACTION_PASS,
  FANQI_ACTION_FLIP,
  FANQI_ACTION_STEP,
  FANQI_ACTION_ATTACK,
  FANQI_ACTION_DONE,
} FanqiActionKind;

/**
 * FanqiClash:
 * @FANQI_CLASH_NONE: the first piece may not attack the second
 * @FANQI_CLASH_CAPTURE: the attacker takes the point
 * @FANQI_CLASH_TRADE: the two remove each other, as equal numbers do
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
 * FanqiMiss:
 * @FANQI_MISS_NONE: the action was no blind attack, or it succeeded
 * @FANQI_MISS_OWN_PIECE: a piece of the attacker's colour turned up, and nothing moved
 * @FANQI_MISS_TOO_STRONG: an enemy that the attack cannot take turned up, and nothing moved
 * @FANQI_MISS_FATAL: the same, and the attacker was removed
 *
 * Why a blind attack failed.
 */
typedef enum {
  FANQI_MISS_NONE,
  FANQI_MISS_OWN_PIECE,
  FANQI_MISS_TOO_STRONG,
  FANQI_MISS_FATAL,
} FanqiMiss;

/**
 * FanqiRefusal:
 * @FANQI_REFUSAL_NONE: the action is legal
 * @FANQI_REFUSAL_GAME_OVER: the game has ended
 * @FANQI_REFUSAL_MUST_ACT: a pass, while there is another action or in a game without passes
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
 * @FANQI_REFUSAL_NEEDS_SCREEN: a cannon's attack that does not jump exactly one piece
 * @FANQI_REFUSAL_KING_AND_PAWN: the king's attack on a pawn
 * @FANQI_REFUSAL_IMMOBILE: a move of a mine or a flag
 * @FANQI_REFUSAL_CORNER: a corner of the railway, which only an engineer turns
 * @FANQI_REFUSAL_BLOCKED: a piece stands in the way on the railway, or of a rook's charge
 * @FANQI_REFUSAL_MINE: an attack on a mine by a piece that may not clear it
 * @FANQI_REFUSAL_FLAG_GUARDED: an attack on a flag whose colour still has a mine
 * @FANQI_REFUSAL_FLAG_TAKER: an attack on the flag by a piece that the options do not let take it
 * @FANQI_REFUSAL_IN_CHAIN: in a chain, anything but that piece's attack or `done`
 * @FANQI_REFUSAL_NO_CHAIN: `done` outside a chain
 * @FANQI_REFUSAL_NOT_DIAGONAL: a diagonal knight's move that is not one square diagonally
 * @FANQI_REFUSAL_CHASE: a chase that would bring back an earlier board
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
  FANQI_REFUSAL_NEEDS_SCREEN,
  FANQI_REFUSAL_KING_AND_PAWN,
  FANQI_REFUSAL_IMMOBILE,
  FANQI_REFUSAL_CORNER,
  FANQI_REFUSAL_BLOCKED,
  FANQI_REFUSAL_MINE,
  FANQI_REFUSAL_FLAG_GUARDED,
  FANQI_REFUSAL_FLAG_TAKER,
  FANQI_REFUSAL_IN_CHAIN,
  FANQI_REFUSAL_NO_CHAIN,
  FANQI_REFUSAL_NOT_DIAGONAL,
  FANQI_REFUSAL_CHASE,
} FanqiRefusal;

/**
 * FanqiError:
 * @FANQI_ERROR_NOTATION: the text is not in Fanqi's notation
 * @FANQI_ERROR_IMPOSSIBLE: the text describes a position that cannot arise
 * @FANQI_ERROR_UNSUPPORTED: the strategy cannot do what was asked
 * @FANQI_ERROR_NO_ACTION: the strategy gave neither an action nor a reason
 * @FANQI_ERROR_UNKNOWN_RULES: the text names a game or an option that this release does not have
 *
 * The errors of libfanqi.
 */
typedef enum {
  FANQI_ERROR_NOTATION,
  FANQI_ERROR_IMPOSSIBLE,
  FANQI_ERROR_UNSUPPORTED,
  FANQI_ERROR_NO_ACTION,
  FANQI_ERROR_UNKNOWN_RULES,
} FanqiError;

#define FANQI_ERROR (fanqi_error_quark())

FANQI_API GQuark fanqi_error_quark(void);

FANQI_API FanqiColor fanqi_color_get_other(FanqiColor color);

FANQI_API const char *fanqi_option_get_id(FanqiOption option);
FANQI_API FanqiOption fanqi_option_find(const char *id);

FANQI_API FanqiGameKind fanqi_piece_get_game(FanqiPiece piece);
FANQI_API FanqiColor fanqi_piece_get_color(FanqiPiece piece);
FANQI_API int fanqi_piece_get_number(FanqiPiece piece);
FANQI_API FanqiRole fanqi_piece_get_role(FanqiPiece piece);
FANQI_API int fanqi_piece_get_copies(FanqiPiece piece);
FANQI_API FanqiClash fanqi_piece_clash(FanqiPiece attacker, FanqiPiece defender);
FANQI_API char fanqi_piece_to_char(FanqiPiece piece);

G_END_DECLS
