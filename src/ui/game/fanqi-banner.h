/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A card over the middle of the board: the pause, the deciding of the colours, or the result. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_BANNER (fanqi_banner_get_type())

G_DECLARE_FINAL_TYPE(FanqiBanner, fanqi_banner, FANQI, BANNER, GtkBox)

/* Its buttons activate the game page's actions. */
FanqiBanner *fanqi_banner_new_for_pause(const char *reason);
FanqiBanner *fanqi_banner_new_for_colors(const char *title, FanqiColor color, GSettings *settings);
FanqiBanner *fanqi_banner_new_for_result(const char *title, const char *reason);

/* Offers the opponent @id as the next step up. */
void fanqi_banner_suggest(FanqiBanner *self, const char *id, const char *name);
