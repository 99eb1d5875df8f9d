/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-setup.h"

FanqiMode
fanqi_mode_of_game(FanqiGame *game)
{
  if (fanqi_game_get_lone_person(game) != FANQI_NO_SEAT)
    return FANQI_MODE_COMPUTER;
  return fanqi_game_get_plugin(game, 0) ? FANQI_MODE_WATCH : FANQI_MODE_TWO_PLAYERS;
}

static gboolean
decide_if_person_starts(GSettings *settings)
{
  g_autofree char *first = g_settings_get_string(settings, "first-player");
  gboolean last_time = g_settings_get_boolean(settings, "person-started-last");
  gboolean starts = g_str_equal(first, "alternate") ? !last_time : g_str_equal(first, "person");

  if (starts != last_time)
    g_settings_set_boolean(settings, "person-started-last", starts);
  return starts;
}

void
fanqi_setup_start_game(FanqiSession *session, GSettings *settings, FanqiMode mode)
{
  g_autofree char *opponent = g_settings_get_string(settings, "opponent");
  int clock = g_settings_get_int(settings, "turn-seconds");

  if (mode == FANQI_MODE_TWO_PLAYERS)
    fanqi_session_new_game(session, NULL, NULL, clock);
  else if (mode == FANQI_MODE_WATCH)
    fanqi_session_new_game(session, opponent, opponent, clock);
  else if (decide_if_person_starts(settings))
    fanqi_session_new_game(session, NULL, opponent, clock);
  else
    fanqi_session_new_game(session, opponent, NULL, clock);
}

static void
on_opponent_changed(GSettings *settings, const char *key, FanqiSession *session)
{
  FanqiGame *game = fanqi_session_get_game(session);
  g_autofree char *opponent = g_settings_get_string(settings, key);
  int person = fanqi_game_get_lone_person(game);

  if (person != FANQI_NO_SEAT)
    fanqi_session_set_player(session, fanqi_seat_get_other(person), opponent);
}

static void
on_clock_changed(GSettings *settings, const char *key, FanqiSession *session)
{
  fanqi_session_set_clock(session, g_settings_get_int(settings, key));
}

static void
on_first_player_changed(GSettings *settings, const char *key, FanqiSession *session)
{
  FanqiGame *game = fanqi_session_get_game(session);

  if (fanqi_game_get_n_turns(game) == 0 && !fanqi_session_can_redo(session) &&
      fanqi_mode_of_game(game) == FANQI_MODE_COMPUTER)
    fanqi_setup_start_game(session, settings, FANQI_MODE_COMPUTER);
}

void
fanqi_setup_follow_settings(FanqiSession *session, GSettings *settings)
{
  g_signal_connect_object(settings, "changed::opponent", G_CALLBACK(on_opponent_changed), session,
                          0);
  g_signal_connect_object(settings, "changed::turn-seconds", G_CALLBACK(on_clock_changed), session,
                          0);
  g_signal_connect_object(settings, "changed::first-player", G_CALLBACK(on_first_player_changed),
                          session, 0);
}
