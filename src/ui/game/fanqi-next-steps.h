/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons under a result. One of them is suggested, and comes first: another opponent after a
 * run of wins or losses, the review after a loss, today's puzzle after a win, or else a rematch. */

#pragma once

#include "fanqi-referee.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_NEXT_STEPS (fanqi_next_steps_get_type())

G_DECLARE_FINAL_TYPE(FanqiNextSteps, fanqi_next_steps, FANQI, NEXT_STEPS, GtkBox)

void fanqi_next_steps_follow(FanqiNextSteps *self, FanqiReferee *referee);
