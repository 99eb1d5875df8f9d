/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one window: the game page, and a stack of other pages over it. */

#pragma once

#include "fanqi-game-setup.h"

#include <adwaita.h>

#define FANQI_TYPE_WINDOW (fanqi_window_get_type())

G_DECLARE_FINAL_TYPE(FanqiWindow, fanqi_window, FANQI, WINDOW, AdwApplicationWindow)

FanqiWindow *fanqi_window_new(GtkApplication *application, FanqiGameSetup *setup);

/* Once the last game is restored: that game if it is under way, or else the welcome or Home. */
void fanqi_window_show_first_page(FanqiWindow *self);

void fanqi_window_start_game(FanqiWindow *self, FanqiMode mode);

/* All their games come on one page, which takes the place of any that was opened before. A
 * `fanqi:` link opens its invitation. */
void fanqi_window_open_files(FanqiWindow *self, GFile **files, int n_files);

/* Takes @dialog, and closes the one before it. */
void fanqi_window_show_dialog(FanqiWindow *self, GtkWindow *dialog);

/* Shows a message that stays until it is dismissed. */
void fanqi_window_report(FanqiWindow *self, const char *message);
