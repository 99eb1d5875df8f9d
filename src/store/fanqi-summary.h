/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a list needs to know about one stored game. It never changes. */

#pragma once

#include "fanqi-game-words.h"

#define FANQI_TYPE_SUMMARY (fanqi_summary_get_type())

G_DECLARE_FINAL_TYPE(FanqiSummary, fanqi_summary, FANQI, SUMMARY, GObject)

/* For a game that is in no file of its own, such as one of several in a file that was opened. */
FanqiSummary *fanqi_summary_new(FanqiGame *game);

const char *fanqi_summary_get_file_name(FanqiSummary *self);

/* A file that cannot be read as a game has only its name and the date of its last change. */
gboolean fanqi_summary_is_damaged(FanqiSummary *self);

guint64 fanqi_summary_get_id(FanqiSummary *self);
const FanqiVariant *fanqi_summary_get_variant(FanqiSummary *self);

/* Seconds since 1970. */
gint64 fanqi_summary_get_date(FanqiSummary *self);
const FanqiOutcome *fanqi_summary_get_outcome(FanqiSummary *self);
int fanqi_summary_get_n_turns(FanqiSummary *self);
FanqiAssist fanqi_summary_get_assists(FanqiSummary *self);

/* A result against a computer that counts for nothing: a resignation before the player's first
 * turn, or a draw agreed before the computer could have offered one. */
gboolean fanqi_summary_is_void(FanqiSummary *self);

/* Whether both are the same result of the same game, as a file and its copy are. */
gboolean fanqi_summary_is_same_game(FanqiSummary *self, FanqiSummary *other);
