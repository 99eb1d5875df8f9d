/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells luck from skill along the main line of one game, finished or not.
 *
 * Every figure but accuracy is an expected score: 0 is a sure loss, 0.5 a draw and 1 a sure win.
 * The engine is limited by work, so a game gets the same review on any machine. No turn is judged
 * by a piece that was still face down when it was played.
 *
 * Turns become ready in order. Until the review is complete, a ready turn may still be revised by
 * what later positions show.
 *
 * Properties, read-only: progress (double, 0 to 1), complete (boolean).
 * Signals: changed  More turns are ready, or ready ones were revised. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-line.h"

#define FANQI_N_WORST_MOMENTS 3
#define FANQI_N_TURNING_POINTS 4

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
  double after;
  double cost; /* What the action gave up against @best. Exactly 0 for FANQI_GRADE_BEST. */
  double luck; /* If a piece turned up, the value after it minus the pool's mean. */
  FanqiGrade grade;
  FanqiAction best; /* The action played, if the grade is FANQI_GRADE_BEST and it was legal. */
  gboolean forced;  /* There was no choice. */
  gboolean decided; /* One side had next to no chances, before the action and after it. */

  FanqiLine best_line;  /* From the state before the turn. It starts with @best. */
  FanqiLine refutation; /* Best play from the state after the turn; empty if the game is over. */
} FanqiReviewTurn;

/* Other turns show no grade, and are left out of the grade counts and of accuracy. */
static inline gboolean
fanqi_review_turn_is_graded(const FanqiReviewTurn *turn)
{
  return !turn->forced && !turn->decided;
}

/* The game as one seat sees it: start - cost + other_cost + luck + remainder = result. */
typedef struct {
  double accuracy; /* 0 to 100; 100 if no turn was graded. */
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

/* Takes a copy of @game, which fanqi_review_get_game() returns. Do not change that copy. The app
 * calls fanqi_review_open() of fanqi-kept-reviews.h instead. */
FanqiReview *fanqi_review_new(FanqiGame *game);
FanqiGame *fanqi_review_get_game(FanqiReview *self);

/* Before the run: limits each position by this time, or by this many nodes, in place of the usual
 * work. */
void fanqi_review_set_think_time(FanqiReview *self, int milliseconds);
void fanqi_review_set_work(FanqiReview *self, gint64 nodes);

/* Asks the analyst, and keeps @self alive until it finishes: cancel it to leave. After
 * an error or a cancellation a new run does the rest. A complete review asks nothing. */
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

/* Fills @turns with up to FANQI_N_WORST_MOMENTS of @seat's graded turns that were not the best, the
 * mistakes and then the costliest first, and returns how many. */
int fanqi_review_get_worst_moments(FanqiReview *self, int seat, int *turns);

/* Fills @turns with up to FANQI_N_TURNING_POINTS ready turns in which an error or luck moved the
 * chances most, and returns how many. Those of a person who played a computer or a friend come
 * first; otherwise they are in the order of the game. */
int fanqi_review_get_turning_points(FanqiReview *self, int *turns);

/* For a complete review. */
void fanqi_review_get_totals(FanqiReview *self, int seat, FanqiReviewTotals *totals);
