/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game page says about the game in progress. */

#pragma once

#include "fanqi-advisor.h"

typedef struct {
  char *heading;
  char *detail;     /* May be NULL. */
  const char *tone; /* As FanqiMessagePanel takes it. NULL for what is only a reminder. */
} FanqiGuidance;

void fanqi_guidance_clear(FanqiGuidance *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FanqiGuidance, fanqi_guidance_clear)

/* The most useful thing to tell the player now. With nothing better, that can be the last turn. */
FanqiGuidance fanqi_status_get_guidance(FanqiSession *session, FanqiAdvisor *advisor,
                                        gboolean with_last_turn);

/* "Your Turn", "Paused". */
char *fanqi_status_get_title(FanqiSession *session);

/* "Classic: Black 6 turns up on c2"; empty before the first turn. */
char *fanqi_status_get_last_turn(FanqiGame *game);

/* "You Are Red", for a game whose colours are decided. */
char *fanqi_status_get_colors(FanqiGame *game);

const char *fanqi_status_get_pause_reason(FanqiPause pause);

/* The seat whose card is nearest to the player. */
int fanqi_status_get_near_seat(FanqiGame *game);
