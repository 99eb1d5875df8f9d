/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What decides an ending: each colour's number of pieces, with the quiet count between them. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_TALLY (fanqi_tally_get_type())

G_DECLARE_FINAL_TYPE(FanqiTally, fanqi_tally, FANQI, TALLY, GtkBox)

/* It follows @board by itself. */
GtkWidget *fanqi_tally_new(FanqiBoard *board, GSettings *settings);

/* The same in words, for a screen reader. */
char *fanqi_tally_describe(const FanqiPosition *position);
