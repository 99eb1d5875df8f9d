/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-status.h"

#include "fanqi-game-setup.h"
#include "fanqi-game-words.h"
#include "fanqi-rule-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define SECONDS_IN_MINUTE 60

int
fanqi_status_get_near_seat(FanqiGame *game)
{
  return MAX(fanqi_game_get_lone_person(game), 0);
}

char *
fanqi_status_get_name(FanqiGame *game, int seat)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);

  return fanqi_words_seat(&outcome, seat);
}

char *
fanqi_status_get_title(FanqiReferee *referee)
{
  FanqiGame *game = fanqi_referee_get_game(referee);
  int seat = fanqi_game_get_seat_to_act(game);
  g_autofree char *name = NULL;

  if (fanqi_game_is_over(game))
    return g_strdup(_("Game Over"));
  if (fanqi_referee_get_pause(referee) != FANQI_PAUSE_NONE)
    return g_strdup(_("Paused"));
  if (seat == fanqi_game_get_lone_person(game))
    return g_strdup(_("Your Turn"));
  name = fanqi_status_get_name(game, seat);
  /* Translators: %s is a name, such as "Classic" or "Player 1". Keep it short. */
  return g_strdup_printf(_("%s’s Turn"), name);
}

char *
fanqi_status_get_last_turn(FanqiGame *game)
{
  FanqiNode *node = fanqi_game_get_last(game);
  const FanqiTurn *turn = fanqi_node_get_turn(node);
  g_autofree char *name = NULL;
  g_autofree char *action = NULL;

  if (!turn)
    return g_strdup("");

  name = fanqi_status_get_name(game, turn->seat);
  action = fanqi_words_action(fanqi_node_get_state(fanqi_node_get_parent(node)), &turn->action,
                              turn->revealed);
  /* Translators: a player's name, then a whole sentence on what they did. */
  return g_strdup_printf(C_("player and action", "%s: %s"), name, action);
}

char *
fanqi_status_get_subtitle(FanqiGame *game, gboolean with_last_turn)
{
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  g_autofree char *rules = fanqi_words_rules(variant);
  g_autofree char *last_turn = with_last_turn ? fanqi_status_get_last_turn(game) : NULL;

  if (!last_turn || !*last_turn)
    return g_steal_pointer(&rules);
  if (variant == fanqi_variant_get_standard(variant))
    return g_steal_pointer(&last_turn);
  return g_strjoin(" · ", rules, last_turn, NULL);
}

char *
fanqi_status_get_colors(FanqiGame *game)
{
  int seat = fanqi_status_get_near_seat(game);
  gboolean red = fanqi_game_get_color(game, seat) == FANQI_COLOR_RED;
  g_autofree char *name = fanqi_status_get_name(game, seat);

  if (seat == fanqi_game_get_lone_person(game))
    return g_strdup(red ? _("You Are Red") : _("You Are Black"));
  /* Translators: %s is a name, such as "Classic" or "Player 1". */
  return g_strdup_printf(red ? _("%s Is Red") : _("%s Is Black"), name);
}

static int
count_face_down(FanqiState *state, FanqiColor color)
{
  int count = 0;

  for (int i = 0; i < fanqi_state_get_pool_size(state); i++)
    count += fanqi_piece_get_color(fanqi_state_get_pool_piece(state, i)) == color;
  return count;
}

char *
fanqi_status_get_army(FanqiGame *game, int seat, gboolean in_short)
{
  static const char *const last_flips[] = {
    [FANQI_COLOR_NONE] = N_("No colour yet"),
    [FANQI_COLOR_RED] = N_("Last flip: Red"),
    [FANQI_COLOR_BLACK] = N_("Last flip: Black"),
  };
  FanqiState *state = fanqi_game_get_state(game);
  FanqiColor color = fanqi_game_get_color(game, seat);
  gboolean acting = fanqi_game_get_seat_to_act(game) == seat;
  int left;

  if (color == FANQI_COLOR_NONE)
    return g_strdup(in_short ? "" : _(last_flips[fanqi_state_get_last_flip(state, acting)]));

  left = fanqi_state_count_pieces(state, color);
  if (in_short)
    return g_strdup_printf("%s · %d", fanqi_words_color(color), left);
  return g_strdup_printf(
      /* Translators: "Red · 8 left, 5 face down". The plural follows the first number. */
      ngettext("%s · %d left, %d face down", "%s · %d left, %d face down", left),
      fanqi_words_color(color), left, count_face_down(state, color));
}

