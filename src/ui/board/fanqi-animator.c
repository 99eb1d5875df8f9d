/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-animator.h"

#include "fanqi-services.h"

/* A stalled frame must not skip the whole motion. A timer steps in after as long without one. */
#define LONGEST_FRAME_MS 100

struct _FanqiAnimator {
  GtkWidget *widget;
  void (*advanced)(GtkWidget *widget);

  FanqiMotion motion;
  double speed;
  gboolean frozen;

  guint tick;
  guint timer;
  gint64 last_frame_time; /* 0 until the first frame. */
  gboolean had_frame;     /* Since the timer last fired. */
};

static void
play_start_sound(const FanqiMotion *motion)
{
  static const FanqiEffect effects[] = {
    [FANQI_MOTION_FLIP] = FANQI_EFFECT_FLIP,    [FANQI_MOTION_HOP] = FANQI_EFFECT_HOP,
    [FANQI_MOTION_JUMP] = FANQI_EFFECT_HOP,     [FANQI_MOTION_SLIDE] = FANQI_EFFECT_SLIDE,
    [FANQI_MOTION_CHARGE] = FANQI_EFFECT_SLIDE, [FANQI_MOTION_REBOUND] = FANQI_EFFECT_REFUSAL,
  };

  if (fanqi_motion_is_turn(motion))
    fanqi_sound_play(fanqi_services_get()->sound, effects[motion->kind]);
}

static void
play_landing_sound(const FanqiMotion *motion)
{
  static const FanqiEffect effects[] = {
    [FANQI_CLASH_CAPTURE] = FANQI_EFFECT_CAPTURE,
    [FANQI_CLASH_TRADE] = FANQI_EFFECT_TRADE,
    [FANQI_CLASH_BOMB] = FANQI_EFFECT_BOMB,
  };

  if (motion->clash != FANQI_CLASH_NONE && !motion->backwards)
    fanqi_sound_play(fanqi_services_get()->sound, effects[motion->clash]);
  if (motion->link > 0 && !motion->backwards)
    fanqi_sound_play(fanqi_services_get()->sound,
                     FANQI_EFFECT_LINK + MIN(motion->link, FANQI_N_LINK_EFFECTS) - 1);
}

static void
stop_running(FanqiAnimator *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback(self->widget, self->tick);
  self->tick = 0;
  g_clear_handle_id(&self->timer, g_source_remove);
}

static void
advance(FanqiAnimator *self, double milliseconds)
{
  gboolean had_set_off = fanqi_motion_has_set_off(&self->motion);
  gboolean had_landed = fanqi_motion_has_landed(&self->motion);

  self->motion.elapsed += milliseconds * self->speed;
  if (!had_set_off && fanqi_motion_has_set_off(&self->motion))
    play_start_sound(&self->motion);
  if (!had_landed && fanqi_motion_has_landed(&self->motion))
    play_landing_sound(&self->motion);
  if (fanqi_motion_is_over(&self->motion)) {
    self->motion = (FanqiMotion){ FANQI_MOTION_NONE };
    stop_running(self);
  }
  self->advanced(self->widget);
}

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FanqiAnimator *self = data;
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  gint64 since = self->last_frame_time != 0 ? now - self->last_frame_time : 0;

  self->last_frame_time = now;
  self->had_frame = TRUE;
  advance(self, MIN((double)since / 1000, LONGEST_FRAME_MS));
  return G_SOURCE_CONTINUE;
}

static gboolean
on_timer(gpointer data)
{
  FanqiAnimator *self = data;

  if (self->had_frame) {
    self->had_frame = FALSE;
  } else {
    self->last_frame_time = 0;
    advance(self, LONGEST_FRAME_MS);
  }
  return G_SOURCE_CONTINUE;
}

static void
run(FanqiAnimator *self)
{
  stop_running(self);
  if (self->motion.kind == FANQI_MOTION_NONE || self->frozen)
    return;

  self->last_frame_time = 0;
  self->had_frame = FALSE;
  self->tick = gtk_widget_add_tick_callback(self->widget, on_tick, self, NULL);
  self->timer = g_timeout_add(LONGEST_FRAME_MS, on_timer, self);
}

FanqiAnimator *
fanqi_animator_new(GtkWidget *widget, void (*advanced)(GtkWidget *widget))
{
  FanqiAnimator *self = g_new(FanqiAnimator, 1);

  *self = (FanqiAnimator){ widget, advanced, .speed = 1 };
  return self;
}

void
fanqi_animator_free(FanqiAnimator *self)
{
  stop_running(self);
  g_free(self);
}

const FanqiMotion *
fanqi_animator_get_motion(FanqiAnimator *self)
{
  return &self->motion;
}

static gboolean
can_be_seen(FanqiAnimator *self)
{
  gboolean enabled;

  g_object_get(gtk_widget_get_settings(self->widget), "gtk-enable-animations", &enabled, NULL);
  return enabled && gtk_widget_get_mapped(self->widget) && !self->frozen;
}

void
fanqi_animator_start(FanqiAnimator *self, const FanqiMotion *motion)
{
  /* A quick player starts a chain's next link before the last has landed. */
  if (self->motion.link > 0 && motion->link > 0 && !fanqi_motion_has_landed(&self->motion))
    play_landing_sound(&self->motion);

  self->motion = *motion;
  if (fanqi_motion_has_set_off(motion) || !can_be_seen(self))
    play_start_sound(motion);
  else
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_FLIP);
  if (!can_be_seen(self)) {
    play_landing_sound(motion);
    self->motion = (FanqiMotion){ FANQI_MOTION_NONE };
  }
  run(self);
}

void
fanqi_animator_set_frozen(FanqiAnimator *self, gboolean frozen)
{
  self->frozen = frozen;
  run(self);
}

double
fanqi_animator_get_speed(FanqiAnimator *self)
{
  return self->speed;
}

void
fanqi_animator_set_speed(FanqiAnimator *self, double speed)
{
  self->speed = speed;
}
