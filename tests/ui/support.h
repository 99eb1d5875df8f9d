/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real application, run inside a test or a benchmark in a scratch home folder. */

#pragma once

#include "fanqi-application.h"
#include "fanqi-page-stack.h"
#include "fanqi-services.h"
#include "widgets.h"

#define wait_until(condition)                                                                      \
  for (gint64 since = g_get_monotonic_time(); !(condition);)                                       \
  support_wait(since, #condition)

/* Runs the main loop once, or fails the test if it has waited for @what too long. */
void support_wait(gint64 since, const char *what);

typedef int (*SupportBody)(void);

/* Starts it muted and on the game page, runs @body, quits, and returns what @body did. */
int support_run(SupportBody body);

GtkWindow *support_get_window(void);
GtkWidget *support_get_top_page(void);
FanqiReferee *support_get_referee(void);
FanqiGame *support_get_game(void);

/* The window that was opened last: a dialog, or else the main one. */
GtkWindow *support_get_top_window(void);

/* Closes every dialog, menu, toast and page. */
void support_return_to_game(void);

/* Activates an action of the top page, with a string or with no @target. */
void support_activate(const char *action, const char *target);

/* Starts an unassisted game of two people or against @opponent, some seeded turns in. */
void support_begin(const char *variant, const char *opponent, int clock, int n_turns);

/* Runs the main loop until no board is animating, and a frame has shown that. */
void support_settle(void);

/* The mapped label whose text matches this glob, or NULL. */
GtkWidget *support_find_label(const char *text);

/* Appends every mapped widget at or below @widget, in order, for which @test holds. */
void support_collect(GtkWidget *widget, gboolean (*test)(GtkWidget *widget), GPtrArray *found);

/* Waits for a person's turn. FALSE once the game is over. */
gboolean support_wait_for_person(void);

/* An attack if there is one, and otherwise any legal action. */
FanqiAction support_choose_action(GRand *random);

/* Does both, and plays the action. */
gboolean support_play_at_random(GRand *random);
