/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the live engine on a cursor's position, and shows its best actions, here and on a board. The
 * engine has a process only while the panel is in sight and switched on.
 *
 * Properties:
 *   game-cursor (FanqiCursor)
 *   view (FanqiBoardView)   gets arrows, and on each face-down piece what flipping it is worth
 *   chances (double)        read-only: those of seat 0, or -1
 *
 * Signal: action-chosen (const FanqiAction *action). */

#pragma once

#include "fanqi-cursor-view.h"

#define FANQI_TYPE_ENGINE_PANEL (fanqi_engine_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiEnginePanel, fanqi_engine_panel, FANQI, ENGINE_PANEL, FanqiCursorView)

void fanqi_engine_panel_toggle(FanqiEnginePanel *self);
