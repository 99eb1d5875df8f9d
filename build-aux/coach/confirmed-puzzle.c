/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "confirmed-puzzle.h"

#include "fanqi-explanation.h"
#include "fanqi-motif.h"
#include "fanqi-odds.h"
#include "fanqi-threats.h"
#include "puzzle-labels.h"

/* In expected score. A flip's value is a mean over the pool, which narrows every difference. */
#define WIDE_MARGIN 0.15
#define WIDE_FLIP_MARGIN 0.08
#define LIKELY_SHARE 0.7

/* Later in the line, whatever a review would not call a mistake is right too. */
#define ANSWER_MARGIN 0.08
#define MOST_ANSWERS 2
#define MOST_ANSWERS_TO_COLLECT 4

/* There is no pleasure in finding the best way to lose. */
#define LEAST_SCORE 0.35

#define MIN_ACTIONS 6
#define MIN_FACE_DOWN 4
#define MOST_SAFE_FLIPS 2
#define LONGEST_LINE 7
#define FLIP_DEPTH 3

/* The later turns of a line are nearer to its point, so they take a share of the work. */
#define LATER_SHARE 2

/* A node of the larger games takes longer. */
gint64
confirmed_puzzle_get_work(FanqiState *state)
{
  return FINDING_WORK * (fanqi_state_get_variant(state) == fanqi_variant_get_default() ? 10 : 5);
}

/* Junqi has so many pieces, and so many draws, that a piece moves the chances about half as far. */
static double
get_scale(FanqiState *state)
{
  return fanqi_state_get_variant(state) == fanqi_variant_find("junqi") ? 0.5 : 1;
}

double
confirmed_puzzle_get_margin(FanqiState *state, FanqiActionKind kind)
{
  return get_scale(state) * (kind == FANQI_ACTION_FLIP ? WIDE_FLIP_MARGIN : WIDE_MARGIN);
}

static int
count_hurting(FanqiState *state, const FanqiAction *flip)
{
  return fanqi_odds_find(state, flip).risk.count;
}

/* Whether the best @count actions are all flips, none other is safer, and some are riskier. */
static gboolean
are_safe_flips(FanqiAnalysis *analysis, int count)
{
  int risk = 0;
  int n_riskier = 0;

  for (int i = 0; i < analysis->n_values; i++) {
    const FanqiAction *action = &analysis->values[i].action;
    gboolean flip = action->kind == FANQI_ACTION_FLIP;
    int hurting = flip ? count_hurting(analysis->state, action) : risk;

    if (i < count ? !flip : hurting < risk)
      return FALSE;
    if (i < count)
      risk = MAX(risk, hurting);
    n_riskier += hurting > risk;
  }
  return n_riskier > 0 && fanqi_state_get_pool_size(analysis->state) >= MIN_FACE_DOWN;
}

/* Anyone would look at these first: taking back, or taking a piece that is simply there. */
static gboolean
is_obvious(FanqiState *state, const FanqiAction *action)
{
  FanqiReasonKind kind = fanqi_explain_line(state, &(FanqiLine){ 1, { *action } }).reasons[0].kind;

  return (kind == FANQI_REASON_TAKES_SAFELY || kind == FANQI_REASON_TAKES_TO_SAVE) &&
         fanqi_motif_find_threat(state, action).kind == FANQI_REASON_NONE;
}

/* How many actions are better than all others by @share of the margin: one, or a few flips, since
 * safe flips are often much alike. 0 if there is no such gap. */
static int
count_outstanding(FanqiAnalysis *analysis, double share)
{
  const FanqiValue *values = analysis->values;
  gboolean flip = values[0].action.kind == FANQI_ACTION_FLIP;
  double margin = share * confirmed_puzzle_get_margin(analysis->state, values[0].action.kind);

  if (analysis->n_values < (flip ? MIN_FACE_DOWN : MIN_ACTIONS) || values[0].score < LEAST_SCORE ||
      fanqi_state_get_turn(analysis->state) == FANQI_COLOR_NONE)
    return 0;
  for (int count = 1; count <= (flip ? MOST_SAFE_FLIPS : 1); count++)
    if (values[count - 1].score - values[count].score >= margin)
      return (flip ? are_safe_flips(analysis, count)
                   : !is_obvious(analysis->state, &values[0].action))
                 ? count
                 : 0;
  return 0;
}

gboolean
confirmed_puzzle_is_likely(FanqiAnalysis *analysis)
{
  return count_outstanding(analysis, LIKELY_SHARE) > 0;
}

/* A flip of the line turns up a piece that changes little, if the pool has one. */
static FanqiPiece
pick_piece(FanqiState *state, const FanqiAction *flip)
{
  for (int i = fanqi_state_get_pool_size(state) - 1; i > 0; i--) {
    FanqiPiece piece = fanqi_state_get_pool_piece(state, i);
    g_autoptr(FanqiState) after = fanqi_state_play(state, flip, piece);

    if (fanqi_state_get_attackers(after, flip->origin) == 0 &&
        fanqi_threats_get_targets(after, flip->origin) == 0)
      return piece;
  }
  return fanqi_state_get_pool_piece(state, 0);
}

