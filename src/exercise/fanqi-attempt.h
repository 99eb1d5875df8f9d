/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One attempt at a puzzle, played on a cursor.
 *
 * It has no timers. Whenever fanqi_attempt_can_advance() is TRUE, let the board come to rest, pause
 * for a moment, and call fanqi_attempt_advance(), which plays one turn.
 *
 * The first wrong action, hint or look at the answer counts the puzzle as missed; a solve with none
 * of them counts it as solved. Both go to the progress at once.
 *
 * Signals:
 *   changed  Anything below has changed. */

#pragma once

#include "fanqi-cursor.h"
#include "fanqi-puzzle.h"

typedef enum {
  FANQI_ATTEMPT_SOLVING,   /* Waits for fanqi_attempt_play(). */
  FANQI_ATTEMPT_REPLYING,  /* The action was right, and the defence is to come. */
  FANQI_ATTEMPT_REFUTING,  /* It was wrong. The refutation is being found, or played. */
  FANQI_ATTEMPT_REFUTED,   /* Waits for fanqi_attempt_try_again(). */
  FANQI_ATTEMPT_REVEALING, /* The answer is being played. */
  FANQI_ATTEMPT_DONE,      /* The line has been played to its end. */
} FanqiAttemptStage;

#define FANQI_TYPE_ATTEMPT (fanqi_attempt_get_type())

G_DECLARE_FINAL_TYPE(FanqiAttempt, fanqi_attempt, FANQI, ATTEMPT, GObject)

/* Gives @cursor a new game that starts at the puzzle. @settings holds the progress. Drop the
 * attempt before the cursor goes to another. */
FanqiAttempt *fanqi_attempt_new(FanqiPuzzle *puzzle, FanqiCursor *cursor, GSettings *settings);

FanqiPuzzle *fanqi_attempt_get_puzzle(FanqiAttempt *self);
FanqiAttemptStage fanqi_attempt_get_stage(FanqiAttempt *self);

/* What to tell the player now, as a translated sentence: the goal, "Right. Keep going", why the
 * action was wrong, the hint, or "Solved". It lasts until the next "changed". */
const char *fanqi_attempt_get_message(FanqiAttempt *self);

/* TRUE until a wrong action, a hint or a look at the answer. */
gboolean fanqi_attempt_is_clean(FanqiAttempt *self);

/* How this attempt has changed the puzzle rating so far. */
int fanqi_attempt_get_rating_change(FanqiAttempt *self);

/* Plays the solver's legal @action. One that is as good as the line's is not played and costs
 * nothing, and the message asks for the other; but in the last turn any of the same kind will do.
 */
void fanqi_attempt_play(FanqiAttempt *self, const FanqiAction *action);

gboolean fanqi_attempt_can_advance(FanqiAttempt *self);
void fanqi_attempt_advance(FanqiAttempt *self);

/* While refuting or refuted: goes back to where the wrong action was played. */
void fanqi_attempt_try_again(FanqiAttempt *self);

/* While solving: the first call shows the piece, and the second the whole action. */
void fanqi_attempt_hint(FanqiAttempt *self);

/* How much of @action is shown: 0 for nothing, 1 for its origin alone, 2 for all of it. */
int fanqi_attempt_get_hint(FanqiAttempt *self, FanqiAction *action);

/* Gives up, and has the rest of the line played. */
void fanqi_attempt_reveal(FanqiAttempt *self);
