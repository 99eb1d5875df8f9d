/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out a player's card in the height that it gets. It has five children, in this order: the
 * name, the status, a short status for where that does not fit, the clock and the tray.
 *
 *   roomy:  | name    clock |      low:  | name status  clock |
 *           | status        |            | tray               |
 *           | tray          |                                    */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_CARD_LAYOUT (fanqi_card_layout_get_type())

G_DECLARE_FINAL_TYPE(FanqiCardLayout, fanqi_card_layout, FANQI, CARD_LAYOUT, GtkLayoutManager)
