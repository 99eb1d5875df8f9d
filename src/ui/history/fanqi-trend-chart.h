/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A figure from game to game: a line, in a band that shows how uncertain it is. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  gint64 date;
  double value;
  double margin; /* Half the band's height; may be 0. */
} FanqiTrendPoint;

#define FANQI_TYPE_TREND_CHART (fanqi_trend_chart_get_type())

G_DECLARE_FINAL_TYPE(FanqiTrendChart, fanqi_trend_chart, FANQI, TREND_CHART, GtkDrawingArea)

/* @points holds FanqiTrendPoint, oldest first. With fewer than two the chart is hidden. */
void fanqi_trend_chart_set_points(FanqiTrendChart *self, GArray *points);
