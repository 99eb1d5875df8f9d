/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The present step in words, over the quiet count or, once a review has begun, its graph. */

#pragma once

#include "fanqi-replay.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_STEP_PANEL (fanqi_step_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiStepPanel, fanqi_step_panel, FANQI, STEP_PANEL, GtkBox)

GtkWidget *fanqi_step_panel_new(FanqiReplay *replay, GSettings *settings);
