/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-confetti.h"

#include <math.h>

#define N_SCRAPS 90
#define DURATION_MS 2600

struct _FanqiConfetti {
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint32 seed;
};

G_DEFINE_FINAL_TYPE(FanqiConfetti, fanqi_confetti, GTK_TYPE_WIDGET)

/* Each scrap is fired up and inwards from a bottom corner. Lengths are fractions of the widget. */
static void
draw_scrap(GtkSnapshot *snapshot, GRand *random, double time, int width, int height)
{
  static const GdkRGBA colors[] = {
    { 0.96F, 0.76F, 0.07F, 1 }, { 0.88F, 0.11F, 0.14F, 1 }, { 0.21F, 0.52F, 0.89F, 1 },
    { 0.18F, 0.76F, 0.49F, 1 }, { 1.00F, 1.00F, 1.00F, 1 },
  };
  GdkRGBA color = colors[g_rand_int_range(random, 0, G_N_ELEMENTS(colors))];
  gboolean from_left = g_rand_boolean(random);
  /* The air soon stops the throw, and from there the scrap sinks. */
  double thrown = 1 - exp(-7 * time);
  double across = g_rand_double_range(random, 0.05, 0.85) * thrown;
  double up = g_rand_double_range(random, 0.45, 1.1) * thrown - 0.7 * time * time;
  double spin = g_rand_double_range(random, -900, 900) * time;
  float size = MAX(width, height) / 70.0F;

  color.alpha = MIN(1, 4 * (1 - time));
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT((from_left ? across : 1 - across) * width, (1 - up) * height));
  gtk_snapshot_rotate(snapshot, spin);
  gtk_snapshot_append_color(snapshot, &color,
                            &GRAPHENE_RECT_INIT(-size, -size / 2, 2 * size, size));
  gtk_snapshot_restore(snapshot);
}

static void
fanqi_confetti_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiConfetti *self = FANQI_CONFETTI(widget);
  double time = adw_animation_get_value(self->animation);
  g_autoptr(GRand) random = NULL;

  if (time <= 0 || time >= 1)
    return;
  random = g_rand_new_with_seed(self->seed);
  for (int i = 0; i < N_SCRAPS; i++)
    draw_scrap(snapshot, random, time, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
}

static void
on_frame(double value, gpointer widget)
{
  gtk_widget_queue_draw(widget);
}

static void
fanqi_confetti_dispose(GObject *object)
{
  g_clear_object(&FANQI_CONFETTI(object)->animation);

  G_OBJECT_CLASS(fanqi_confetti_parent_class)->dispose(object);
}

static void
fanqi_confetti_class_init(FanqiConfettiClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_confetti_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = fanqi_confetti_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fanqi_confetti_init(FanqiConfetti *self)
{
  self->animation = adw_timed_animation_new(
      GTK_WIDGET(self), 0, 1, DURATION_MS, adw_callback_animation_target_new(on_frame, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
  g_object_set(self, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}

void
fanqi_confetti_throw(FanqiConfetti *self)
{
  self->seed = g_random_int();
  adw_animation_play(self->animation);
}

void
fanqi_confetti_clear(FanqiConfetti *self)
{
  adw_animation_reset(self->animation);
}
