/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"
#include "solver.h"
#include "suites.h"

#define MAX_NODES 100000000

static SolverValue
solve(Solver *solver, FanqiState *state, FanqiColor color)
{
  if (solver_reaches(solver, state, color, SOLVER_WIN))
    return SOLVER_WIN;
  return solver_reaches(solver, state, color, SOLVER_DRAW) ? SOLVER_DRAW : SOLVER_LOSS;
}

/* The actions that reach @goal, joined by spaces. */
static char *
list_answers(Solver *solver, FanqiState *state, SolverValue goal)
{
  g_autoptr(GPtrArray) actions = fanqi_state_get_actions(state);
  GString *answers = g_string_new(NULL);

  for (guint i = 0; i < actions->len; i++) {
    g_autofree char *text =
        fanqi_variant_write_action(fanqi_state_get_variant(state), actions->pdata[i]);

    if (solver_action_reaches(solver, state, actions->pdata[i], goal))
      g_string_append_printf(answers, "%s%s", answers->len ? " " : "", text);
  }
  g_assert_false(solver_gave_up(solver));
  return g_string_free(answers, FALSE);
}

static void
test_solver_matches_vectors(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "endings.tsv", NULL);
  g_autofree char *text = NULL;
  g_auto(GStrv) rows = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  rows = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(rows), >, 1);

  for (char **row = rows + 1; *row; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
    g_auto(GStrv) expected = g_strsplit(fields[2], " ", -1);
    g_autoptr(FanqiState) state = parse_state(fields[0]);
    g_autoptr(Solver) solver = solver_new(state, MAX_NODES);
    SolverValue goal = g_str_equal(fields[1], "win") ? SOLVER_WIN : SOLVER_DRAW;
    g_autofree char *answers = list_answers(solver, state, goal);

    g_assert_cmpint(solve(solver, state, fanqi_state_get_turn(state)), ==, goal);
    g_assert_cmpuint(strlen(answers), ==, strlen(fields[2]));
    for (char **action = expected; *action; action++)
      g_assert_nonnull(strstr(answers, *action));
  }
}

/* The solver has its own move generator. If each value is the best of the values after the legal
 * actions of libfanqi, and finished games are judged alike, the two play by the same rules. */
static void
check_against_rules(FanqiState *state)
{
  g_autoptr(Solver) solver = solver_new(state, MAX_NODES);
  FanqiColor color = fanqi_state_get_turn(state);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(state, actions);
  FanqiResult result = fanqi_state_get_result(state);
  SolverValue best = SOLVER_LOSS;

  if (result == FANQI_RESULT_DRAW)
    best = SOLVER_DRAW;
  else if (count == 0 && (result == FANQI_RESULT_RED) == (color == FANQI_COLOR_RED))
    best = SOLVER_WIN;

  for (int i = 0; i < count; i++) {
    g_autoptr(FanqiState) after = fanqi_state_play(state, &actions[i], FANQI_EMPTY);
    SolverValue value = solve(solver, after, color);

    best = MAX(best, value);
  }

  /* A second solver, so that the answer does not come from the table. */
  g_clear_pointer(&solver, solver_free);
  solver = solver_new(state, MAX_NODES);
  g_assert_cmpint(solve(solver, state, color), ==, best);
}

static void
test_solver_follows_the_rules(void)
{
  int checked = 0;

  for (guint32 seed = 0; checked < 60; seed++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), seed, G_MAXINT);
    int n_turns = fanqi_game_get_n_turns(game);

    for (int index = n_turns; index > n_turns - 30; index -= 5) {
      FanqiState *state = fanqi_game_get_state_at(game, index);

      if (fanqi_state_get_pool_size(state) == 0 &&
          fanqi_state_count_pieces(state, FANQI_COLOR_RED) +
                  fanqi_state_count_pieces(state, FANQI_COLOR_BLACK) <=
              4) {
        check_against_rules(state);
        checked++;
      }
    }
  }
}

void
add_solver_tests(void)
{
  g_test_add_func("/solver/matches-vectors", test_solver_matches_vectors);
  g_test_add_func("/solver/follows-the-rules", test_solver_follows_the_rules);
}
