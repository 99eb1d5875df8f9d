/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games to and from files and the clipboard. Outcomes are told in the window of @widget. */

#pragma once

#include "fanqi-game.h"

#include <gtk/gtk.h>

/* Called only on success, and only while @widget is still in a window. */
typedef void (*FanqiGameReceiver)(GtkWidget *widget, FanqiGame *game);

void fanqi_game_files_save_as(GtkWidget *widget, FanqiGame *game);
void fanqi_game_files_copy(GtkWidget *widget, FanqiGame *game);

void fanqi_game_files_choose(GtkWidget *widget, FanqiGameReceiver receiver);
void fanqi_game_files_open(GtkWidget *widget, GFile *file, FanqiGameReceiver receiver);
void fanqi_game_files_paste(GtkWidget *widget, FanqiGameReceiver receiver);