static FanqiExerciseStep *
append(FanqiPuzzle *puzzle, const FanqiAction *action)
{
  g_autoptr(FanqiState) state = fanqi_exercise_play(puzzle->exercise, puzzle->exercise->length);

  return fanqi_exercise_append(puzzle->exercise, action,
                               action->kind == FANQI_ACTION_FLIP ? pick_piece(state, action)
                                                                 : FANQI_EMPTY);
}

/* How many actions are right in a later turn of the line. 0 if too many are. */
static int
count_answers(FanqiAnalysis *analysis)
{
  const FanqiValue *values = analysis->values;
  gboolean collects = values[0].action.kind == FANQI_ACTION_ATTACK;
  double least = values[0].score - get_scale(analysis->state) * ANSWER_MARGIN;
  int count = 1;

  while (count < analysis->n_values && values[count].score > least)
    count++;
  if (count > (collects ? MOST_ANSWERS_TO_COLLECT : MOST_ANSWERS) || count == analysis->n_values ||
      values[0].score < LEAST_SCORE)
    return 0;
  return count;
}

/* Appends the defence that @analysis expects, and analyses what follows. NULL if nothing does. */
static FanqiAnalysis *
append_defence(SearchEngine *engine, FanqiPuzzle *puzzle, FanqiAnalysis *analysis, gint64 work)
{
  g_autoptr(FanqiState) state = NULL;

  if (puzzle->exercise->length >= LONGEST_LINE || analysis->values[0].line_length < 2)
    return NULL;
  append(puzzle, &analysis->values[0].line[1]);
  state = fanqi_exercise_play(puzzle->exercise, puzzle->exercise->length);
  return fanqi_state_get_result(state) == FANQI_RESULT_PLAYING ? analyse_now(engine, state, work)
                                                               : NULL;
}

/* A line ends where it collects. One that never does is a defence, and two turns show that. */
static void
trim(FanqiPuzzle *puzzle)
{
  int length = puzzle->exercise->length - 1 + puzzle->exercise->length % 2;

  while (length > 3 && puzzle->exercise->line[length - 1].answers[0].kind != FANQI_ACTION_ATTACK)
    length -= 2;
  fanqi_exercise_truncate(puzzle->exercise, length);
}

FanqiPuzzle *
confirmed_puzzle_make(SearchEngine *engine, FanqiState *state, gint64 work)
{
  g_autoptr(FanqiAnalysis) analysis = analyse_now(engine, state, work);
  g_autoptr(FanqiPuzzle) puzzle =
      fanqi_puzzle_new(state, FANQI_PUZZLE_BEST, FANQI_PUZZLE_CONFIRMED);
  gboolean flip = analysis->values[0].action.kind == FANQI_ACTION_FLIP;
  int count = count_outstanding(analysis, 1);

  if (count == 0)
    return NULL;

  while (count > 0) {
    g_autoptr(FanqiAnalysis) before = analysis;
    FanqiExerciseStep *turn = append(puzzle, &before->values[0].action);

    for (int i = 1; i < count; i++)
      fanqi_exercise_step_add_answer(turn, &before->values[i].action);
    analysis = append_defence(engine, puzzle, before, work / LATER_SHARE);
    count = analysis ? count_answers(analysis) : 0;
  }
  trim(puzzle);
  if (puzzle->exercise->length == 1 && !flip)
    return NULL;

  puzzle_label(puzzle, flip ? FLIP_DEPTH : puzzle->exercise->length);
  return g_steal_pointer(&puzzle);
}

gboolean
confirmed_puzzle_holds(SearchEngine *engine, FanqiPuzzle *puzzle, gint64 work)
{
  for (int index = 0; index < puzzle->exercise->length; index += 2) {
    const FanqiExerciseStep *turn = &puzzle->exercise->line[index];
    g_autoptr(FanqiState) state = fanqi_exercise_play(puzzle->exercise, index);
    g_autoptr(FanqiAnalysis) analysis =
        analyse_now(engine, state, index == 0 ? work : work / LATER_SHARE);
    double margin = index == 0 ? confirmed_puzzle_get_margin(state, turn->answers[0].kind)
                               : get_scale(state) * ANSWER_MARGIN;
    double score = fanqi_analysis_find(analysis, &turn->answers[0])->score;

    for (int i = 0; i < analysis->n_values; i++)
      if (!fanqi_exercise_step_accepts(turn, &analysis->values[i].action) &&
          analysis->values[i].score > score - margin / 2)
        return FALSE;
  }
  return TRUE;
}
