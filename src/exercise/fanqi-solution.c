/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-solution.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT(FANQI_EXERCISE_MAX_LENGTH <= FANQI_MAX_LINE);

FanqiLine
fanqi_solution_get_line(FanqiExercise *exercise)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(exercise->state);
  FanqiLine line = { 0 };

  while (line.length < exercise->length) {
    const FanqiExerciseStep *step = &exercise->line[line.length];
    FanqiAction action = step->answers[0];
    g_autoptr(FanqiState) before = NULL;

    if (step->is_reply && fanqi_state_reveals(state, &action))
      action = (FanqiAction){ FANQI_ACTION_PASS };
    else if (line.length > 0 && fanqi_state_check(state, &action) != FANQI_REFUSAL_NONE)
      break;
    line.actions[line.length++] = action;
    if (fanqi_state_reveals(state, &action))
      break;
    before = g_steal_pointer(&state);
    state = fanqi_state_play(before, &action, FANQI_EMPTY);
  }
  return line;
}

static FanqiExchange
get_total(const FanqiLine *line, FanqiState *start)
{
  FanqiColor color = fanqi_state_get_turn(start);
  guint64 own = fanqi_points_of_color(start, color);
  guint64 pieces = own | fanqi_points_of_color(start, fanqi_color_get_other(color));
  FanqiExchange total = { 0 };
  guint64 now[FANQI_MAX_POINTS];

  for (int point = 0; point < FANQI_MAX_POINTS; point++)
    now[point] = pieces & fanqi_points_of(point);
  for (int n_actions = 1; n_actions <= line->length; n_actions++) {
    g_autoptr(FanqiState) before = fanqi_line_play(line, start, n_actions - 1);
    g_autoptr(FanqiState) after = fanqi_line_play(line, start, n_actions);

    if (fanqi_state_reveals(before, &line->actions[n_actions - 1]))
      break;
    for (int point = 0; point < FANQI_MAX_POINTS; point++)
      now[point] = fanqi_points_follow(now[point], after);
  }
  for (int point; fanqi_points_pop(&pieces, &point);)
    if (!now[point])
      *(own & fanqi_points_of(point) ? &total.lost : &total.won) |= fanqi_points_of(point);
  total.gain = fanqi_points_get_worth(start, total.won) - fanqi_points_get_worth(start, total.lost);
  return total;
}

FanqiExchange
fanqi_solution_get_total(FanqiExercise *exercise)
{
  FanqiLine line = fanqi_solution_get_line(exercise);

  return get_total(&line, exercise->state);
}

/* A hint covers only the first exchange of its line, but a solution is played to its end. */
static FanqiExplanation
explain_whole(const FanqiLine *line, FanqiState *state)
{
  FanqiExchange total = get_total(line, state), first = fanqi_line_get_outcome(line, state).first;
  FanqiExplanation explanation = fanqi_explain_line(state, line);
  FanqiReason opening = explanation.reasons[0],
              ending = { FANQI_REASON_WINS_LATER, total.lost, total.won };
  /* A threat to the very piece that falls says nothing more, and a trap must be seen to close. */
  gboolean is_idle = opening.kind == FANQI_REASON_THREAT
                         ? opening.enemy == total.won
                         : opening.kind == FANQI_REASON_TRAP && !(opening.enemy & total.won);

  if (!total.won || (first.turn == 0 && first.won == total.won && first.lost == total.lost))
    return explanation;

  explanation = (FanqiExplanation){ .line = *line };
  if (!is_idle && opening.kind >= FANQI_REASON_ESCAPE &&
      (opening.kind <= FANQI_REASON_GUARD || opening.kind == FANQI_REASON_CAMP))
    fanqi_explanation_add(&explanation, state, opening);
  if (opening.kind == FANQI_REASON_TRAP && opening.enemy == total.won && !total.lost)
    return explanation;
  if (total.lost)
    ending.kind = total.gain > 0 ? FANQI_REASON_WINS_FOR_LATER : FANQI_REASON_TRADES;
  fanqi_explanation_add(&explanation, state, ending);
  return explanation;
}

FanqiExplanation
fanqi_solution_explain(FanqiExercise *exercise, const FanqiAction *last)
{
  FanqiLine line = fanqi_solution_get_line(exercise);
  FanqiExplanation explanation;

  if (last && line.length == exercise->length) {
    g_autoptr(FanqiState) before = fanqi_line_play(&line, exercise->state, line.length - 1);

    if (fanqi_state_check(before, last) == FANQI_REFUSAL_NONE)
      line.actions[line.length - 1] = *last;
  }
  explanation = explain_whole(&line, exercise->state);
  if (exercise->proof != FANQI_REASON_NONE &&
      explanation.reasons[0].kind != FANQI_REASON_WINS_NOW &&
      explanation.reasons[0].kind != FANQI_REASON_DRAWS_NOW)
    fanqi_explanation_add(&explanation, exercise->state, (FanqiReason){ exercise->proof });
  if (explanation.n_reasons == 0)
    fanqi_explanation_add(&explanation, exercise->state, (FanqiReason){ FANQI_REASON_POSITIONAL });
  return explanation;
}

FanqiReasonKind
fanqi_solution_get_miss(FanqiExercise *exercise)
{
  if (exercise->proof != FANQI_REASON_NONE)
    return exercise->proof == FANQI_REASON_PROVED_WIN ? FANQI_REASON_MISSES_WIN
                                                      : FANQI_REASON_MISSES_DRAW;
  return fanqi_solution_get_total(exercise).gain > 0 ? FANQI_REASON_MISSES_GAIN
                                                     : FANQI_REASON_MISSES_CHANCES;
}

char *
fanqi_words_solution(const FanqiExplanation *explanation, FanqiState *start, FanqiState *end)
{
  FanqiResult win =
      fanqi_state_get_turn(start) == FANQI_COLOR_RED ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;
  g_autofree char *words = fanqi_words_explanation(explanation, start);

  if (!words || fanqi_state_get_result(end) != win ||
      explanation->reasons[0].kind == FANQI_REASON_WINS_NOW ||
      explanation->reasons[explanation->n_reasons - 1].kind == FANQI_REASON_PROVED_WIN)
    return g_steal_pointer(&words);
  /* Translators: %s is a sentence about the solution of a puzzle. */
  return g_strdup_printf(_("%s. That wins the game"), words);
}
