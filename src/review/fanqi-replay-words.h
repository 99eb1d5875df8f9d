/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a replay shows, in the player's language. All of it is plain text. */

#pragma once

#include "fanqi-replay.h"

/* What is on the board, the lines that explain it, and a style class for the heading. */
char *fanqi_words_replay_heading(FanqiReplay *replay);
char *fanqi_words_replay_detail(FanqiReplay *replay);
const char *fanqi_replay_get_tone(FanqiReplay *replay);

/* All of that for a screen reader. */
char *fanqi_words_replay_spoken(FanqiReplay *replay);

/* The summary of a complete review; before that, how the review stands. NULL if none has begun. */
char *fanqi_words_replay_review(FanqiReplay *replay);
