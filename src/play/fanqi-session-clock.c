/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turn clock, holds and pause, and the one timer that makes a session act by itself. */

#include "fanqi-session-private.h"

#include <string.h>

#define TIME_OUTS_BEFORE_PAUSE 2

static int
round_up_to_seconds(gint64 span)
{
  return (int)((span + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);
}

/* A @time_left that no turn could have, such as 0, stands for a full turn. */
void
fanqi_session_wind_clock(FanqiSession *self, gint64 time_left)
{
  gint64 full = fanqi_game_get_clock(self->game) * G_TIME_SPAN_SECOND;

  self->clock = (FanqiCountdown){ .left = time_left > 0 ? MIN(time_left, full) : full };
  self->seconds_shown = round_up_to_seconds(self->clock.left);
}

static gboolean
is_live(FanqiSession *self)
{
  return self->pause == FANQI_PAUSE_NONE && !fanqi_game_is_over(self->game);
}

static gboolean
is_on_the_clock(FanqiGame *game)
{
  return fanqi_game_get_clock(game) > 0 && fanqi_game_get_n_turns(game) > 0;
}

static gboolean
must_pass(FanqiSession *self)
{
  return position_forces_pass(fanqi_game_get_position(self->game));
}

static gboolean
must_ask_computer(FanqiSession *self)
{
  return is_live(self) && plugin_to_act(self->game) && self->reply_state == REPLY_NOT_ASKED &&
         !must_pass(self);
}

static gboolean
is_resting_before_action(FanqiSession *self)
{
  return self->rest.running && (self->reply_state == REPLY_READY || must_pass(self));
}

void
fanqi_session_schedule(FanqiSession *self)
{
  gboolean moving = is_live(self) && self->holds == 0;
  gint64 now = self->now();
  gint64 deadline = must_ask_computer(self) ? now : FANQI_NEVER;

  fanqi_countdown_set_running(&self->clock, moving && is_on_the_clock(self->game), now);
  fanqi_countdown_set_running(&self->rest, moving, now);

  if (self->clock.running)
    deadline =
        MIN(deadline, now + self->clock.left - (self->seconds_shown - 1) * G_TIME_SPAN_SECOND);
  if (is_resting_before_action(self))
    deadline = MIN(deadline, now + self->rest.left);
  fanqi_timer_set_deadline(self->timer, deadline);
}

static void
run_out_of_time(FanqiSession *self)
{
  int seat = fanqi_game_get_seat_to_act(self->game);

  if (fanqi_session_awaits_person(self) && ++self->time_outs[seat] >= TIME_OUTS_BEFORE_PAUSE)
    self->pause = FANQI_PAUSE_IDLE;
  fanqi_game_time_out(self->game);
  fanqi_session_show_turn(self);
}

static void
show_second(FanqiSession *self, int seconds)
{
  gboolean is_new = self->clock.running && seconds != self->seconds_shown;

  if (is_new)
    self->seconds_shown = seconds;
  fanqi_session_schedule(self);
  if (is_new)
    g_signal_emit_by_name(self, "tick", seconds);
}

gboolean
fanqi_session_wake(gpointer session)
{
  g_autoptr(FanqiSession) self = g_object_ref(session);
  gint64 now = self->now();
  gint64 time_left = fanqi_countdown_get_left(&self->clock, now);

  if (must_ask_computer(self)) {
    fanqi_session_ask_computer(self);
    fanqi_session_schedule(self);
  } else if (is_resting_before_action(self) && fanqi_countdown_get_left(&self->rest, now) == 0) {
    fanqi_game_play(self->game,
                    must_pass(self) ? &(FanqiAction){ FANQI_ACTION_PASS } : &self->reply);
    fanqi_session_show_turn(self);
  } else if (self->clock.running && time_left == 0) {
    run_out_of_time(self);
  } else {
    show_second(self, round_up_to_seconds(time_left));
  }
  return G_SOURCE_CONTINUE;
}

void
fanqi_session_set_clock(FanqiSession *self, int seconds)
{
  if (fanqi_game_is_over(self->game) || seconds == fanqi_game_get_clock(self->game))
    return;
  fanqi_game_set_clock(self->game, seconds);
  fanqi_session_wind_clock(self, 0);
  fanqi_session_announce(self, FALSE);
}

void
fanqi_session_set_pace(FanqiSession *self, int milliseconds)
{
  self->pace = MAX(milliseconds, 0) * G_TIME_SPAN_MILLISECOND;
  self->rest = (FanqiCountdown){ .left = self->pace };
  fanqi_session_schedule(self);
}

gint64
fanqi_session_get_time_left(FanqiSession *self)
{
  if (fanqi_game_get_clock(self->game) == 0 || fanqi_game_is_over(self->game))
    return -1;
  return fanqi_countdown_get_left(&self->clock, self->now());
}

int
fanqi_session_get_seconds_left(FanqiSession *self)
{
  gint64 time_left = fanqi_session_get_time_left(self);

  return time_left < 0 ? -1 : round_up_to_seconds(time_left);
}

gboolean
fanqi_session_is_clock_running(FanqiSession *self)
{
  return self->clock.running;
}

void
fanqi_session_hold(FanqiSession *self)
{
  self->holds++;
  fanqi_session_schedule(self);
}

void
fanqi_session_release(FanqiSession *self)
{
  g_return_if_fail(self->holds > 0);

  self->holds--;
  fanqi_session_schedule(self);
}

FanqiPause
fanqi_session_get_pause(FanqiSession *self)
{
  return self->pause;
}

void
fanqi_session_pause(FanqiSession *self, FanqiPause reason)
{
  if (fanqi_game_is_over(self->game) || reason == self->pause)
    return;
  if (self->pause == FANQI_PAUSE_IDLE)
    memset(self->time_outs, 0, sizeof self->time_outs);
  self->pause = reason;
  fanqi_session_announce(self, FALSE);
}

void
fanqi_session_resume(FanqiSession *self)
{
  fanqi_session_pause(self, FANQI_PAUSE_NONE);
}

void
fanqi_session_auto_pause(FanqiSession *self, FanqiPause reason)
{
  if (is_live(self) && is_on_the_clock(self->game) && has_person(self->game))
    fanqi_session_pause(self, reason);
}
