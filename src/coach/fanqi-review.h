/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells luck from skill in one game, finished or not, from its public positions only.
 *
 * Every figure is an expected score: 0 is a sure loss, 0.5 a draw and 1 a sure win.
 *
 * Signal "turn-reviewed" (int index): that turn is ready. Turns become ready in order.
 * Property "progress" (double, read-only): the share of the work that is done, 0 to 1. */

#pragma once

#include "fanqi-game.h"

#define FANQI_N_WORST_MOMENTS 3

typedef enum {
  FANQI_GRADE_BEST,
  FANQI_GRADE_FINE,
  FANQI_GRADE_MISTAKE,
  FANQI_GRADE_BLUNDER,
} FanqiGrade;

#define FANQI_N_GRADES (FANQI_GRADE_BLUNDER + 1)

/* Figures are for the seat that acted. */
typedef struct {
  double before;
  double after; /* The next position's value, so the search's noise is in it too. */
  double cost;  /* What the action gave up against @best; never negative. */
  double luck;  /* For a flip, the value after the piece that came up minus the pool's mean. */
  FanqiGrade grade;
  FanqiAction best; /* The action played, if the grade is FANQI_GRADE_BEST and it was legal. */
  gboolean forced;  /* There was no choice, so the turn is left out of the grade counts. */
} FanqiReviewTurn;

/* The game as one seat sees it: start - cost + other_cost + luck + remainder = result. */
typedef struct {
  double start;
  double cost;       /* Its actions, and the chances it gave up by resigning or forfeiting. */
  double other_cost; /* The same for the other seat. */
  double luck;       /* Over the flips of both seats. */
  double remainder;  /* What the search did not account for. */
  double result;     /* For an unfinished game, the chances in its last position. */
  double mean_cost;  /* Per turn with a choice. */
  int n_choices;
  int n_graded[FANQI_N_GRADES];
} FanqiReviewTotals;

#define FANQI_TYPE_REVIEW (fanqi_review_get_type())

G_DECLARE_FINAL_TYPE(FanqiReview, fanqi_review, FANQI, REVIEW, GObject)

/* Takes a copy of @game, which fanqi_review_get_game() returns. Do not change that copy. */
FanqiReview *fanqi_review_new(FanqiGame *game);
FanqiGame *fanqi_review_get_game(FanqiReview *self);

/* The engine's time for each position, for tests and benchmarks. Set it before the run. */
void fanqi_review_set_think_time(FanqiReview *self, int milliseconds);

/* Runs Master in two processes, and keeps @self alive until it finishes: cancel it to leave. After
 * an error or a cancellation the turns that were ready stay so, and a new run does the rest. */
void fanqi_review_run_async(FanqiReview *self, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
gboolean fanqi_review_run_finish(FanqiReview *self, GAsyncResult *result, GError **error);

double fanqi_review_get_progress(FanqiReview *self);
gboolean fanqi_review_is_complete(FanqiReview *self);

/* How many turns are ready. */
int fanqi_review_get_n_turns(FanqiReview *self);

/* NULL until turn @index is ready. */
const FanqiReviewTurn *fanqi_review_get_turn(FanqiReview *self, int index);

/* A point of the graph: @seat's chances once @n_turns turns were played, for @n_turns from 0 to
 * fanqi_review_get_n_turns(). */
double fanqi_review_get_chances(FanqiReview *self, int seat, int n_turns);

/* Grades a legal @action in place of ready turn @index, at once. @cost may be NULL. */
FanqiGrade fanqi_review_grade_action(FanqiReview *self, int index, const FanqiAction *action,
                                     double *cost);

/* Fills @turns with up to FANQI_N_WORST_MOMENTS of @seat's ready turns that were not the best, the
 * costliest first, and returns how many. */
int fanqi_review_get_worst_moments(FanqiReview *self, int seat, int *turns);

/* For a complete review. */
void fanqi_review_get_totals(FanqiReview *self, int seat, FanqiReviewTotals *totals);
