/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a replay's board shows, in words, over the graph of the chances or else the quiet count.
 *
 * Property: replay (FanqiReplay), to be set once. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_TURN_PANEL (fanqi_turn_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiTurnPanel, fanqi_turn_panel, FANQI, TURN_PANEL, GtkBox)
