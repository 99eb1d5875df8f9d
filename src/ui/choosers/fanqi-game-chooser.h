/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row of boards, of which one is chosen.
 *
 * Signal:
 *   chosen (const FanqiVariant *variant)  The player has pressed a board. */

#pragma once

#include <adwaita.h>
#include <fanqi.h>

#define FANQI_TYPE_GAME_CHOOSER (fanqi_game_chooser_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameChooser, fanqi_game_chooser, FANQI, GAME_CHOOSER, GtkBox)

void fanqi_game_chooser_add(FanqiGameChooser *self, const FanqiVariant *variant);
void fanqi_game_chooser_select(FanqiGameChooser *self, const FanqiVariant *variant);

/* Lays the boards one above another, each with its summary beside it. */
void fanqi_game_chooser_set_listed(FanqiGameChooser *self, gboolean listed);

/* A picture of @variant some flips in, which a screen reader skips. With @in_part, a tall board is
 * cut to its lower half. */
GtkWidget *fanqi_game_picture_new(const FanqiVariant *variant, gboolean in_part);
