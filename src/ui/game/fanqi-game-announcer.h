/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-referee.h"

#include <gtk/gtk.h>

/* For as long as @widget lives, speaks each turn and the clock of @referee in its window, sounds
 * the last seconds, and tells of a player that fails. */
void fanqi_announce_game(GtkWidget *widget, FanqiReferee *referee);

/* Tells that Classic plays in place of the chosen opponent, and why. */
void fanqi_toast_substitute(GtkWidget *widget, const char *cause);
