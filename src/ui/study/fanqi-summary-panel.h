/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a replay's review stands and, once it is complete, what it found for both players.
 * It belongs in a FanqiPage, and stays hidden until the review begins. */

#pragma once

#include "fanqi-replay.h"
#include "fanqi-services.h"

#include <adwaita.h>

#define FANQI_TYPE_SUMMARY_PANEL (fanqi_summary_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiSummaryPanel, fanqi_summary_panel, FANQI, SUMMARY_PANEL, AdwBin)

GtkWidget *fanqi_summary_panel_new(const FanqiServices *services, FanqiReplay *replay);
