/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-words.h"

#include "fanqi-opponent-id.h"

#include <glib/gi18n.h>

static FanqiNameFinder name_finder;

FanqiOutcome
fanqi_outcome_of_game(FanqiGame *game)
{
  return (FanqiOutcome){
    { fanqi_game_get_plugin(game, 0), fanqi_game_get_plugin(game, 1) },
    { fanqi_game_get_name(game, 0), fanqi_game_get_name(game, 1) },
    fanqi_game_get_lone_person(game),
    fanqi_game_get_ending(game),
    fanqi_game_get_winner(game),
  };
}

void
fanqi_words_use_names(FanqiNameFinder finder)
{
  name_finder = finder;
}

char *
fanqi_words_opponent(const char *plugin, const char *recorded_name)
{
  int rating = 0;
  g_autofree char *id = fanqi_opponent_split_id(plugin, &rating);
  g_autofree char *suffix = g_strdup_printf("%d", rating);
  const char *name = name_finder ? name_finder(plugin) : NULL;

  if (!name)
    name = recorded_name ? recorded_name : id;
  if (rating == 0 || g_str_has_suffix(name, suffix))
    return g_strdup(name);
  return g_strjoin(" ", name, suffix, NULL);
}

static char *
name_seat(const FanqiOutcome *outcome, int seat)
{
  if (seat == outcome->you)
    return g_strdup(_("You"));
  if (outcome->plugins[seat])
    return fanqi_words_opponent(outcome->plugins[seat], outcome->names[seat]);
  if (outcome->names[seat] && *outcome->names[seat])
    return g_strdup(outcome->names[seat]);
  return g_strdup_printf(_("Player %d"), seat + 1);
}

char *
fanqi_words_seat(const FanqiOutcome *outcome, int seat)
{
  g_autofree char *name = name_seat(outcome, seat);
  g_autofree char *other = name_seat(outcome, fanqi_seat_get_other(seat));

  if (seat != outcome->you && g_str_equal(name, other))
    return g_strdup_printf("%s (%d)", name, seat + 1);
  return g_steal_pointer(&name);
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
  if (outcome->winner == outcome->you)
    return g_strdup(_("You win"));

  winner = fanqi_words_seat(outcome, outcome->winner);
  /* Translators: %s is a player's name, such as "Classic" or "Player 2". */
  return g_strdup_printf(_("%s wins"), winner);
}

static char *
describe_own_loss(FanqiEnding ending)
{
  if (ending == FANQI_ENDING_TIME)
    return g_strdup(_("You ran out of time."));
  if (ending == FANQI_ENDING_RESIGNATION)
    return g_strdup(_("You resigned."));
  return g_strdup(_("You left the game."));
}

static char *
describe_loss(const FanqiOutcome *outcome)
{
  int seat = fanqi_seat_get_other(outcome->winner);
  g_autofree char *loser = fanqi_words_seat(outcome, seat);

  if (seat == outcome->you)
    return describe_own_loss(outcome->ending);
  if (outcome->ending == FANQI_ENDING_FORFEIT)
    /* Translators: %s is a computer player's name. */
    return g_strdup_printf(_("%s failed to play and forfeited the game."), loser);
  if (outcome->ending == FANQI_ENDING_TIME)
    /* Translators: %s is a player's name, such as "Player 2". */
    return g_strdup_printf(_("%s ran out of time."), loser);
  if (outcome->ending == FANQI_ENDING_ABANDONMENT)
    /* Translators: %s is a friend's name. */
    return g_strdup_printf(_("%s left the game."), loser);
  /* Translators: %s is a player's name, such as "Player 2". */
  return g_strdup_printf(_("%s resigned."), loser);
}

static char *
describe_quiet_limit(FanqiState *state)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int limit = fanqi_variant_get_quiet_limit(variant);

  if (!fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES))
    return g_strdup_printf(ngettext("%d turn went by with no flip or attack.",
                                    "%d turns went by with no flip or attack.", limit),
                           limit);
  return g_strdup_printf(
      _("After 20 turns with no flip or attack, the pieces were counted: Red %d, Black %d."),
      fanqi_state_count_pieces(state, FANQI_COLOR_RED),
      fanqi_state_count_pieces(state, FANQI_COLOR_BLACK));
}

char *
fanqi_words_ending(FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  FanqiResult result = fanqi_state_get_result(fanqi_game_get_state(game));
  gboolean red_lost = result == FANQI_RESULT_BLACK;

  switch (outcome.ending) {
  case FANQI_ENDING_WIPE_OUT:
    if (result == FANQI_RESULT_DRAW)
      return g_strdup(_("Neither colour has any pieces left."));
    return g_strdup(red_lost ? _("Red has no pieces left.") : _("Black has no pieces left."));
  case FANQI_ENDING_FLAG:
    return g_strdup(red_lost ? _("Red has lost its flag.") : _("Black has lost its flag."));
  case FANQI_ENDING_NO_ACTION:
    return g_strdup(red_lost ? _("Red cannot move.") : _("Black cannot move."));
  case FANQI_ENDING_QUIET:
    return describe_quiet_limit(fanqi_game_get_state(game));
  case FANQI_ENDING_REPETITION:
    return g_strdup(_("The same position came up three times."));
  case FANQI_ENDING_PROVED:
    return g_strdup(_("The game was finished early, as this result was proved against best play."));
  case FANQI_ENDING_AGREEMENT:
    return g_strdup(_("A draw was agreed."));
  case FANQI_ENDING_RULING:
    return g_strdup(_("The contest’s referee gave this result."));
  case FANQI_ENDING_RESIGNATION:
  case FANQI_ENDING_FORFEIT:
  case FANQI_ENDING_TIME:
  case FANQI_ENDING_ABANDONMENT:
    return describe_loss(&outcome);
  case FANQI_ENDING_UNSTATED:
  case FANQI_ENDING_NONE:
  default:
    return g_strdup("");
  }
}

char *
fanqi_words_players(const FanqiOutcome *outcome)
{
  int first = outcome->you == 1 ? 1 : 0;
  g_autofree char *one = fanqi_words_seat(outcome, first);
  g_autofree char *other = fanqi_words_seat(outcome, fanqi_seat_get_other(first));

  /* Translators: the two players of a game, as in "You vs Classic". */
  return g_strdup_printf(_("%s vs %s"), one, other);
}

char *
fanqi_words_date(gint64 seconds)
{
  g_autoptr(GDateTime) time = seconds ? g_date_time_new_from_unix_local(seconds) : NULL;

  /* A file that gives only the day has midnight. */
  if (time &&
      g_date_time_get_hour(time) + g_date_time_get_minute(time) + g_date_time_get_second(time) == 0)
    /* Translators: the day of a game, as in "3 Mar 2025". See g_date_time_format(). */
    /* xgettext:no-c-format */
    return g_date_time_format(time, _("%-d %b %Y"));
  /* Translators: when a game was played, as in "3 Mar 2025, 18:40". See g_date_time_format(). */
  /* xgettext:no-c-format */
  return time ? g_date_time_format(time, _("%-d %b %Y, %H:%M")) : g_strdup("");
}
