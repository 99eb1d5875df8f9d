/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lists that go beside a board, under tabs: the review's summary, the moves and the pieces.
 *
 * Properties, each to be set once:
 *   game-cursor (FanqiCursor)
 *   variations (gboolean)  whether they are among the moves; TRUE at first
 *   editable (gboolean)    adds the bar for comments and variations */

#pragma once

#include "fanqi-replay.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_STUDY_TABS (fanqi_study_tabs_get_type())

G_DECLARE_FINAL_TYPE(FanqiStudyTabs, fanqi_study_tabs, FANQI, STUDY_TABS, GtkBox)

/* Adds a tab that appears once the review of @replay has begun. A @panel_type has the property
 * "replay" and the signal "chosen". Returns the panel. */
GtkWidget *fanqi_study_tabs_add_summary(FanqiStudyTabs *self, GType panel_type,
                                        FanqiReplay *replay);
void fanqi_study_tabs_show_summary(FanqiStudyTabs *self);

/* For a window with no room beside the board: opens the same tabs on a page of their own, which
 * closes when a turn is chosen. */
void fanqi_study_tabs_open_page(FanqiStudyTabs *self);
