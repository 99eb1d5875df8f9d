/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that come with Fanqi. They last as long as the program. For the main thread only. */

#pragma once

#include "fanqi-puzzle.h"

/* The rules of the set that is nearest to @variant. The calls below use that set. */
const FanqiVariant *fanqi_puzzles_get_rules(const FanqiVariant *variant);

/* The puzzles (FanqiPuzzle), from easy to hard. Do not change or free the array. */
GPtrArray *fanqi_puzzles_get(const FanqiVariant *variant);

/* How many of @ids belong to puzzles that an earlier release had in the set. */
int fanqi_puzzles_count_retired(const FanqiVariant *variant, const char *const *ids);

/* The same for everyone on the calendar day of @date. */
FanqiPuzzle *fanqi_puzzles_get_daily(const FanqiVariant *variant, GDateTime *date);

/* A number for the calendar day of @date, one more each day. */
guint32 fanqi_puzzles_get_day(GDateTime *date);
