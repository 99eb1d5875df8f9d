/* SPDX-License-Identifier: GPL-3.0-or-later */

/* "Find the move": a start, the accepted actions, the replies and the words. Lessons, puzzles and
 * retries are all exercises, and a FanqiAttempt plays any of them. */

#pragma once

#include "fanqi-reason.h"

#define FANQI_EXERCISE_MAX_LENGTH 16

typedef struct {
  /* The line goes on from the first. Where the player acts, any others are as good. */
  FanqiAction *answers;
  int n_answers;
  FanqiPiece revealed; /* What the first turns up. FANQI_EMPTY leaves that to chance. */
  gboolean is_reply;   /* The other side plays it. */

  /* For lessons. */
  gboolean any_flip;       /* Any other flip will do, and turns up the same piece. */
  const char *instruction; /* Translated, and static. */
} FanqiExerciseStep;

typedef struct {
  FanqiState *state;
  int length;
  FanqiExerciseStep line[FANQI_EXERCISE_MAX_LENGTH];

  /* The way is marked on the board, and a wrong action is corrected instead of being played. */
  gboolean guided;

  /* Translated, and owned by the exercise. All but the goal may be NULL. */
  char *goal;
  char *note;       /* Shown below the goal. */
  char *conclusion; /* Shown at the end. Without one, the line is explained. */

  guint64 named;         /* Where the pieces that the conclusion names stand at the start. */
  FanqiReasonKind proof; /* The result that the line is proved to reach, if any. */
} FanqiExercise;

FanqiExercise *fanqi_exercise_new(FanqiState *state, const char *goal);
FanqiExercise *fanqi_exercise_ref(FanqiExercise *self);
void fanqi_exercise_unref(FanqiExercise *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiExercise, fanqi_exercise_unref)

/* Adds a legal @action to the line. It is a reply if another colour acts than at the start. */
FanqiExerciseStep *fanqi_exercise_append(FanqiExercise *self, const FanqiAction *action,
                                         FanqiPiece revealed);
void fanqi_exercise_truncate(FanqiExercise *self, int length);

/* The state after the first @n_steps of the line. None of them may be left to chance. */
FanqiState *fanqi_exercise_play(FanqiExercise *self, int n_steps);

/* Adding an answer that is there already does nothing. */
void fanqi_exercise_step_add_answer(FanqiExerciseStep *self, const FanqiAction *action);
gboolean fanqi_exercise_step_accepts(const FanqiExerciseStep *self, const FanqiAction *action);
