/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Deletes stored games, with a toast that can put them back. */

#pragma once

#include "fanqi-library.h"

#include <gtk/gtk.h>

/* Games deleted while the toast shows in @widget's window join it, and all come back together. */
void fanqi_trash_delete(GtkWidget *widget, FanqiLibrary *library, FanqiSummary *summary);

/* Does what the last toast's button does, even once that has gone. */
void fanqi_trash_undo(GtkWidget *widget);
