/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The app's journals, in $XDG_STATE_HOME/fanqi/sessions. One that was put aside for later waits to
 * be chosen. Any other was cut short, and goes on at the next launch. */

#pragma once

#include "fanqi-journal.h"

/* For a new session. */
char *fanqi_journal_folder_make_path(void);

/* Each FanqiJournal with a friend in it that is not open elsewhere, in an array that frees them. An
 * invitation that nobody accepted is deleted. */
GPtrArray *fanqi_journal_folder_list(void);

gboolean fanqi_journal_folder_is_put_aside(const FanqiJournal *journal);
void fanqi_journal_folder_set_put_aside(const FanqiJournal *journal, gboolean put_aside);
void fanqi_journal_folder_delete(const FanqiJournal *journal);
