/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game to step through and to review. */

#pragma once

#include "fanqi-study-page.h"

typedef enum {
  FANQI_REPLAY_IN_PROGRESS, /* Follows the game being played, and gives no help with it. */
  FANQI_REPLAY_STORED,      /* Offers Review, Analyse, the file and, if unfinished, Continue. */
  FANQI_REPLAY_REVIEW,      /* The same, with the review already running. */
} FanqiReplayMode;

#define FANQI_TYPE_REPLAY_PAGE (fanqi_replay_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiReplayPage, fanqi_replay_page, FANQI, REPLAY_PAGE, FanqiStudyPage)

/* Never changes @game. A study with no result goes back to the analysis board that made it, so the
 * page may be a FanqiAnalysisPage. */
FanqiPage *fanqi_replay_page_new(FanqiGame *game, FanqiReplayMode mode);
