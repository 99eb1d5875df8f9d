/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons and the keys that step through a replay. */

#pragma once

#include "fanqi-replay.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_STEP_BAR (fanqi_step_bar_get_type())

G_DECLARE_FINAL_TYPE(FanqiStepBar, fanqi_step_bar, FANQI, STEP_BAR, GtkBox)

FanqiStepBar *fanqi_step_bar_new(FanqiReplay *replay);

/* Does what @key stands for, if it is Left, Right, Home or End. */
gboolean fanqi_step_bar_press(FanqiStepBar *self, guint key);
