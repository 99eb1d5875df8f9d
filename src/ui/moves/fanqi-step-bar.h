/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The four buttons that step a cursor through its game, by the actions of FanqiStudyPage.
 *
 * The bar itself takes the focus, which then stays when a button is disabled at an end. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_STEP_BAR (fanqi_step_bar_get_type())

G_DECLARE_FINAL_TYPE(FanqiStepBar, fanqi_step_bar, FANQI, STEP_BAR, GtkBox)
