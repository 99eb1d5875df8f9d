/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games to and from files and the clipboard. Outcomes are told in the window of @widget. */

#pragma once

#include "fanqi-game.h"

#include <gtk/gtk.h>

/* Receivers are called only on success, and only while @widget is still in a window. */
typedef void (*FanqiFileReceiver)(GtkWidget *widget, GFile *file);

/* @games holds one FanqiGame or more. A bare position arrives as a game that starts there and has
 * no turns. */
typedef void (*FanqiGamesReceiver)(GtkWidget *widget, GPtrArray *games);

void fanqi_game_files_save_as(GtkWidget *widget, FanqiGame *game);
void fanqi_game_files_copy(GtkWidget *widget, FanqiGame *game);
void fanqi_game_files_copy_position(GtkWidget *widget, FanqiState *state);

void fanqi_game_files_choose(GtkWidget *widget, FanqiGamesReceiver receiver);
void fanqi_game_files_open(GtkWidget *widget, GFile **files, int n_files,
                           FanqiGamesReceiver receiver);
void fanqi_game_files_paste(GtkWidget *widget, FanqiGamesReceiver receiver);

/* Asks where to save some other kind of file, suggesting @name. The receiver writes it, and then
 * tells the outcome, where a NULL @error is success. With no @name it asks for a file that exists.
 */
void fanqi_files_choose_target(GtkWidget *widget, const char *title, const char *name,
                               FanqiFileReceiver receiver);
void fanqi_files_tell_saved(GtkWidget *widget, GFile *file, const GError *error);
