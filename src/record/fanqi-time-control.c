/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-time-control.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define SECONDS_IN_MINUTE 60

/* A computer spreads its time as if it always had this many turns to play. */
#define TURNS_TO_PLAN_FOR 40

/* It keeps this much back, for its answers' way through the pipe on a busy machine. */
#define RESERVE (2 * G_TIME_SPAN_SECOND)

#define TURN_WARNING_SECONDS 3
#define GAME_WARNING_SECONDS 20

FanqiTimeControl
fanqi_time_control_per_turn(int seconds)
{
  return (FanqiTimeControl){ seconds == 0 ? FANQI_TIME_NONE : FANQI_TIME_PER_TURN, seconds };
}

FanqiTimeControl
fanqi_time_control_per_game(int seconds, int increment)
{
  return (FanqiTimeControl){ FANQI_TIME_PER_GAME, seconds, increment };
}

gboolean
fanqi_time_control_is_valid(FanqiTimeControl self)
{
  switch (self.kind) {
  case FANQI_TIME_PER_TURN:
    return self.seconds > 0 && self.seconds <= FANQI_MAX_TURN_SECONDS && self.increment == 0;
  case FANQI_TIME_PER_GAME:
    return self.seconds > 0 && self.seconds <= FANQI_MAX_GAME_SECONDS && self.increment >= 0 &&
           self.increment <= FANQI_MAX_INCREMENT;
  default:
    return fanqi_time_control_equal(self, FANQI_NO_CLOCK);
  }
}

gboolean
fanqi_time_control_equal(FanqiTimeControl self, FanqiTimeControl other)
{
  return self.kind == other.kind && self.seconds == other.seconds &&
         self.increment == other.increment;
}

/* -1 if @text is not a number of seconds, which no valid control has. */
static int
parse_seconds(char *text)
{
  guint64 seconds;

  return g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXINT, &seconds, NULL)
             ? (int)seconds
             : -1;
}

gboolean
fanqi_time_control_parse(const char *text, FanqiTimeControl *control, GError **error)
{
  g_auto(GStrv) parts = g_strsplit(text, "+", 2);
  int seconds = parts[0] ? parse_seconds(parts[0]) : -1;
  FanqiTimeControl parsed = parts[0] && parts[1]
                                ? fanqi_time_control_per_game(seconds, parse_seconds(parts[1]))
                                : fanqi_time_control_per_turn(seconds);

  if (!fanqi_time_control_is_valid(parsed)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("A clock is the seconds for a turn, up to %d, or the seconds for the game and "
                  "an increment, from 1+0 to %d+%d"),
                FANQI_MAX_TURN_SECONDS, FANQI_MAX_GAME_SECONDS, FANQI_MAX_INCREMENT);
    return FALSE;
  }
  *control = parsed;
  return TRUE;
}

char *
fanqi_time_control_to_string(FanqiTimeControl self)
{
  return self.kind == FANQI_TIME_PER_GAME ? g_strdup_printf("%d+%d", self.seconds, self.increment)
                                          : g_strdup_printf("%d", self.seconds);
}

char *
fanqi_time_control_describe(FanqiTimeControl self)
{
  if (self.kind == FANQI_TIME_NONE)
    return g_strdup(_("No clock"));
  if (self.kind == FANQI_TIME_PER_TURN)
    return g_strdup_printf(ngettext("%d second a turn", "%d seconds a turn", self.seconds),
                           self.seconds);
  if (self.seconds % SECONDS_IN_MINUTE != 0)
    /* Translators: the seconds for a whole game, and the seconds added after each turn. */
    return g_strdup_printf(_("%d s + %d s"), self.seconds, self.increment);
  /* Translators: the minutes for a whole game, and the seconds added after each turn. */
  return g_strdup_printf(_("%d min + %d s"), self.seconds / SECONDS_IN_MINUTE, self.increment);
}

/* Never over half of the time, so that a plugin that hangs is caught before its time runs out. */
gint64
fanqi_time_control_get_budget(FanqiTimeControl self, gint64 time_left)
{
  gint64 spare = MAX(time_left - RESERVE, 0);

  if (time_left < 0)
    return -1;
  if (self.kind != FANQI_TIME_PER_GAME)
    return time_left / 2;
  return MIN(spare / TURNS_TO_PLAN_FOR + self.increment * G_TIME_SPAN_SECOND, spare / 2);
}

int
fanqi_time_control_get_warning(FanqiTimeControl self)
{
  return self.kind == FANQI_TIME_PER_GAME ? MIN(GAME_WARNING_SECONDS, self.seconds / 3)
                                          : TURN_WARNING_SECONDS;
}

const FanqiTimeControl *
fanqi_time_control_list_presets(int *n_presets)
{
  static const FanqiTimeControl presets[] = {
    { FANQI_TIME_NONE },
    { FANQI_TIME_PER_TURN, 10 },
    { FANQI_TIME_PER_TURN, 30 },
    { FANQI_TIME_PER_TURN, 60 },
    { FANQI_TIME_PER_GAME, 180, 2 },
    { FANQI_TIME_PER_GAME, 300, 3 },
    { FANQI_TIME_PER_GAME, 600, 5 },
    { FANQI_TIME_PER_GAME, 1200, 10 },
  };

  *n_presets = G_N_ELEMENTS(presets);
  return presets;
}
