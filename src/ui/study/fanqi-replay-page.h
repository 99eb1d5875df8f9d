/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game to step through and to review. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-services.h"

typedef enum {
  FANQI_REPLAY_IN_PROGRESS, /* The game being played: its moves, and no help with them. */
  FANQI_REPLAY_STORED,      /* Offers Review, Analyse, the file and, if unfinished, Continue. */
  FANQI_REPLAY_REVIEW,      /* The same, with the review already running. */
} FanqiReplayMode;

#define FANQI_TYPE_REPLAY_PAGE (fanqi_replay_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiReplayPage, fanqi_replay_page, FANQI, REPLAY_PAGE, FanqiPage)

/* Takes a copy of @game. */
FanqiPage *fanqi_replay_page_new(const FanqiServices *services, FanqiGame *game,
                                 FanqiReplayMode mode);
