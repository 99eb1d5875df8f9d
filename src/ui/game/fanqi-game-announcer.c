/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-announcer.h"

#include "fanqi-announce.h"
#include "fanqi-services.h"
#include "fanqi-status.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

#define REFEREE_KEY "fanqi-announced-referee"

#define TICKING_SECONDS 3

/* Earlier than the ticking, as speech takes time. */
#define SPOKEN_WARNING_SECONDS 5

static FanqiReferee *
get_referee(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(widget), REFEREE_KEY);
}

static void
say_turn(GtkWidget *widget)
{
  FanqiReferee *referee = get_referee(widget);
  g_autofree char *turn = fanqi_status_get_last_turn(fanqi_referee_get_game(referee));

  if (fanqi_referee_get_pause(referee) == FANQI_PAUSE_NONE)
    fanqi_announce(widget, turn);
}

/* The banner that shows the colours waits for the flip, and a quick next turn cancels it. */
static void
on_turned(GtkWidget *widget, FanqiState *before, FanqiState *after)
{
  g_autofree char *colors = NULL;

  say_turn(widget);
  if (!fanqi_state_get_report(after)->decided_colors)
    return;
  colors = fanqi_status_get_colors(fanqi_referee_get_game(get_referee(widget)));
  fanqi_announce(widget, colors);
}

static void
say_whose_turn(GtkWidget *widget)
{
  g_autofree char *title = fanqi_status_get_title(get_referee(widget));
  FanqiState *state = fanqi_game_get_state(fanqi_referee_get_game(get_referee(widget)));

  if (fanqi_referee_awaits_person(get_referee(widget)) && !fanqi_state_is_mid_turn(state))
    fanqi_announce(widget, title);
}

/* A clock for the whole game also warns once, well before the end. */
static void
on_tick(GtkWidget *widget, int seconds)
{
  FanqiReferee *referee = get_referee(widget);
  FanqiTimeControl control = fanqi_game_get_time_control(fanqi_referee_get_game(referee));
  gboolean warns =
      control.kind == FANQI_TIME_PER_GAME && seconds == fanqi_time_control_get_warning(control);
  g_autofree char *warning = fanqi_status_get_time_left(seconds);

  if (warns || seconds <= TICKING_SECONDS)
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_CLOCK);
  if ((warns || seconds == SPOKEN_WARNING_SECONDS) && fanqi_referee_awaits_person(referee))
    fanqi_announce(widget, warning);
}

static void
on_failed(GtkWidget *widget, int seat, const GError *error, gboolean replaced)
{
  if (replaced)
    fanqi_toast_substitute(widget, error->message);
  else
    fanqi_toast_show(widget, error->message);
}

void
fanqi_toast_substitute(GtkWidget *widget, const char *cause)
{
  /* Translators: follows a line that says why the chosen opponent cannot play. */
  g_autofree char *message = g_strjoin("\n", cause, _("Classic plays instead."), NULL);

  fanqi_toast_show(widget, message);
}

void
fanqi_announce_game(GtkWidget *widget, FanqiReferee *referee)
{
  g_object_set_data_full(G_OBJECT(widget), REFEREE_KEY, g_object_ref(referee), g_object_unref);
  g_object_connect(fanqi_referee_get_board(referee), "swapped-object-signal::turned", on_turned,
                   widget, "swapped-object-signal::reset", say_turn, widget, NULL);
  g_object_connect(referee, "swapped-object-signal::notify::awaits-person", say_whose_turn, widget,
                   "swapped-object-signal::failed", on_failed, widget, NULL);
  g_signal_connect_object(fanqi_referee_get_clock(referee), "tick", G_CALLBACK(on_tick), widget,
                          G_CONNECT_SWAPPED);
}
