/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-clock.h"

/* A running clock is looked at every second. If a look comes this late, nobody was there. */
#define FROZEN_AFTER (2 * G_TIME_SPAN_SECOND)

struct _FanqiClock {
  GObject parent_instance;

  FanqiTimeFunc now;
  GSource *timer;
  FanqiPause pauses;
  gboolean counts;
  gboolean was_frozen;

  gint64 left; /* As it stood at `since`. */
  gint64 since;

  /* As last notified. */
  int seconds;
  gboolean running;
};

G_DEFINE_FINAL_TYPE(FanqiClock, fanqi_clock, G_TYPE_OBJECT)

enum {
  PROP_SECONDS_LEFT = 1,
  PROP_RUNNING,
  PROP_PAUSES,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

int
fanqi_time_round_up(gint64 span)
{
  return span < 0 ? -1 : (int)((span + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);
}

static gint64
get_next_tick(FanqiClock *self)
{
  return self->since + self->left - (fanqi_time_round_up(self->left) - 1) * G_TIME_SPAN_SECOND;
}

static gboolean
is_frozen_at(FanqiClock *self, gint64 now)
{
  return self->running && now - get_next_tick(self) > FROZEN_AFTER;
}

static gint64
get_left_at(FanqiClock *self, gint64 now)
{
  if (!self->running || is_frozen_at(self, now))
    return self->left;
  return MAX(self->left - (now - self->since), 0);
}

static void
catch_up(FanqiClock *self)
{
  gint64 now = self->now();

  self->was_frozen |= is_frozen_at(self, now);
  self->left = get_left_at(self, now);
  self->since = now;
}

/* Ends each change. The timer is also what tells of a freeze, or of time that has run out. */
static void
update(FanqiClock *self)
{
  int seconds = fanqi_time_round_up(self->left);
  gboolean running = self->counts && self->left >= 0 && self->pauses == FANQI_PAUSE_NONE;
  gint64 deadline = running ? get_next_tick(self) : FANQI_NEVER;

  if (self->was_frozen || (running && self->left == 0))
    deadline = self->since;
  fanqi_timer_set_deadline(self->timer, deadline);

  g_object_freeze_notify(G_OBJECT(self));
  if (seconds != self->seconds)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_SECONDS_LEFT]);
  if (running != self->running)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_RUNNING]);
  self->seconds = seconds;
  self->running = running;
  g_object_thaw_notify(G_OBJECT(self));
}

static gboolean
on_timer(gpointer user_data)
{
  g_autoptr(FanqiClock) self = g_object_ref(user_data);
  gboolean was_frozen;

  catch_up(self);
  was_frozen = self->was_frozen;
  self->was_frozen = FALSE;
  if (self->left == 0)
    self->counts = FALSE;
  update(self);

  if (was_frozen)
    g_signal_emit_by_name(self, "frozen");
  if (self->left == 0)
    g_signal_emit_by_name(self, "expired");
  else if (!was_frozen)
    g_signal_emit_by_name(self, "tick", self->seconds);
  return G_SOURCE_CONTINUE;
}

static void
fanqi_clock_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  FanqiClock *self = FANQI_CLOCK(object);

  if (id == PROP_SECONDS_LEFT)
    g_value_set_int(value, fanqi_clock_get_seconds_left(self));
  else if (id == PROP_RUNNING)
    g_value_set_boolean(value, self->running);
  else
    g_value_set_uint(value, self->pauses);
}

static void
fanqi_clock_finalize(GObject *object)
{
  fanqi_timer_free(FANQI_CLOCK(object)->timer);

  G_OBJECT_CLASS(fanqi_clock_parent_class)->finalize(object);
}

static void
fanqi_clock_class_init(FanqiClockClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_clock_get_property;
  object_class->finalize = fanqi_clock_finalize;

  props[PROP_SECONDS_LEFT] = g_param_spec_int("seconds-left", NULL, NULL, -1, G_MAXINT, -1, flags);
  props[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, flags);
  props[PROP_PAUSES] = g_param_spec_uint("pauses", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  g_signal_new("tick", FANQI_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_INT);
  g_signal_new("expired", FANQI_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("frozen", FANQI_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fanqi_clock_init(FanqiClock *self)
{
  self->left = -1;
  self->seconds = -1;
}

FanqiClock *
fanqi_clock_new(FanqiTimeFunc now)
{
  FanqiClock *self = g_object_new(FANQI_TYPE_CLOCK, NULL);

  self->now = now ? now : fanqi_time_since_boot;
  self->timer = fanqi_timer_new(self->now, on_timer, self);
  return self;
}

FanqiTimeFunc
fanqi_clock_get_time_func(FanqiClock *self)
{
  return self->now;
}

void
fanqi_clock_wind(FanqiClock *self, gint64 microseconds, gboolean counts)
{
  catch_up(self);
  self->left = microseconds;
  self->counts = counts;
  update(self);
}

gint64
fanqi_clock_get_time_left(FanqiClock *self)
{
  return get_left_at(self, self->now());
}

int
fanqi_clock_get_seconds_left(FanqiClock *self)
{
  return fanqi_time_round_up(fanqi_clock_get_time_left(self));
}

gboolean
fanqi_clock_is_running(FanqiClock *self)
{
  return self->running;
}

FanqiPause
fanqi_clock_get_pauses(FanqiClock *self)
{
  return self->pauses;
}

static void
set_pauses(FanqiClock *self, FanqiPause pauses)
{
  if (pauses == self->pauses)
    return;
  catch_up(self);
  self->pauses = pauses;
  update(self);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_PAUSES]);
}

void
fanqi_clock_pause(FanqiClock *self, FanqiPause reasons)
{
  set_pauses(self, self->pauses | reasons);
}

void
fanqi_clock_resume(FanqiClock *self, FanqiPause reasons)
{
  set_pauses(self, self->pauses & ~reasons);
}
