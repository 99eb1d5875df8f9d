/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a review stands and, once it is complete, what it found.
 *
 * Properties: replay (FanqiReplay), to be set once, and two-columns, for a room that is low and
 * wide. Signal: chosen, after a turning point was chosen and the cursor has gone there. */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_SUMMARY_PANEL (fanqi_summary_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiSummaryPanel, fanqi_summary_panel, FANQI, SUMMARY_PANEL, AdwBin)
