/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays its children out in two columns where they fit, and otherwise in one. Each row is as tall as
 * it needs, and a last child that is alone takes its whole row. Unlike a GtkFlowBox, it leaves the
 * focus to its children. Add one with gtk_widget_set_parent(). */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_CARD_GRID (fanqi_card_grid_get_type())

G_DECLARE_FINAL_TYPE(FanqiCardGrid, fanqi_card_grid, FANQI, CARD_GRID, GtkWidget)
