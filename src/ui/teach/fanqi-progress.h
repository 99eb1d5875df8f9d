/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which puzzles are solved, kept in the settings by id. Ids of other versions are left alone. */

#pragma once

#include <gio/gio.h>

#define FANQI_PROGRESS_CHANGED "changed::solved-puzzles"

gboolean fanqi_progress_is_solved(GSettings *settings, int index);
void fanqi_progress_mark_solved(GSettings *settings, int index);

/* The first unsolved puzzle after @index, going round; if there is none, simply the next one. */
int fanqi_progress_find_next(GSettings *settings, int index);
