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

/* A piece saved in a game that is as good as won is no defence. */
#define MOST_DEFENCE_SCORE 0.85

#define MIN_ACTIONS 6
#define MIN_FACE_DOWN 4
#define MOST_SAFE_FLIPS 2
#define MOST_TURNS 7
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
  return fanqi_state_get_variant(state) == fanqi_variant_get_nth(FANQI_GAME_JUNQI) ? 0.5 : 1;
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
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, FANQI_EMPTY);

  return !fanqi_state_is_mid_turn(after) &&
         (kind == FANQI_REASON_TAKES_SAFELY || kind == FANQI_REASON_TAKES_TO_SAVE) &&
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
      fanqi_state_get_turn(analysis->state) == FANQI_COLOR_NONE ||
      fanqi_state_is_mid_turn(analysis->state) ||
      (!flip && fanqi_state_reveals(analysis->state, &values[0].action)))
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
  if (count > (collects ? MOST_ANSWERS_TO_COLLECT : MOST_ANSWERS) ||
      (count == analysis->n_values && !fanqi_state_is_mid_turn(analysis->state)) ||
      values[0].score < LEAST_SCORE)
    return 0;
  return count;
}

/* Appends the other side's best turn. FALSE if that is a gamble, or leaves no room or no game. */
static gboolean
append_reply(SearchEngine *engine, FanqiPuzzle *puzzle, gint64 work)
{
  for (FanqiExercise *exercise = puzzle->exercise; exercise->length < FANQI_EXERCISE_MAX_LENGTH;) {
    g_autoptr(FanqiState) state = fanqi_exercise_play(exercise, exercise->length);
    FanqiAction reply;

    if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
      return FALSE;
    if (fanqi_state_get_turn(state) == fanqi_state_get_turn(exercise->state))
      return TRUE;
    reply = search_engine_choose(engine, state, (Limits){ .nodes = work }).action;
    if (reply.kind == FANQI_ACTION_ATTACK && fanqi_state_reveals(state, &reply))
      return FALSE;
    append(puzzle, &reply);
  }
  return FALSE;
}

static void
append_answers(FanqiPuzzle *puzzle, FanqiAnalysis *analysis, int count)
{
  FanqiExerciseStep *step = append(puzzle, &analysis->values[0].action);

  for (int i = 1; i < count; i++)
    fanqi_exercise_step_add_answer(step, &analysis->values[i].action);
}

static int
count_turns(FanqiExercise *exercise)
{
  int turns = 1;

  for (int i = 1; i < exercise->length; i++)
    turns += exercise->line[i].is_reply != exercise->line[i - 1].is_reply;
  return turns;
}

/* Ending a chain is worth asking for only if taking a face-up piece instead would be wrong. */
static gboolean
is_worth_asking(FanqiState *state, const FanqiAction *action, int n_answers)
{
  if (action->kind == FANQI_ACTION_DONE)
    return n_answers == 1 && fanqi_threats_get_targets(state, fanqi_state_get_chain(state)) != 0;
  return !fanqi_state_reveals(state, action);
}

/* Goes on until the line has won something, for as long as few answers are right. */
static void
extend(SearchEngine *engine, FanqiPuzzle *puzzle, gint64 work)
{
  FanqiExercise *exercise = puzzle->exercise;

  while (count_turns(exercise) < MOST_TURNS) {
    g_autoptr(FanqiState) end = fanqi_exercise_play(exercise, exercise->length);
    g_autoptr(FanqiState) state = NULL;
    g_autoptr(FanqiAnalysis) analysis = NULL;
    int count;

    if ((exercise->length > 1 && !fanqi_state_is_mid_turn(end) && puzzle_shows_gain(puzzle)) ||
        !append_reply(engine, puzzle, work / 2))
      return;
    state = fanqi_exercise_play(exercise, exercise->length);
    analysis = analyse_now(engine, state, work);
    count = count_answers(analysis);
    if (count == 0 || !is_worth_asking(state, &analysis->values[0].action, count))
      return;
    append_answers(puzzle, analysis, count);
  }
}

/* A line ends where it has won something. One that never does may be a defence, and two of the
 * solver's turns show that. */
static void
trim(FanqiPuzzle *puzzle)
{
  FanqiExercise *exercise = puzzle->exercise;

  while (exercise->line[exercise->length - 1].is_reply ||
         (count_turns(exercise) > 3 && !puzzle_shows_gain(puzzle)))
    fanqi_exercise_truncate(exercise, exercise->length - 1);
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
  append_answers(puzzle, analysis, count);
  if (!flip) {
    extend(engine, puzzle, work / LATER_SHARE);
    trim(puzzle);
  }
  if ((puzzle->exercise->length == 1 && !flip) ||
      !puzzle_label(puzzle,
                    puzzle_estimate_rating(puzzle, flip ? FLIP_DEPTH : puzzle->exercise->length)) ||
      (puzzle->themes & 1U << FANQI_THEME_DEFENCE &&
       analysis->values[0].score > MOST_DEFENCE_SCORE))
    return NULL;
  return g_steal_pointer(&puzzle);
}

static gboolean
step_holds(SearchEngine *engine, FanqiExercise *exercise, int index, gint64 work)
{
  const FanqiExerciseStep *step = &exercise->line[index];
  g_autoptr(FanqiState) state = fanqi_exercise_play(exercise, index);
  g_autoptr(FanqiAnalysis) analysis =
      analyse_now(engine, state, index == 0 ? work : work / LATER_SHARE);
  double margin = index == 0 ? confirmed_puzzle_get_margin(state, step->answers[0].kind)
                             : get_scale(state) * ANSWER_MARGIN;
  double score = fanqi_analysis_find(analysis, &step->answers[0])->score;

  for (int i = 0; i < analysis->n_values; i++)
    if (!fanqi_exercise_step_accepts(step, &analysis->values[i].action) &&
        analysis->values[i].score > score - margin / 2)
      return FALSE;
  return TRUE;
}

gboolean
confirmed_puzzle_holds(SearchEngine *engine, FanqiPuzzle *puzzle, gint64 work)
{
  for (int index = 0; index < puzzle->exercise->length; index++)
    if (!puzzle->exercise->line[index].is_reply &&
        !step_holds(engine, puzzle->exercise, index, work))
      return FALSE;
  return TRUE;
}
