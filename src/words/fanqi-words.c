/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-words.h"

#include <glib/gi18n.h>

const char *
fanqi_words_color(FanqiColor color)
{
  return color == FANQI_COLOR_RED ? _("Red") : _("Black");
}

char *
fanqi_words_piece(FanqiPiece piece)
{
  gboolean red = fanqi_piece_get_color(piece) == FANQI_COLOR_RED;
  int number = fanqi_piece_get_number(piece);

  /* Translators: piece names are put into sentences as they are, so word those to fit. */
  if (number == FANQI_BOMB)
    return g_strdup(red ? _("Red bomb") : _("Black bomb"));
  return g_strdup_printf(red ? _("Red %d") : _("Black %d"), number);
}

static char *
describe_move(const FanqiPosition *before, const FanqiAction *action)
{
  FanqiPiece mover = fanqi_position_get_piece(before, action->origin);
  FanqiPiece victim = fanqi_position_get_piece(before, action->target);
  const char *origin = fanqi_point_get_name(action->origin);
  const char *target = fanqi_point_get_name(action->target);
  g_autofree char *mover_name = fanqi_words_piece(mover);
  g_autofree char *victim_name = fanqi_words_piece(victim);

  switch (fanqi_piece_clash(mover, victim)) {
  case FANQI_CLASH_CAPTURE:
    /* Translators: "Red 3 takes Black 6 on c2". */
    return g_strdup_printf(_("%s takes %s on %s"), mover_name, victim_name, target);
  case FANQI_CLASH_TRADE:
    /* Translators: "Red 3 trades with Black 3 on c2"; both leave the board. */
    return g_strdup_printf(_("%s trades with %s on %s"), mover_name, victim_name, target);
  case FANQI_CLASH_BOMB:
    /* Translators: "Red 3 and Black bomb blow up on c2". */
    return g_strdup_printf(_("%s and %s blow up on %s"), mover_name, victim_name, target);
  case FANQI_CLASH_NONE:
  default:
    /* Translators: "Red 3 steps from a1 to b2". */
    return g_strdup_printf(_("%s steps from %s to %s"), mover_name, origin, target);
  }
}

char *
fanqi_words_action(const FanqiPosition *before, const FanqiAction *action, FanqiPiece revealed)
{
  g_autofree char *piece = NULL;

  if (action->kind == FANQI_ACTION_PASS) {
    gboolean forced = fanqi_position_check(before, action) == FANQI_REFUSAL_NONE;

    return g_strdup(forced ? _("No move possible, so the turn passes")
                           : _("Out of time, so the turn passes"));
  }
  if (action->kind != FANQI_ACTION_FLIP)
    return describe_move(before, action);
  if (revealed == FANQI_FACE_DOWN)
    /* Translators: "Flip c2". */
    return g_strdup_printf(_("Flip %s"), fanqi_point_get_name(action->origin));

  piece = fanqi_words_piece(revealed);
  /* Translators: "Red 3 turns up on c2", after a flip. */
  return g_strdup_printf(_("%s turns up on %s"), piece, fanqi_point_get_name(action->origin));
}

const char *
fanqi_words_refusal(FanqiRefusal refusal)
{
  static const char *const reasons[] = {
    [FANQI_REFUSAL_GAME_OVER] = N_("The game is over"),
    [FANQI_REFUSAL_MUST_ACT] = N_("Passing is allowed only when there is no other action"),
    [FANQI_REFUSAL_NOT_FACE_DOWN] = N_("There is no face-down piece to flip there"),
    [FANQI_REFUSAL_COLORS_OPEN] = N_("The colours are not decided yet, so flip a piece"),
    [FANQI_REFUSAL_NO_PIECE] = N_("There is no face-up piece to move there"),
    [FANQI_REFUSAL_NOT_YOURS] = N_("That is not your piece"),
    [FANQI_REFUSAL_ONLY_FLIPS] = N_("After 20 quiet turns, only a flip is allowed"),
    [FANQI_REFUSAL_TOO_FAR] = N_("Too far: a piece moves one step along a line"),
    [FANQI_REFUSAL_OCCUPIED] = N_("That point is not empty"),
    [FANQI_REFUSAL_NO_ENEMY] = N_("There is no face-up enemy to attack there"),
    [FANQI_REFUSAL_IN_CAMP] = N_("That piece is safe in a camp"),
    [FANQI_REFUSAL_STRONGER] = N_("That piece is stronger: smaller numbers win"),
  };

  g_return_val_if_fail(refusal > FANQI_REFUSAL_NONE && refusal < G_N_ELEMENTS(reasons), "");

  return _(reasons[refusal]);
}
