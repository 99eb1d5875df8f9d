/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The winning chances through a reviewed game. A click or a drag goes to a turn.
 *
 * Property: replay (FanqiReplay), to be set once. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_CHANCES_GRAPH (fanqi_chances_graph_get_type())

G_DECLARE_FINAL_TYPE(FanqiChancesGraph, fanqi_chances_graph, FANQI, CHANCES_GRAPH, GtkWidget)
