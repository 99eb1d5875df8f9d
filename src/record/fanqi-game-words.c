/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-words.h"

#include <glib/gi18n.h>

FanqiOutcome
fanqi_outcome_of_game(FanqiGame *game)
{
  return (FanqiOutcome){
    { fanqi_game_get_plugin(game, 0), fanqi_game_get_plugin(game, 1) },
    { fanqi_game_get_plugin_name(game, 0), fanqi_game_get_plugin_name(game, 1) },
    fanqi_game_get_ending(game),
    fanqi_game_get_winner(game),
  };
}

static gboolean
is_you(const FanqiOutcome *outcome, int seat)
{
  return !outcome->plugins[seat] && outcome->plugins[fanqi_seat_get_other(seat)];
}

char *
fanqi_words_seat(const FanqiOutcome *outcome, int seat)
{
  if (is_you(outcome, seat))
    return g_strdup(_("You"));
  if (!outcome->plugins[seat])
    return g_strdup_printf(_("Player %d"), seat + 1);
  if (g_strcmp0(outcome->names[0], outcome->names[1]) == 0)
    return g_strdup_printf("%s (%d)", outcome->names[seat], seat + 1);
  return g_strdup(outcome->names[seat]);
}

char *
fanqi_words_result(const FanqiOutcome *outcome)
{
  g_autofree char *winner = NULL;

  if (outcome->ending == FANQI_ENDING_NONE)
    /* Translators: a game that has no result yet. */
    return g_strdup(_("Unfinished"));
  if (outcome->winner == FANQI_NO_SEAT)
    /* Translators: a game that nobody won. */
    return g_strdup(_("Draw"));
  if (is_you(outcome, outcome->winner))
    return g_strdup(_("You win"));

  winner = fanqi_words_seat(outcome, outcome->winner);
  /* Translators: %s is a player's name, such as "Classic" or "Player 2". */
  return g_strdup_printf(_("%s wins"), winner);
}

static char *
describe_giving_up(const FanqiOutcome *outcome)
{
  int seat = fanqi_seat_get_other(outcome->winner);
  g_autofree char *loser = fanqi_words_seat(outcome, seat);

  if (is_you(outcome, seat))
    return g_strdup(_("You resigned."));
  if (outcome->ending == FANQI_ENDING_FORFEIT)
    /* Translators: %s is a computer player's name. */
    return g_strdup_printf(_("%s failed to play and forfeited the game."), loser);
  /* Translators: %s is a player's name, such as "Player 2". */
  return g_strdup_printf(_("%s resigned."), loser);
}

char *
fanqi_words_ending(FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  int red = fanqi_position_count_pieces(fanqi_game_get_position(game), FANQI_COLOR_RED);
  int black = fanqi_position_count_pieces(fanqi_game_get_position(game), FANQI_COLOR_BLACK);

  switch (outcome.ending) {
  case FANQI_ENDING_WIPE_OUT:
    if (red == black)
      return g_strdup(_("Neither colour has any pieces left."));
    return g_strdup(red == 0 ? _("Red has no pieces left.") : _("Black has no pieces left."));
  case FANQI_ENDING_QUIET:
    return g_strdup_printf(
        _("After 20 turns with no flip or attack, the pieces were counted: Red %d, Black %d."), red,
        black);
  case FANQI_ENDING_PROVED:
    return g_strdup(_("The game was finished early, as this result was proved against best play."));
  case FANQI_ENDING_RESIGNATION:
  case FANQI_ENDING_FORFEIT:
    return describe_giving_up(&outcome);
  case FANQI_ENDING_NONE:
  default:
    return g_strdup("");
  }
}
