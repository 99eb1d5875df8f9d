/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tutorial's script. Its texts are untranslated, and it knows nothing of widgets. */

#pragma once

#include <fanqi.h>

#define FANQI_MAX_TASKS 2

typedef enum {
  FANQI_LESSON_FLIP,
  FANQI_LESSON_COLOR,
  FANQI_LESSON_STEP,
  FANQI_LESSON_CAPTURE,
  FANQI_LESSON_TRADE,
  FANQI_LESSON_BOMB,
  FANQI_LESSON_CAMP,
  FANQI_LESSON_COUNT,
  FANQI_N_LESSONS,
} FanqiLessonId;

/* A scripted turn, in the notation. Any flip will do for a flip, and turns up the same piece. */
typedef struct {
  const char *action;
  char revealed;
} FanqiCue;

typedef struct {
  const char *instruction;
  FanqiCue cue;
  FanqiCue reply; /* Its action is NULL if the opponent does nothing. */
} FanqiTask;

typedef struct {
  const char *title;
  const char *position; /* NULL to go on from the lesson before. */
  FanqiTask tasks[FANQI_MAX_TASKS];
  const char *moral;
  gboolean shows_tally;
} FanqiLesson;

const FanqiLesson *fanqi_lessons_get(FanqiLessonId id);

/* NULL past the last one. */
const FanqiTask *fanqi_lesson_get_task(const FanqiLesson *self, int index);

/* Should the player have flipped the scripted point already, another is chosen. */
FanqiAction fanqi_cue_get_action(const FanqiCue *self, const FanqiPosition *position);
FanqiPiece fanqi_cue_get_revealed(const FanqiCue *self);

/* @action must be legal in @position. */
gboolean fanqi_cue_accepts(const FanqiCue *self, const FanqiPosition *position,
                           const FanqiAction *action);
