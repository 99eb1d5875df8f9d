/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real application, run inside a test or a benchmark in a scratch home folder. */

#pragma once

#include "fanqi-application.h"
#include "widgets.h"

typedef int (*SupportBody)(GtkWindow *window);

/* Starts it muted and past the welcome page, runs @body, quits, and returns what @body did. */
int support_run(SupportBody body);

GSettings *support_get_settings(void);
FanqiSession *support_get_session(void);

/* Waits for a person's turn and plays it, attacking if it can. FALSE once the game is over. */
gboolean support_play_at_random(GRand *random);
