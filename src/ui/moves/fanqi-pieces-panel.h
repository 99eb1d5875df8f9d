/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which pieces of each colour are on the board, face down and lost, and the quiet count. */

#pragma once

#include "fanqi-cursor-view.h"

#define FANQI_TYPE_PIECES_PANEL (fanqi_pieces_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiPiecesPanel, fanqi_pieces_panel, FANQI, PIECES_PANEL, FanqiCursorView)
