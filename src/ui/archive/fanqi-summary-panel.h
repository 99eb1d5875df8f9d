/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a replay's review stands and, once it is complete, what it found for both players.
 *
 * Its buttons activate "replay.review" and "replay.retry", the latter with a seat. */

#pragma once

#include "fanqi-replay.h"

#include <adwaita.h>

#define FANQI_TYPE_SUMMARY_PANEL (fanqi_summary_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiSummaryPanel, fanqi_summary_panel, FANQI, SUMMARY_PANEL, AdwBin)

GtkWidget *fanqi_summary_panel_new(FanqiReplay *replay, GSettings *settings);
