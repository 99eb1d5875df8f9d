/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small picture beside text that says the same: a piece, a colour, a grade, or nothing. */

#pragma once

#include "fanqi-review.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_BADGE (fanqi_badge_get_type())

G_DECLARE_FINAL_TYPE(FanqiBadge, fanqi_badge, FANQI, BADGE, GtkWidget)

FanqiBadge *fanqi_badge_new(GSettings *settings);

void fanqi_badge_clear(FanqiBadge *self);
void fanqi_badge_set_piece(FanqiBadge *self, FanqiPiece piece);

/* FANQI_COLOR_NONE is shown as a face-down piece. */
void fanqi_badge_set_color(FanqiBadge *self, FanqiColor color);
void fanqi_badge_set_grade(FanqiBadge *self, FanqiGrade grade);

/* Paints a grade's shape, @radius to each side of (@x, @y). */
void fanqi_badge_paint_grade(cairo_t *cr, FanqiGrade grade, double x, double y, double radius);

/* The style class for a grade's words; NULL for a plain one. */
const char *fanqi_grade_get_tone(FanqiGrade grade);
