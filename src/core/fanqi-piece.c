/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * fanqi_piece_get_game:
 * @piece: a face-up piece
 *
 * Gets the game whose set has this piece. It says nothing of the rules in force.
 *
 * Returns: the game
 */
FanqiGameKind
fanqi_piece_get_game(FanqiPiece piece)
{
  return piece_infos[piece].game;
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
  return piece_infos[piece].color;
}

/**
 * fanqi_piece_get_number:
 * @piece: a piece
 *
 * Gets a piece's place in the table of its game, where smaller numbers are stronger.
 *
 * Returns: 1 or more; 0 for an empty point or a face-down piece
 */
int
fanqi_piece_get_number(FanqiPiece piece)
{
  return piece_infos[piece].number;
}

/**
 * fanqi_piece_get_role:
 * @piece: a piece
 *
 * Tells what is special about a piece.
 *
 * Returns: the role; plain for an empty point or a face-down piece
 */
FanqiRole
fanqi_piece_get_role(FanqiPiece piece)
{
  return piece_infos[piece].kind.role;
}

/**
 * fanqi_piece_get_copies:
 * @piece: a piece
 *
 * Tells how many of a piece a game starts with.
 *
 * Returns: the count; 0 for an empty point or a face-down piece
 */
int
fanqi_piece_get_copies(FanqiPiece piece)
{
  return piece_infos[piece].kind.copies;
}

/**
 * fanqi_piece_clash:
 * @attacker: a piece
 * @defender: a piece
 *
 * Tells what an attack would do, leaving camps and distance aside. [method@State.get_clash] also
 * takes the options, and the pieces that are left, into account.
 *
 * Returns: the outcome; none unless @defender is a face-up enemy that @attacker may attack
 */
FanqiClash
fanqi_piece_clash(FanqiPiece attacker, FanqiPiece defender)
{
  const FanqiVariant *variant = &standard_variants[piece_infos[attacker].game];
  FanqiRole attack = fanqi_piece_get_role(attacker), defence = fanqi_piece_get_role(defender);
  int lead = fanqi_piece_get_number(defender) - fanqi_piece_get_number(attacker);

  if (!pieces_are_enemies(attacker, defender))
    return FANQI_CLASH_NONE;

  if (piece_is_immobile(attacker))
    return FANQI_CLASH_NONE;
  if (attack == FANQI_ROLE_BOMB || defence == FANQI_ROLE_BOMB)
    return FANQI_CLASH_BOMB;
  if (defence == FANQI_ROLE_MINE)
    return attack == FANQI_ROLE_ENGINEER ? FANQI_CLASH_CAPTURE : FANQI_CLASH_NONE;
  if (attack == FANQI_ROLE_CANNON || (attack == FANQI_ROLE_PAWN && defence == FANQI_ROLE_KING))
    return FANQI_CLASH_CAPTURE;
  if (attack == FANQI_ROLE_KING && defence == FANQI_ROLE_PAWN)
    return FANQI_CLASH_NONE;

  if (lead == 0 && fanqi_variant_has_rule(variant, FANQI_RULE_EQUALS_TRADE))
    return FANQI_CLASH_TRADE;
  return lead >= 0 ? FANQI_CLASH_CAPTURE : FANQI_CLASH_NONE;
}

/**
 * fanqi_piece_to_char:
 * @piece: a piece
 *
 * Gets the letter of a piece in a position's notation.
 *
 * Returns: a capital for Red, a small letter for Black, `?` or `.`
 */
char
fanqi_piece_to_char(FanqiPiece piece)
{
  char letter = piece_infos[piece].kind.letter;

  if (!letter)
    return piece == FANQI_FACE_DOWN ? '?' : '.';
  return fanqi_piece_get_color(piece) == FANQI_COLOR_RED ? letter : g_ascii_tolower(letter);
}
