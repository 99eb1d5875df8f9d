/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Winning chances across a replay, as far as its review has got. Pointing at it moves the replay.
 */

#pragma once

#include "fanqi-replay.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_CHANCES_GRAPH (fanqi_chances_graph_get_type())

G_DECLARE_FINAL_TYPE(FanqiChancesGraph, fanqi_chances_graph, FANQI, CHANCES_GRAPH, GtkWidget)

GtkWidget *fanqi_chances_graph_new(FanqiReplay *replay);
