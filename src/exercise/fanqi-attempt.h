/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One attempt at the present exercise of a series, played on a cursor.
 *
 * It has no timers. Whenever fanqi_attempt_can_advance() is TRUE, let the board come to rest, pause
 * for a moment, and call fanqi_attempt_advance(), which plays one action.
 *
 * Signals:
 *   changed  Anything below has changed. */

#pragma once

#include "fanqi-cursor.h"
#include "fanqi-series.h"

typedef enum {
  FANQI_ATTEMPT_SOLVING,   /* Waits for fanqi_attempt_play(). */
  FANQI_ATTEMPT_REPLYING,  /* The action was right, and the reply is to come. */
  FANQI_ATTEMPT_REFUTING,  /* It was wrong. The refutation is being found, or played. */
  FANQI_ATTEMPT_REFUTED,   /* Waits for fanqi_attempt_try_again(). */
  FANQI_ATTEMPT_REVEALING, /* The solution is being played. */
  FANQI_ATTEMPT_DONE,      /* The line has been played to its end. */
} FanqiAttemptStage;

/* What to show now. */
typedef struct {
  char *heading;
  char *detail;
  const char *tone;     /* "", "warning", "success" or "accent". */
  const char *footnote; /* At the end, such as the themes and the new rating. May be NULL. */
  guint64 highlights;   /* A mask of points. */
  gboolean has_arrow;
  FanqiAction arrow;
} FanqiPrompt;

#define FANQI_TYPE_ATTEMPT (fanqi_attempt_get_type())

G_DECLARE_FINAL_TYPE(FanqiAttempt, fanqi_attempt, FANQI, ATTEMPT, GObject)

/* Gives @cursor a new game. Drop the attempt before the cursor or @series moves on. */
FanqiAttempt *fanqi_attempt_new(FanqiSeries *series, FanqiCursor *cursor);

FanqiAttemptStage fanqi_attempt_get_stage(FanqiAttempt *self);
const FanqiPrompt *fanqi_attempt_get_prompt(FanqiAttempt *self);

/* TRUE until a wrong action, a hint or a look at the solution. */
gboolean fanqi_attempt_is_clean(FanqiAttempt *self);

/* Until it is done: the next action of the line. */
FanqiAction fanqi_attempt_get_answer(FanqiAttempt *self);

/* Plays the player's legal @action. One that is as good as the line's is not played and costs
 * nothing, and the prompt asks for the other. In the last step it ends the exercise. */
void fanqi_attempt_play(FanqiAttempt *self, const FanqiAction *action);

gboolean fanqi_attempt_can_advance(FanqiAttempt *self);
void fanqi_attempt_advance(FanqiAttempt *self);

/* While refuting or refuted: goes back to where the wrong action was played. */
void fanqi_attempt_try_again(FanqiAttempt *self);

/* While solving: the first call shows the piece, and the second the whole action. */
void fanqi_attempt_hint(FanqiAttempt *self);

/* Gives up, and has the rest of the line played. */
void fanqi_attempt_reveal(FanqiAttempt *self);
