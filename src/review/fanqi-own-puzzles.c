/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-own-puzzles.h"

#include "fanqi-own-mistakes.h"
#include "fanqi-review-private.h"

/* With more right answers than this, or than wrong ones, there is little to find. */
#define MOST_ANSWERS 3

/* Nobody has rated these puzzles. */
#define RATING 1500

/* Whatever the review would not call a mistake is a right answer. */
static FanqiPuzzle *
make_puzzle(const FanqiReviewPosition *position, FanqiTheme theme)
{
  FanqiAnalysis *analysis = position->analysis;
  FanqiPuzzle *puzzle =
      fanqi_puzzle_new(analysis->state, FANQI_PUZZLE_BEST, FANQI_PUZZLE_CONFIRMED);
  FanqiPiece revealed = fanqi_state_reveals(analysis->state, &position->turn.best)
                            ? fanqi_state_get_pool_piece(analysis->state, 0)
                            : FANQI_EMPTY;
  FanqiExerciseStep *step = fanqi_exercise_append(puzzle->exercise, &position->turn.best, revealed);

  for (int i = 0; i < analysis->n_values; i++) {
    const FanqiAction *action = &analysis->values[i].action;

    if (fanqi_review_position_grade(position, fanqi_review_position_get_cost(position, action)) <
        FANQI_GRADE_MISTAKE)
      fanqi_exercise_step_add_answer(step, action);
  }
  puzzle->rating = RATING;
  puzzle->themes = 1U << FANQI_THEME_OWN_MISTAKE | 1U << theme;
  return puzzle;
}

gboolean
fanqi_own_puzzle_is_clear(FanqiPuzzle *puzzle)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_answers = puzzle->exercise->line[0].n_answers;

  return n_answers <= MOST_ANSWERS &&
         2 * n_answers <= fanqi_state_fill_actions(puzzle->exercise->state, actions);
}

GPtrArray *
fanqi_own_puzzles_find(FanqiReview *review)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_puzzle_unref);

  for (int index = 0; index < fanqi_review_get_n_turns(review); index++) {
    const FanqiReviewPosition *position =
        &g_array_index(fanqi_review_get_positions(review), FanqiReviewPosition, index);

    if (fanqi_review_is_own_mistake(review, index) &&
        fanqi_state_get_turn(position->analysis->state) != FANQI_COLOR_NONE)
      g_ptr_array_add(puzzles,
                      make_puzzle(position, fanqi_review_get_mistake_theme(review, index)));
  }
  return puzzles;
}
