/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tutorial and the puzzles share: a board with no game behind it, a tally, a message, and
 * scripted turns at a pace that a person can follow. */

#pragma once

#include "fanqi-board-view.h"
#include "fanqi-services.h"

#include <adwaita.h>

#define FANQI_TYPE_PRACTICE (fanqi_practice_get_type())

G_DECLARE_FINAL_TYPE(FanqiPractice, fanqi_practice, FANQI, PRACTICE, AdwBin)

/* @progress, which may be NULL, goes above the message, and the two buttons below it.
 * The signal "settled" ends each fanqi_practice_wait(). */
FanqiPractice *fanqi_practice_new(const FanqiServices *services, GtkWidget *progress,
                                  GtkWidget *help, GtkWidget *next);

FanqiBoardView *fanqi_practice_get_view(FanqiPractice *self);
const FanqiPosition *fanqi_practice_get_position(FanqiPractice *self);
void fanqi_practice_show_tally(FanqiPractice *self, gboolean visible);

/* Calls off any wait, and lets the player act. */
void fanqi_practice_set_up(FanqiPractice *self, const FanqiPosition *position);

/* Announces the turn, and takes no more input until the view is made interactive again. */
void fanqi_practice_play(FanqiPractice *self, const FanqiAction *action, FanqiPiece revealed);

/* Gives the player a moment to take in the board. Time stands still while it is out of sight. */
void fanqi_practice_wait(FanqiPractice *self);

/* As fanqi_message_panel_set(). Saying is showing and announcing. */
void fanqi_practice_show(FanqiPractice *self, const char *heading, const char *detail,
                         const char *tone);
void fanqi_practice_say(FanqiPractice *self, const char *heading, const char *detail,
                        const char *tone);

/* Tells a screen reader the tally, if it is shown. */
void fanqi_practice_announce_tally(FanqiPractice *self);
