/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A place in a game, with the board that shows it and the game's review. The panels share one.
 *
 * Step 0 is the start, and step N shows turn N - 1 as it was played. A finished game has one more
 * step, for its result.
 *
 * Signals:
 *   moved ()     the step changed, or the best action was shown or put away
 *   reviewed ()  the review began, got further, ended or failed */

#pragma once

#include "fanqi-review.h"

typedef enum {
  FANQI_REPLAY_UNREVIEWED,
  FANQI_REPLAY_REVIEWING,
  FANQI_REPLAY_REVIEW_FAILED,
  FANQI_REPLAY_REVIEWED,
} FanqiReplayState;

#define FANQI_TYPE_REPLAY (fanqi_replay_get_type())

G_DECLARE_FINAL_TYPE(FanqiReplay, fanqi_replay, FANQI, REPLAY, GObject)

/* Takes a copy of @game, and starts on the last step. */
FanqiReplay *fanqi_replay_new(FanqiGame *game);
FanqiGame *fanqi_replay_get_game(FanqiReplay *self);
FanqiBoard *fanqi_replay_get_board(FanqiReplay *self);

/* The seat that figures are shown for: that of a person who played a computer, or the first. */
int fanqi_replay_get_viewpoint(FanqiReplay *self);

/* How many turns led to the position on the board. */
int fanqi_replay_get_turns_on_board(FanqiReplay *self);

int fanqi_replay_get_step(FanqiReplay *self);
int fanqi_replay_get_last_step(FanqiReplay *self);

/* A @step beyond either end stops there. */
void fanqi_replay_go_to(FanqiReplay *self, int step);

/* The index of the turn that @step shows; -1 for the start and the result. */
int fanqi_replay_get_turn_at(FanqiReplay *self, int step);

/* Puts @board, which need not be the replay's, in the position after @n_turns turns. */
void fanqi_replay_set_up(FanqiReplay *self, FanqiBoard *board, int n_turns);

/* Starts the review, or goes on with one that failed. Stop it before letting the replay go. */
void fanqi_replay_start_review(FanqiReplay *self);
void fanqi_replay_stop_review(FanqiReplay *self);

FanqiReview *fanqi_replay_get_review(FanqiReplay *self);
FanqiReplayState fanqi_replay_get_state(FanqiReplay *self);

/* Why the review failed, in that state. */
const char *fanqi_replay_get_failure(FanqiReplay *self);

/* NULL unless @step shows a turn that is reviewed. */
const FanqiReviewTurn *fanqi_replay_get_verdict(FanqiReplay *self, int step);

/* @seat's winning chances at the present step, in percent; -1 until the review gets there. */
int fanqi_replay_get_percent(FanqiReplay *self, int seat);

/* While the best action is shown, the board stands just before the step's turn. */
gboolean fanqi_replay_can_show_best(FanqiReplay *self);
void fanqi_replay_show_best(FanqiReplay *self, gboolean show);
const FanqiAction *fanqi_replay_get_shown_best(FanqiReplay *self);
