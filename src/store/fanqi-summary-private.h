/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-summary.h"

struct _FanqiSummary {
  GObject parent_instance;

  char *path;
  gboolean damaged;
  gint64 date;
  FanqiOutcome outcome; /* Owns its strings. */
  int n_turns;
  gboolean assisted;

  GBytes *deleted_contents;
};

FanqiSummary *fanqi_summary_new(const char *path, gint64 date, const FanqiOutcome *outcome,
                                int n_turns, gboolean assisted);
FanqiSummary *fanqi_summary_new_for_game(const char *path, FanqiGame *game);
FanqiSummary *fanqi_summary_new_damaged(const char *path, gint64 date);

gboolean fanqi_summary_equal(FanqiSummary *self, FanqiSummary *other);

/* Negative if @self is listed before @other. */
int fanqi_summary_compare(FanqiSummary *self, FanqiSummary *other);
