/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One exercise after another: a tutorial, a run of puzzles, or the worst moments of a game. Each
 * kind is a struct that starts with a FanqiSeries. */

#pragma once

#include "fanqi-exercise.h"

typedef struct _FanqiSeries FanqiSeries;

struct _FanqiSeries {
  /* Sets the exercise and the titles. The last exercise ended in @reached, which is NULL at first.
   */
  void (*load)(FanqiSeries *self, FanqiState *reached);

  /* These may be NULL. record() is called once for each exercise: at the first wrong action, hint
   * or look at the solution, or else at the end. It returns words for the end, or NULL. grade()
   * gives a heading for the player's action. */
  char *(*record)(FanqiSeries *self, gboolean clean);
  char *(*grade)(FanqiSeries *self, const FanqiAction *action);
  void (*clear)(FanqiSeries *self);

  int length;        /* 0 if there is no end. */
  gboolean can_skip; /* An exercise may be left before its end. */
  gboolean hides_hints;
  gboolean can_play_on;        /* A game may be started from an exercise. */
  const FanqiVariant *teaches; /* For a tutorial: the rules of the game that follows it. */

  int index;
  FanqiExercise *exercise;
  char *title;
  char *subtitle;
};

/* Loads the first exercise if @reached is NULL, and otherwise the next. */
void fanqi_series_advance(FanqiSeries *self, FanqiState *reached);
gboolean fanqi_series_is_at_last(FanqiSeries *self);
void fanqi_series_free(FanqiSeries *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSeries, fanqi_series_free)
