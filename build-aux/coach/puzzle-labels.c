/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle-labels.h"

#include "fanqi-exchange.h"
#include "fanqi-motif.h"
#include "fanqi-odds.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-solution.h"
#include "fanqi-threats.h"

#include <math.h>

/* With this few quiet turns left, the count shapes the play. */
#define COUNTDOWN 8

#define FEWEST_EASY_PIECES 5

/* A rating is a judgement of what makes a move hard to find, and is not fitted to any results. */
#define RATING_BASE 500
#define RATING_PER_TURN 110
#define RATING_PER_DOUBLING_OF_CHOICE 70
#define RATING_QUIET_START 120
#define RATING_SACRIFICE 220

static int
count_worth(FanqiState *state, FanqiColor color)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int worth = 0;

  for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++) {
    FanqiPiece piece = fanqi_variant_get_piece(variant, color, number);

    worth += fanqi_state_count_living(state, piece) * fanqi_piece_get_worth(piece);
  }
  return worth;
}

/* Whether the explanation names every piece that leaves the board. */
static gboolean
is_explained(FanqiExercise *exercise)
{
  g_autoptr(FanqiState) end = fanqi_exercise_play(exercise, exercise->length);
  FanqiExchange total = fanqi_solution_get_total(exercise);
  FanqiExplanation explanation = fanqi_solution_explain(exercise, NULL);
  guint64 removed = total.won | total.lost;
  int unnamed = 0;

  for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++)
    unnamed += count_worth(exercise->state, color) - count_worth(end, color);
  return explanation.n_reasons > 0 &&
         unnamed == fanqi_points_get_worth(exercise->state, removed & explanation.points);
}

/* The worth of the best piece that the solver is about to lose at the end of the line. */
static int
get_worth_at_risk(FanqiExercise *exercise)
{
  g_autoptr(FanqiState) end = fanqi_exercise_play(exercise, exercise->length);
  guint64 hanging = fanqi_threats_find(end, fanqi_state_get_turn(exercise->state)).hanging;

  if (fanqi_state_get_result(end) != FANQI_RESULT_PLAYING)
    return 0;
  return fanqi_points_get_worth(end, fanqi_points_keep_best(end, hanging));
}

gboolean
puzzle_shows_gain(FanqiPuzzle *puzzle)
{
  return fanqi_solution_get_total(puzzle->exercise).gain > get_worth_at_risk(puzzle->exercise) &&
         is_explained(puzzle->exercise);
}

static gboolean
shows_defence(FanqiPuzzle *puzzle)
{
  FanqiReasonKind kind = fanqi_solution_explain(puzzle->exercise, NULL).reasons[0].kind;

  return puzzle->goal != FANQI_PUZZLE_WIN && !fanqi_solution_get_total(puzzle->exercise).lost &&
         get_worth_at_risk(puzzle->exercise) == 0 &&
         (kind == FANQI_REASON_ESCAPE || kind == FANQI_REASON_SHIELD ||
          kind == FANQI_REASON_GUARD || kind == FANQI_REASON_TAKES_TO_SAVE);
}

/* Only the pieces that the line goes on to take make a threat a theme. */
static guint
find_step_themes(FanqiExercise *exercise, int index, guint64 *attacked_later)
{
  g_autoptr(FanqiState) before = fanqi_exercise_play(exercise, index);
  g_autoptr(FanqiState) after = fanqi_exercise_play(exercise, index + 1);
  const FanqiReport *report = fanqi_state_get_report(after);
  const FanqiAction *action = &report->action;
  FanqiReason threat = FANQI_NO_REASON;
  guint themes = 0;

  if (action->kind == FANQI_ACTION_STEP && exercise->line[index].is_reply &&
      *attacked_later & fanqi_points_of(action->target))
    *attacked_later ^= fanqi_points_of(action->target) | fanqi_points_of(action->origin);
  if (exercise->line[index].is_reply || action->kind == FANQI_ACTION_DONE ||
      fanqi_state_reveals(before, action))
    return 0;

  if (!fanqi_state_is_mid_turn(after))
    threat = fanqi_motif_find_threat(before, action);
  if (threat.enemy & *attacked_later && threat.kind != FANQI_REASON_THREAT)
    themes |= 1U << (threat.kind == FANQI_REASON_FORK ? FANQI_THEME_FORK : FANQI_THEME_TRAP);
  if (action->kind != FANQI_ACTION_ATTACK)
    return themes;

  *attacked_later |= fanqi_points_of(action->target);
  if (fanqi_piece_get_role(report->piece) == FANQI_ROLE_CANNON)
    themes |= 1U << FANQI_THEME_CANNON;
  if (report->clash == FANQI_CLASH_BOMB)
    themes |= 1U << FANQI_THEME_BOMB;
  return report->link > 0 ? themes | 1U << FANQI_THEME_CHAIN : themes;
}

