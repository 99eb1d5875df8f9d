/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The app's journals, in $XDG_STATE_HOME/fanqi/meetings. One that was put aside for later waits to
 * be chosen. Any other was cut short, and goes on at the next launch. */

#pragma once

#include <glib.h>

/* For a new session. */
char *fanqi_journal_folder_make_path(void);

/* The paths, in an array that frees them. */
GPtrArray *fanqi_journal_folder_list(void);

/* -1 if it is not put aside. */
int fanqi_journal_folder_count_days_aside(const char *path);
void fanqi_journal_folder_set_put_aside(const char *path, gboolean put_aside);
void fanqi_journal_folder_delete(const char *path);
