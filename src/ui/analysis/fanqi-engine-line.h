/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A button with one of the engine's best actions: its score, its words and the line that follows.
 */

#pragma once

#include "fanqi-analysis.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_ENGINE_LINE (fanqi_engine_line_get_type())

G_DECLARE_FINAL_TYPE(FanqiEngineLine, fanqi_engine_line, FANQI, ENGINE_LINE, GtkButton)

/* With a NULL @value it is blank, and keeps its room. */
void fanqi_engine_line_show(FanqiEngineLine *self, FanqiState *state, const FanqiValue *value);