static gboolean
has_safest_flips(FanqiExercise *exercise)
{
  for (int i = 0; i < exercise->line[0].n_answers; i++)
    if (!fanqi_odds_is_safest_flip(exercise->state, &exercise->line[0].answers[i]))
      return FALSE;
  return TRUE;
}

guint
puzzle_find_themes(FanqiPuzzle *puzzle)
{
  FanqiExercise *exercise = puzzle->exercise;
  const FanqiVariant *variant = fanqi_state_get_variant(exercise->state);
  guint64 attacked_later = 0;
  guint themes = 0;

  if (!is_explained(exercise) && exercise->line[0].answers[0].kind != FANQI_ACTION_FLIP)
    return 0;
  if (exercise->line[0].answers[0].kind == FANQI_ACTION_FLIP)
    return has_safest_flips(exercise) ? 1U << FANQI_THEME_SAFE_FLIP : 0;

  /* With a proof, an even trade is a point too. */
  if (puzzle_shows_gain(puzzle) ||
      (puzzle->check == FANQI_PUZZLE_PROVED && fanqi_solution_get_total(exercise).won)) {
    themes = 1U << FANQI_THEME_ATTACK;
    for (int index = exercise->length - 1; index >= 0; index--)
      themes |= find_step_themes(exercise, index, &attacked_later);
  } else if (shows_defence(puzzle)) {
    themes = 1U << FANQI_THEME_DEFENCE;
  }
  if (themes && fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES) &&
      fanqi_variant_get_quiet_limit(variant) - fanqi_state_get_quiet(exercise->state) <= COUNTDOWN)
    themes |= 1U << FANQI_THEME_COUNT;
  return themes;
}

gboolean
puzzle_may_be_easy(FanqiPuzzle *puzzle)
{
  FanqiState *state = puzzle->exercise->state;
  FanqiLine line = fanqi_solution_get_line(puzzle->exercise);
  FanqiExchange first = fanqi_line_get_outcome(&line, state).first;

  return puzzle_shows_gain(puzzle) && first.gain > 0 && first.turn < 3 &&
         2 * fanqi_state_get_quiet(state) <=
             fanqi_variant_get_quiet_limit(fanqi_state_get_variant(state)) &&
         fanqi_state_count_pieces(state, FANQI_COLOR_RED) +
                 fanqi_state_count_pieces(state, FANQI_COLOR_BLACK) >=
             FEWEST_EASY_PIECES;
}

int
puzzle_estimate_rating(FanqiPuzzle *puzzle, int depth)
{
  const FanqiAction *first = &puzzle->exercise->line[0].answers[0];
  g_autoptr(FanqiState) after = fanqi_exercise_play(puzzle->exercise, 1);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  double rating = RATING_BASE + RATING_PER_TURN * depth +
                  RATING_PER_DOUBLING_OF_CHOICE *
                      log2(fanqi_state_fill_actions(puzzle->exercise->state, actions));

  if (first->kind == FANQI_ACTION_STEP &&
      fanqi_motif_find_tactic(puzzle->exercise->state, first, 0).kind == FANQI_REASON_NONE)
    rating += RATING_QUIET_START;
  if (first->kind != FANQI_ACTION_FLIP && !fanqi_state_is_mid_turn(after) &&
      fanqi_threats_get_hunters(after, first->target) != 0)
    rating += RATING_SACRIFICE;
  return 10 * (int)lround(rating / 10);
}

gboolean
puzzle_label(FanqiPuzzle *puzzle, int rating)
{
  /* Those that only look easy keep their order, at the foot of the medium ones. */
  if (rating < FANQI_PUZZLE_MEDIUM_RATING && !puzzle_may_be_easy(puzzle))
    rating = FANQI_PUZZLE_MEDIUM_RATING + (rating - RATING_BASE) / 50 * 10;
  puzzle->rating = rating;
  puzzle->themes = puzzle_find_themes(puzzle);
  return puzzle->themes != 0;
}
