/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "suite.h"

#include "retrograde.h"

#define TABLE_BITS 19
/* Less than Master searches in a second. */
#define NODES 2000000

typedef struct {
  Evaluator *evaluator;
  RootSearch *root;
} Fixture;

static void
set_up(Fixture *self, gconstpointer data)
{
  self->evaluator = evaluator_new(STANDARD_NETWORK, NULL, 0);
  self->root = root_search_new(self->evaluator, TABLE_BITS);
}

static void
tear_down(Fixture *self, gconstpointer data)
{
  root_search_free(self->root);
  evaluator_free(self->evaluator);
}

static void
check_row(Fixture *self, const char *position, int value, const char *keeping)
{
  State state = state_of(position);
  RootMove root_moves[MAX_MOVES], choice;
  int count;

  g_test_message("%s", position);
  root_search_clear(self->root, TABLE_BITS);
  choice = root_search_choose(self->root, &state, NULL, BUDGET_OF_NODES(NODES));
  g_assert_true(is_listed(&state, choice.move, keeping));
  g_assert_true(choice.proved);
  g_assert_cmpint(choice.value, ==, value);

  count = root_search_analyse(self->root, &state, NULL, BUDGET_OF_NODES(NODES / 10), root_moves);
  g_assert_true(root_moves[0].proved);
  g_assert_cmpint(root_moves[0].value, ==, value);
  for (int i = 0; i < count; i++)
    if (root_moves[i].proved)
      g_assert_cmpint(root_moves[i].value == value, ==,
                      is_listed(&state, root_moves[i].move, keeping));
}

static void
test_vectors(Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;
  g_auto(GStrv) lines = NULL;
  int rows = 0;

  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "endings.tsv", NULL),
                                    &text, NULL, NULL));
  lines = g_strsplit(g_strstrip(text), "\n", -1);
  for (char **line = lines + 1; *line; line++, rows++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", 3);

    check_row(self, fields[0], g_str_equal(fields[1], "win") ? VALUE_WIN : 0, fields[2]);
  }
  g_assert_cmpint(rows, ==, 40);
}

static void
assert_plays(Fixture *self, const char *position, const char *expected)
{
  State state = state_of(position);

  g_test_message("%s", position);
  g_assert_true(is_listed(
      &state, root_search_choose(self->root, &state, NULL, BUDGET_OF_NODES(NODES)).move, expected));
}

static void
test_finishes_promptly(Fixture *self, gconstpointer data)
{
  /* Every move wins in each of these. */
  assert_plays(self, "...../.B.../..A../...../iC... - red 0", "b1xa1");
  assert_plays(self, "....i/.B.../..A../...../C...? D red 0", "e1");
  /* Taking one of two would start the count again, a turn from its end. */
  assert_plays(self, "..h../...../...../..B../iA..C - red 19",
               "b1-c1 b1-b2 c2-c1 c2-b2 c2-d2 c2-c3 e1-d1 e1-d2 e1-e2");
}

static void
test_sets_problems(Fixture *self, gconstpointer data)
{
  /* Black loses on the count anyway, but need not walk into the 1 or give up its camp. */
  State state = state_of("...../...../.i.../..A../B...C - black 4");
  RootMove choice = root_search_choose(self->root, &state, NULL, BUDGET_OF_NODES(NODES));

  g_assert_true(choice.proved);
  g_assert_cmpint(choice.value, ==, -VALUE_WIN);
  g_assert_true(is_listed(&state, choice.move, "b3-b2 b3-b4 b3-c3"));
}

/* Half are crowded into a corner, where a side may have to pass or to attack. */
static State
make_ending(Rng *rng, int n_pieces, int quiet)
{
  static const char *const letters[] = { "ABCDEFGHIJ", "abcdefghij" };
  char board[] = "...../...../...../...../.....";
  int side_length = rng_below(rng, 2) ? N_COLUMNS : 3;
  g_autofree char *text = NULL;

  for (int placed = 0; placed < n_pieces;) {
    char piece = letters[placed < 2 ? placed : rng_below(rng, 2)][rng_below(rng, N_RANKS)];
    int row = rng_below(rng, side_length);
    char *point = &board[row * (N_COLUMNS + 1) + rng_below(rng, side_length)];

    if (*point == '.' && !strchr(board, piece)) {
      *point = piece;
      placed++;
    }
  }
  text = g_strdup_printf("%s - %s %d", board, rng_below(rng, 2) ? "red" : "black", quiet);
  return state_of(text);
}

static void
test_retrograde_agrees_with_search(Fixture *self, gconstpointer data)
{
  Rng rng = rng_new(1);
  Budget budget;
  Solver *solver = solver_new(self->evaluator, &budget, TABLE_BITS);
  int n_by_answer[2] = { 0, 0 };

  for (int round = 0; round < 150; round++) {
    int n_pieces = round < 2 ? RETROGRADE_PIECES : 2 + round % 4;
    int turns_left = 1 + rng_below(&rng, n_pieces > 4 ? 8 : QUIET_LIMIT);
    State state = make_ending(&rng, n_pieces, QUIET_LIMIT - turns_left);
    Goal goal = rng_below(&rng, 2) ? GOAL_WIN : GOAL_DRAW;
    Move moves[MAX_MOVES];
    gboolean reaches[MAX_MOVES];
    int count = state_list_moves(&state, moves);

    g_assert_true(retrograde_solve(&state, goal, &BUDGET_UNLIMITED, moves, count, reaches));
    for (int i = 0; i < count; i++) {
      gboolean searched;

      budget = BUDGET_OF_NODES(20000);
      searched = solver_move_reaches(solver, &state, moves[i], goal);
      if (!budget.spent) {
        g_assert_cmpint(reaches[i], ==, searched);
        n_by_answer[searched]++;
      }
    }
  }
  g_assert_cmpint(MIN(n_by_answer[0], n_by_answer[1]), >, 200);
  solver_free(solver);
}

static void
test_solves_six_pieces(Fixture *self, gconstpointer data)
{
  /* The search alone has no answer here after six million nodes. */
  State state = state_of("a...e/...../..h../.C.../B...G - red 0");
  RootMove choice = root_search_choose(self->root, &state, NULL, BUDGET_OF_NODES(2500000));

  g_assert_true(choice.proved);
  g_assert_cmpint(choice.value, ==, 0);
}

void
add_ending_tests(void)
{
  g_test_add("/endings/retrograde", Fixture, NULL, set_up, test_retrograde_agrees_with_search,
             tear_down);
  g_test_add("/endings/six-pieces", Fixture, NULL, set_up, test_solves_six_pieces, tear_down);
  g_test_add("/endings/vectors", Fixture, NULL, set_up, test_vectors, tear_down);
  g_test_add("/endings/finishes-promptly", Fixture, NULL, set_up, test_finishes_promptly,
             tear_down);
  g_test_add("/endings/sets-problems", Fixture, NULL, set_up, test_sets_problems, tear_down);
}
