/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The base of the pages that walk a cursor through a game: by keys, by the wheel and by buttons.
 *
 * Property: game-cursor (FanqiCursor), which a subclass sets once.
 *
 * Actions: study.start, .back, .forward and .end move the cursor. study.save-as and .copy-game are
 * about its game, and study.copy-position, .export and .play-on about its position. */

#pragma once

#include "fanqi-cursor.h"
#include "fanqi-page.h"

#define FANQI_TYPE_STUDY_PAGE (fanqi_study_page_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiStudyPage, fanqi_study_page, FANQI, STUDY_PAGE, FanqiPage)

struct _FanqiStudyPageClass {
  FanqiPageClass parent_class;
};

/* @self is any FanqiStudyPage. */
FanqiCursor *fanqi_study_page_get_cursor(gpointer self);
