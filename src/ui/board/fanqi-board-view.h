/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a FanqiBoard, animates what it emits, and turns input into actions. It plays none itself.
 *
 * Signals:
 *   action-chosen (const FanqiAction *action)  the person chose a legal action
 *   refused (FanqiRefusal why)                 the person tried an illegal one
 *   blocked ()                                 the person tried anything while it takes no input
 * Property:
 *   animating                                  a turn is being shown; set within the board's signal
 *
 * A reset of the board to the position just before its last action is animated backwards. */

#pragma once

#include "fanqi-sound.h"

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_BOARD_VIEW (fanqi_board_view_get_type())

G_DECLARE_FINAL_TYPE(FanqiBoardView, fanqi_board_view, FANQI, BOARD_VIEW, GtkWidget)

FanqiBoardView *fanqi_board_view_new(FanqiBoard *board, GSettings *settings, FanqiSound *sound);

/* It starts interactive. */
void fanqi_board_view_set_interactive(FanqiBoardView *self, gboolean interactive);

/* Freezes the animation, hides the position and takes no input. */
void fanqi_board_view_set_paused(FanqiBoardView *self, gboolean paused);

gboolean fanqi_board_view_get_animating(FanqiBoardView *self);

/* These marks go when the board next changes. @hint may be NULL; @points is a mask. */
void fanqi_board_view_set_hint(FanqiBoardView *self, const FanqiAction *hint);
void fanqi_board_view_set_beacons(FanqiBoardView *self, guint32 points);
void fanqi_board_view_set_threats(FanqiBoardView *self, guint32 points);
