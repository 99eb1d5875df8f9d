/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A place in a game, with the game's review and what the board shows of it.
 *
 * Properties, read-only but for the two that start with "showing":
 *   cursor (FanqiCursor)   Give it the game.
 *   board (FanqiBoard)     The cursor's, or another while a best action or a refutation is shown.
 *   review (FanqiReview)   NULL until the review has begun.
 *   begun, reviewing, has-best, has-refutation (boolean)
 *   showing-best           The turn is taken back, and its best action marked.
 *   showing-refutation     The best answer to the turn plays itself out.
 *   chances (double)       Those of seat 0 at the cursor, or -1.
 *
 * Signals:
 *   changed  Anything at all has changed.
 *   moved    The board shows something else; it follows "changed". */

#pragma once

#include "fanqi-cursor.h"
#include "fanqi-review.h"

#define FANQI_TYPE_REPLAY (fanqi_replay_get_type())

G_DECLARE_FINAL_TYPE(FanqiReplay, fanqi_replay, FANQI, REPLAY, GObject)

FanqiCursor *fanqi_replay_get_cursor(FanqiReplay *self);
FanqiGame *fanqi_replay_get_game(FanqiReplay *self);

/* Whether the review would be complete at once. */
gboolean fanqi_replay_has_kept_review(FanqiReplay *self);

/* Begins the review, or goes on with one that failed. It keeps @self alive until it is stopped. */
void fanqi_replay_start_review(FanqiReplay *self);
void fanqi_replay_stop_review(FanqiReplay *self);

FanqiReview *fanqi_replay_get_review(FanqiReplay *self);

/* Why the review failed, or NULL. */
const char *fanqi_replay_get_failure(FanqiReplay *self);

/* What the review says of the cursor's turn; NULL if nothing yet. */
const FanqiReviewTurn *fanqi_replay_get_verdict(FanqiReplay *self);

typedef enum {
  FANQI_SHOWING_TURN,
  FANQI_SHOWING_BEST,
  FANQI_SHOWING_REFUTATION,
} FanqiShowing;

FanqiShowing fanqi_replay_get_showing(FanqiReplay *self);

/* Shows the turn itself if the review has no such thing to show. */
void fanqi_replay_show(FanqiReplay *self, FanqiShowing showing);

/* The action to mark on the board, or NULL. */
const FanqiAction *fanqi_replay_get_hint(FanqiReplay *self);

/* Where the pieces that the reason on show names now stand. */
guint64 fanqi_replay_get_named_points(FanqiReplay *self);

/* The action of the refutation that is on the board, in words; NULL if none is shown. */
const char *fanqi_replay_get_caption(FanqiReplay *self);
