/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sign of a grade, beside text that says the same. Each has its own shape and colour. */

#pragma once

#include "fanqi-review.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_GRADE_ICON (fanqi_grade_icon_get_type())

G_DECLARE_FINAL_TYPE(FanqiGradeIcon, fanqi_grade_icon, FANQI, GRADE_ICON, GtkWidget)

GtkWidget *fanqi_grade_icon_new(FanqiGrade grade);
void fanqi_grade_icon_set_grade(FanqiGradeIcon *self, FanqiGrade grade);

/* Paints the sign, @radius to each side of (@x, @y). */
void fanqi_grade_paint(cairo_t *cr, FanqiGrade grade, double x, double y, double radius);
