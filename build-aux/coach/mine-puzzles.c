/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds positions for puzzles in Master's own games, and makes puzzles of them. docs/exercises.md
 * has the commands. */

#include "confirmed-puzzle.h"
#include "fanqi-solution.h"
#include "proved-puzzle.h"
#include "puzzle-labels.h"

#include <stdio.h>
#include <string.h>

/* In nodes: for a look at a position of the game, and at one that an error there would lead to. */
#define SURVEY_WORK 8000
#define GLANCE_WORK 3000

/* It is odd, so that both sides are surveyed. */
#define TURNS_BETWEEN_SURVEYS 3

/* An error is worth trying if it is costly, and leaves the other side about level or better. */
#define MOST_SCORE_LEFT 0.5
#define ERRORS_TO_TRY 3

/* A game that has been this one-sided in this many surveys has no more puzzles in it. */
#define DECIDED_SCORE 0.97
#define DECIDED_SURVEYS 3

/* Positions that follow each other are much alike, and share their point. */
#define TURNS_BETWEEN_FINDS 7

typedef struct {
  SearchEngine *engine;
  int turns_to_skip;
  int surveys_decided;
} Mine;

static FanqiPuzzle *
make_puzzle(SearchEngine *engine, FanqiState *state, gint64 work)
{
  FanqiPuzzle *puzzle = proved_puzzle_make(state);

  return puzzle ? puzzle : confirmed_puzzle_make(engine, state, work);
}

static void
print_puzzle(FanqiPuzzle *puzzle)
{
  g_autofree char *row = fanqi_puzzle_to_string(puzzle);

  g_print("%s\n", row);
}

/* The same board with this @quiet count, and without the steps that led to it: a solver does not
 * see those, so repetitions must not matter. */
static FanqiState *
set_afresh(FanqiState *state, int quiet)
{
  g_autofree char *text = fanqi_state_to_string(state);
  g_autofree char *fresh =
      g_strdup_printf("%.*s %d", (int)(strrchr(text, ' ') - text), text, quiet);

  return fanqi_state_parse(fresh, NULL);
}

static gboolean
try_position(SearchEngine *engine, FanqiAnalysis *analysis)
{
  g_autoptr(FanqiState) state = NULL;
  g_autoptr(FanqiPuzzle) puzzle = NULL;

  if (!confirmed_puzzle_is_likely(analysis))
    return FALSE;
  state = set_afresh(analysis->state, fanqi_state_get_quiet(analysis->state));
  puzzle = make_puzzle(engine, state, FINDING_WORK);
  if (puzzle)
    print_puzzle(puzzle);
  return puzzle != NULL;
}

/* Whether the reply to @error takes one piece, and makes no chain of it. */
static gboolean
is_plain_capture(FanqiState *state, const FanqiValue *error)
{
  FanqiLine line = fanqi_line_of_value(error);
  g_autoptr(FanqiState) after = fanqi_line_play(&line, state, 2);

  return line.actions[1].kind == FANQI_ACTION_ATTACK && !fanqi_state_is_mid_turn(after);
}

/* An analysis values every move, and so shows for nothing which errors would allow a puzzle: those
 * that are punished by something other than simply taking a piece. */
static gboolean
try_errors(SearchEngine *engine, FanqiAnalysis *analysis)
{
  double margin = confirmed_puzzle_get_margin(analysis->state, FANQI_ACTION_STEP);
  int n_tried = 0;

  for (int i = 1; i < analysis->n_values && n_tried < ERRORS_TO_TRY; i++) {
    const FanqiValue *error = &analysis->values[i];
    g_autoptr(FanqiState) after = NULL;
    g_autoptr(FanqiAnalysis) glance = NULL;

    if (error->score > MIN(MOST_SCORE_LEFT, analysis->values[0].score - margin) ||
        fanqi_state_reveals(analysis->state, &error->action) || error->line_length < 2 ||
        is_plain_capture(analysis->state, error))
      continue;
    n_tried++;
    after = fanqi_state_play(analysis->state, &error->action, FANQI_EMPTY);
    if (fanqi_state_get_result(after) != FANQI_RESULT_PLAYING)
      continue;
    glance = analyse_now(engine, after, GLANCE_WORK);
    if (try_position(engine, glance))
      return TRUE;
  }
  return FALSE;
}

static gboolean
visit(FanqiState *state, gpointer data)
{
  Mine *mine = data;
  g_autoptr(FanqiAnalysis) analysis = NULL;
  double score;

  if (fanqi_state_is_mid_turn(state) || --mine->turns_to_skip > 0 ||
      fanqi_state_get_turn(state) == FANQI_COLOR_NONE)
    return TRUE;

  analysis = analyse_now(mine->engine, state, SURVEY_WORK);
  mine->turns_to_skip = try_errors(mine->engine, analysis) || try_position(mine->engine, analysis)
                            ? TURNS_BETWEEN_FINDS
                            : TURNS_BETWEEN_SURVEYS;

  score = analysis->values[0].score;
  mine->surveys_decided = MAX(score, 1 - score) > DECIDED_SCORE ? mine->surveys_decided + 1 : 0;
  return mine->surveys_decided < DECIDED_SURVEYS;
}