char *
fanqi_status_get_lost_turn(FanqiReferee *referee)
{
  FanqiGame *game = fanqi_referee_get_game(referee);
  int seat = fanqi_referee_get_timed_out_seat(referee);
  g_autofree char *name = NULL;

  if (seat == FANQI_NO_SEAT)
    return NULL;
  if (seat == fanqi_game_get_lone_person(game))
    return g_strdup(_("You ran out of time and lost a turn"));
  name = fanqi_status_get_name(game, seat);
  /* Translators: %s is a name, such as "Classic" or "Player 1". */
  return g_strdup_printf(_("%s ran out of time and lost a turn"), name);
}

const char *
fanqi_status_get_pause_reason(FanqiPause pause)
{
  if (pause & FANQI_PAUSE_FAILURE)
    return _("No opponent can play.");
  if (pause & FANQI_PAUSE_LINK)
    return _("The pieces are hidden until the connection is back.");
  if (pause & FANQI_PAUSE_IDLE)
    return _("Time ran out twice in a row.");
  if (pause & FANQI_PAUSE_RESTORED)
    return _("Your game is as you left it.");
  return _("The pieces are hidden until you resume.");
}

char *
fanqi_status_format_time(int seconds)
{
  return g_strdup_printf("%d:%02d", seconds / SECONDS_IN_MINUTE, seconds % SECONDS_IN_MINUTE);
}

char *
fanqi_status_get_time_left(int seconds)
{
  g_autofree char *time = fanqi_status_format_time(seconds);

  if (seconds > SECONDS_IN_MINUTE)
    /* Translators: %s is minutes and seconds, such as "9:41". */
    return g_strdup_printf(_("%s left"), time);
  return g_strdup_printf(ngettext("%d second left", "%d seconds left", seconds), seconds);
}

static const FanqiRatedGame *
find_rated(FanqiGame *game, FanqiRatings *ratings)
{
  return fanqi_ratings_find(ratings, fanqi_game_get_id(game), fanqi_game_get_date(game));
}

char *
fanqi_status_get_rating(FanqiGame *game, FanqiRatings *ratings)
{
  const FanqiRatedGame *rated = find_rated(game, ratings);
  g_autofree char *change = NULL;
  long before, after;

  if (!rated || !fanqi_rated_game_counts(rated))
    return NULL;
  before = lround(rated->before.value);
  after = lround(rated->after.value);
  if (fanqi_rating_is_provisional(&rated->after))
    /* Translators: the player's rating after only a few games. */
    return g_strdup_printf(_("A first estimate of your rating: %ld"), after);
  change = g_strdup_printf("%s%ld", after < before ? "−" : "+", labs(after - before));
  /* Translators: the player's new rating and its change: "Rating 1234 (+12)". */
  return g_strdup_printf(_("Rating %ld (%s)"), after, change);
}

char *
fanqi_status_get_rating_note(FanqiGame *game, FanqiRatings *ratings)
{
  const FanqiRatedGame *rated = find_rated(game, ratings);
  gboolean is_assisted = fanqi_game_get_assists(game) != FANQI_ASSIST_NONE;
  g_autoptr(FanqiSummary) summary = fanqi_summary_new(game);

  if (fanqi_mode_of_game(game) != FANQI_MODE_COMPUTER)
    return NULL;
  if (rated && rated->by == FANQI_RATED_BY_RESULT)
    return is_assisted ? g_strdup(_("Rated by its first result")) : NULL;
  if (rated && fanqi_rated_game_counts(rated))
    /* Translators: the player then took a hint, undid a move or left the game. */
    return g_strdup_printf(_("Rated as a loss, as the game stood after turn %d"), rated->n_turns);
  if (is_assisted)
    return g_strdup(_("Assisted, so not rated"));
  if (fanqi_summary_is_void(summary))
    return g_strdup(_("Ended too early to count"));
  if (!fanqi_variant_is_preset(fanqi_game_get_variant(game)))
    return g_strdup(_("These rules are not rated"));
  return NULL;
}
