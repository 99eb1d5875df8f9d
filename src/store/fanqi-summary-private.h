/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-summary.h"

/* @path is NULL for a game with no file of its own. */
FanqiSummary *fanqi_summary_new_for_file(const char *path, FanqiGame *game);
FanqiSummary *fanqi_summary_new_damaged(const char *path, gint64 date);
const char *fanqi_summary_get_path(FanqiSummary *self);

/* Its place among the games of its file, which moves when an earlier one is deleted. */
guint fanqi_summary_get_index(FanqiSummary *self);
void fanqi_summary_set_index(FanqiSummary *self, guint index);

/* All but the path and the index, as one line with no newline, and back. Each gives NULL if it
 * cannot be done. */
char *fanqi_summary_to_line(FanqiSummary *self);
FanqiSummary *fanqi_summary_parse_line(const char *path, const char *line);

/* Whether all but the index is the same. */
gboolean fanqi_summary_equal(FanqiSummary *self, FanqiSummary *other);

/* Negative if @self is listed before @other. */
int fanqi_summary_compare(FanqiSummary *self, FanqiSummary *other);