/* A flip seldom stands out while a step can wait, so where the count can forbid steps, it does. */
static gboolean
visit_for_flips(FanqiState *state, gpointer data)
{
  Mine *mine = data;
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  g_autoptr(FanqiState) pressed = NULL;
  g_autoptr(FanqiAnalysis) glance = NULL;

  if (fanqi_state_get_pool_size(state) == 0)
    return FALSE;
  if (--mine->turns_to_skip > 0 || fanqi_state_get_turn(state) == FANQI_COLOR_NONE)
    return TRUE;

  pressed = set_afresh(state, fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES)
                                  ? fanqi_variant_get_quiet_limit(variant)
                                  : 0);
  glance = analyse_now(mine->engine, pressed, GLANCE_WORK);
  if (glance->values[0].action.kind == FANQI_ACTION_FLIP && try_position(mine->engine, glance))
    mine->turns_to_skip = TURNS_BETWEEN_FINDS;
  return MAX(glance->values[0].score, 1 - glance->values[0].score) < DECIDED_SCORE;
}

static void
find(SearchEngine *engine, const FanqiVariant *variant, SelfPlayFunc look, guint32 first_seed,
     guint32 last_seed)
{
  for (guint32 seed = first_seed; seed <= last_seed; seed++) {
    self_play(engine, variant, seed, look, &(Mine){ engine });
    g_printerr("\rgame %u", seed);
  }
  g_printerr("\n");
}

/* Makes the puzzle afresh, and prints it if it has the same answer. */
static void
confirm(SearchEngine *engine, FanqiPuzzle *found)
{
  FanqiState *state = found->exercise->state;
  g_autoptr(FanqiPuzzle) puzzle = make_puzzle(engine, state, confirmed_puzzle_get_work(state));

  if (puzzle &&
      fanqi_action_equal(puzzle->exercise->line[0].answers, found->exercise->line[0].answers))
    print_puzzle(puzzle);
}

/* Searches again only if the line does not show its point. A defence needs the engine's score. */
static void
relabel(SearchEngine *engine, FanqiPuzzle *puzzle)
{
  if (puzzle_label(puzzle, puzzle->rating) &&
      (puzzle->check == FANQI_PUZZLE_PROVED || !(puzzle->themes & 1U << FANQI_THEME_DEFENCE)))
    print_puzzle(puzzle);
  else if (puzzle->check == FANQI_PUZZLE_CONFIRMED)
    confirm(engine, puzzle);
}

static void
explain(SearchEngine *engine, FanqiPuzzle *puzzle)
{
  FanqiExplanation explanation = fanqi_solution_explain(puzzle->exercise, NULL);
  g_autoptr(FanqiState) end = fanqi_exercise_play(puzzle->exercise, puzzle->exercise->length);
  g_autofree char *words = fanqi_words_solution(&explanation, puzzle->exercise->state, end);
  g_autofree char *row = fanqi_puzzle_to_string(puzzle);

  g_print("%s\t%s\n", row, words);
}

static void
for_each_row(SearchEngine *engine, void (*func)(SearchEngine *, FanqiPuzzle *))
{
  char row[4096];

  while (fgets(row, sizeof row, stdin)) {
    g_autoptr(FanqiPuzzle) puzzle = fanqi_puzzle_parse(g_strchomp(row));

    if (puzzle)
      func(engine, puzzle);
  }
}

int
main(int argc, char **argv)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  gboolean flips = argc > 1 && g_str_equal(argv[1], "flips");

  if (argc == 2 && g_str_equal(argv[1], "confirm")) {
    for_each_row(engine, confirm);
  } else if (argc == 2 && g_str_equal(argv[1], "relabel")) {
    for_each_row(engine, relabel);
  } else if (argc == 2 && g_str_equal(argv[1], "explain")) {
    for_each_row(engine, explain);
  } else if (argc == 5 && (flips || g_str_equal(argv[1], "find")) && fanqi_variant_find(argv[2])) {
    find(engine, fanqi_variant_find(argv[2]), flips ? visit_for_flips : visit,
         g_ascii_strtoull(argv[3], NULL, 10), g_ascii_strtoull(argv[4], NULL, 10));
  } else {
    g_printerr("Usage: mine-puzzles find|flips GAME FIRST-SEED LAST-SEED > FOUND\n"
               "       mine-puzzles confirm|relabel|explain < ROWS\n");
    return 2;
  }
  return 0;
}
