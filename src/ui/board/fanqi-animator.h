/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs one motion at a time on a widget's frame clock, with its sounds. A motion ends in its usual
 * time even if no frames come, as in a hidden window on Wayland. */

#pragma once

#include "fanqi-motion.h"

#include <gtk/gtk.h>

typedef struct _FanqiAnimator FanqiAnimator;

/* @advanced is called with @widget after each step of a motion, the last included. */
FanqiAnimator *fanqi_animator_new(GtkWidget *widget, void (*advanced)(GtkWidget *widget));
void fanqi_animator_free(FanqiAnimator *self);

const FanqiMotion *fanqi_animator_get_motion(FanqiAnimator *self);

/* Replaces the motion. One that cannot be seen is only heard. */
void fanqi_animator_start(FanqiAnimator *self, const FanqiMotion *motion);

void fanqi_animator_set_frozen(FanqiAnimator *self, gboolean frozen);

double fanqi_animator_get_speed(FanqiAnimator *self);
void fanqi_animator_set_speed(FanqiAnimator *self, double speed);
