/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture of each theme, which sets the `theme` setting when it is pressed. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_THEME_CHOOSER (fanqi_theme_chooser_get_type())

G_DECLARE_FINAL_TYPE(FanqiThemeChooser, fanqi_theme_chooser, FANQI, THEME_CHOOSER, GtkGrid)

/* Call once, with the game that the pictures are to show. */
void fanqi_theme_chooser_fill(FanqiThemeChooser *self, FanqiGameKind game);
