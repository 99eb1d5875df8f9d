/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the scene's motion on the frame clock, with its sounds. */

#include "fanqi-board-view-private.h"

/* A stalled frame must not skip the whole motion. */
#define LONGEST_FRAME_MS 100.0

static void
play_start_sound(FanqiBoardView *self, const FanqiMotion *motion)
{
  if (motion->kind == FANQI_MOTION_FLIP)
    fanqi_sound_play(self->sound, FANQI_EFFECT_FLIP);
  else if (motion->kind == FANQI_MOTION_HOP)
    fanqi_sound_play(self->sound, FANQI_EFFECT_HOP);
  else if (motion->kind == FANQI_MOTION_SLIDE)
    fanqi_sound_play(self->sound, FANQI_EFFECT_SLIDE);
}

static void
play_landing_sound(FanqiBoardView *self, const FanqiMotion *motion)
{
  static const FanqiEffect effects[] = {
    [FANQI_CLASH_CAPTURE] = FANQI_EFFECT_CAPTURE,
    [FANQI_CLASH_TRADE] = FANQI_EFFECT_TRADE,
    [FANQI_CLASH_BOMB] = FANQI_EFFECT_BOMB,
  };

  if (motion->clash != FANQI_CLASH_NONE && !motion->backwards)
    fanqi_sound_play(self->sound, effects[motion->clash]);
}

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);
  FanqiMotion *motion = &self->scene.motion;
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  gboolean had_landed = fanqi_motion_has_landed(motion);

  if (self->last_frame_time != 0)
    motion->elapsed += MIN((double)(now - self->last_frame_time) / 1000, LONGEST_FRAME_MS);
  self->last_frame_time = now;

  if (!had_landed && fanqi_motion_has_landed(motion))
    play_landing_sound(self, motion);
  if (fanqi_motion_is_over(motion))
    fanqi_board_view_start_motion(self, (FanqiMotion){ FANQI_MOTION_NONE });
  gtk_widget_queue_draw(widget);
  return G_SOURCE_CONTINUE;
}

void
fanqi_board_view_sync_animation(FanqiBoardView *self)
{
  FanqiMotionKind kind = self->scene.motion.kind;
  gboolean needs_ticks = kind != FANQI_MOTION_NONE && !self->scene.hidden;
  /* A refusal is no turn: counting it would let a player stop the clock at will. */
  gboolean animating = kind != FANQI_MOTION_NONE && kind != FANQI_MOTION_SHAKE;

  self->last_frame_time = 0;
  if (needs_ticks && self->tick == 0) {
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  } else if (!needs_ticks && self->tick != 0) {
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
  }

  if (animating != self->animating) {
    self->animating = animating;
    g_object_notify(G_OBJECT(self), "animating");
  }
}

static gboolean
can_animate(FanqiBoardView *self)
{
  gboolean enabled;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled, NULL);
  return enabled && gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->scene.hidden;
}

void
fanqi_board_view_start_motion(FanqiBoardView *self, FanqiMotion motion)
{
  play_start_sound(self, &motion);
  if (!can_animate(self)) {
    play_landing_sound(self, &motion);
    motion = (FanqiMotion){ FANQI_MOTION_NONE };
  }

  self->scene.motion = motion;
  fanqi_board_view_sync_animation(self);
}
