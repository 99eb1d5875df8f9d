/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arithmetic of a review, on answers whose right totals are known. */

#include "fanqi-review-private.h"
#include "fanqi-review-words.h"
#include "helpers.h"
#include "suites.h"

#define EPSILON 1e-9
#define MAX_TURNS 12

/* Six quiet turns with every piece face up. */
#define ENDING "ab.../...../...../...../...AB - red 0"
#define STEPS "d1-c1 a5-a4 c1-b1 a4-a3 e1-d1 b5-c5"

/* After which moves a recheck shows the chances that the next position of the game has. */
typedef enum {
  SHOWN_BY_NO_MOVE,
  SHOWN_BY_MOVE_PLAYED,
  SHOWN_BY_EVERY_MOVE,
} Rechecks;

/* What a made-up engine believes. */
typedef struct {
  double chances[MAX_TURNS + 1]; /* Seat 0's after each number of turns; 0 for "as before". */
  double errors[MAX_TURNS];      /* What it takes each turn to cost. */
  const double *deeper_errors;   /* What it finds on a further look, or NULL for the same. */
  double other_errors;           /* The cost of each action but the best and the one played. */
  Rechecks rechecks;
} Story;

static double
get_chances(const Story *story, int index)
{
  for (index = MIN(index, MAX_TURNS); index >= 0; index--)
    if (story->chances[index] != 0)
      return story->chances[index];
  return 0.5;
}

/* For the player who replies to a move that is tried in ENDING, where every turn is quiet. */
static double
invent_recheck_score(FanqiGame *game, FanqiState *state, const Story *story)
{
  int index = fanqi_state_get_quiet(state) - 1;
  gboolean played = fanqi_state_equal(state, fanqi_game_get_state_at(game, index + 1));
  gboolean shown =
      story->rechecks == SHOWN_BY_EVERY_MOVE || (story->rechecks == SHOWN_BY_MOVE_PLAYED && played);
  double chances = get_chances(story, index + shown);

  return index % 2 == 0 ? 1 - chances : chances;
}

/* An outcome that did not happen is as good as the flip was. */
static double
invent_score(FanqiGame *game, FanqiState *state, const Story *story, int *index)
{
  int n_turns = fanqi_game_get_n_turns(game);
  double chances;

  for (*index = 0; *index <= n_turns; ++*index)
    if (fanqi_game_get_state_at(game, *index) == state ||
        (fanqi_state_get_pool_size(state) > 0 && fanqi_state_get_quiet(state) == 0 &&
         fanqi_state_equal(fanqi_game_get_state_at(game, *index), state)))
      return *index % 2 == 0 ? get_chances(story, *index) : 1 - get_chances(story, *index);

  if (fanqi_state_get_pool_size(state) == 0)
    return invent_recheck_score(game, state, story);

  for (n_turns = 0; fanqi_state_get_pool_size(fanqi_game_get_state_at(game, n_turns + 1)) >
                    fanqi_state_get_pool_size(state);)
    n_turns++;
  chances = get_chances(story, n_turns);
  return (n_turns % 2 == 0 ? 1 - chances : chances) +
         (n_turns < MAX_TURNS ? story->errors[n_turns] : 0);
}

static void
answer(FanqiReview *review, int number, const Story *story, gboolean first_round)
{
  FanqiGame *game = fanqi_review_get_game(review);
  const double *errors =
      first_round || !story->deeper_errors ? story->errors : story->deeper_errors;
  FanqiLimit limit;
  g_autoptr(FanqiState) state = fanqi_review_get_question(review, number, &limit);
  g_autoptr(FanqiAnalysis) analysis = fanqi_analysis_new(state);
  FanqiValue *last = &analysis->values[analysis->n_values - 1];
  FanqiValue *played = NULL;
  int index;
  double score = invent_score(game, state, story, &index);

  for (int i = 0; i < analysis->n_values; i++)
    analysis->values[i].score = score;
  if (index < MIN(fanqi_game_get_n_turns(game), MAX_TURNS))
    played = fanqi_analysis_find(analysis, &fanqi_game_get_turn(game, index)->action);
  if (played) {
    FanqiValue value = *played;

    value.score -= errors[index];
    *played = *last;
    *last = value;
    for (int i = 1; i < analysis->n_values - 1; i++)
      analysis->values[i].score -= story->other_errors;
  }
  fanqi_review_answer(review, number, analysis);
}

static FanqiReview *
tell(FanqiGame *game, Story story)
{
  FanqiReview *review = fanqi_review_new(game);

  for (int round = 0; !fanqi_review_is_complete(review); round++) {
    for (int number = 0; number < fanqi_review_get_n_questions(review); number++)
      answer(review, number, &story, round == 0);
    fanqi_review_end_round(review);
  }
  return review;
}

static FanqiGame *
make_opening(int n_turns)
{
  return make_game(fanqi_variant_get_default(), 1, n_turns);
}

static FanqiGame *
make_ending(void)
{
  g_autoptr(FanqiState) start = parse_state(ENDING);
  FanqiGame *game = fanqi_game_new_from_state(start);

  play_turns(game, STEPS);
  return game;
}

static FanqiReviewTotals
get_totals(FanqiReview *review, int seat)
{
  FanqiReviewTotals totals;
  int account[FANQI_N_REVIEW_TERMS];
  int sum = 0;

  fanqi_review_get_totals(review, seat, &totals);
  fanqi_review_get_account(review, seat, account);
  for (int term = 0; term < FANQI_REVIEW_TERM_RESULT; term++)
    sum += account[term];
  g_assert_cmpint(sum, ==, account[FANQI_REVIEW_TERM_RESULT]);
  return totals;
}

static void
test_cost_and_luck(void)
{
  g_autoptr(FanqiGame) game = make_opening(2);
  g_autoptr(FanqiReview) review = tell(game, (Story){ { 0.5, 0.6, 0.85 }, { 0.11, 0.25 } });
  const FanqiReviewTurn *first = fanqi_review_get_turn(review, 0);
  FanqiReviewTotals totals = get_totals(review, 1);
  int turns[FANQI_N_TURNING_POINTS];
  g_autofree char *words = fanqi_words_turning_point(review, 0);

  /* Of twenty outcomes worth 0.39, one is 0.21 better, which lifts the mean by 0.0105. */
  g_assert_cmpfloat_with_epsilon(first->cost, 0.0995, EPSILON);
  g_assert_cmpfloat_with_epsilon(first->luck, 0.1995, EPSILON);
  g_assert_cmpfloat_with_epsilon(fanqi_review_get_chances(review, 1, 1), 0.4, EPSILON);
  g_assert_cmpint(first->grade, ==, FANQI_GRADE_MISTAKE);
  g_assert_false(fanqi_action_equal(&first->best, &fanqi_game_get_turn(game, 0)->action));
  g_assert_cmpstr(words, ==, "A lucky flip");

  g_assert_cmpfloat_with_epsilon(totals.cost, 0.25, EPSILON);
  g_assert_cmpfloat_with_epsilon(totals.luck, -0.1995, EPSILON);
  g_assert_cmpfloat_with_epsilon(totals.remainder, 0, EPSILON);
  g_assert_cmpint(totals.n_graded[FANQI_GRADE_BLUNDER], ==, 1);
  g_assert_cmpstr(fanqi_words_luck(totals.luck), ==, "Unlucky");
  g_assert_cmpfloat(totals.accuracy, <, get_totals(review, 0).accuracy);
  g_assert_cmpint(fanqi_review_get_turning_points(review, turns), >=, 1);
}

static void
test_deeper_look_finds_a_hidden_blunder(void)
{
  static const double deeper[MAX_TURNS] = { [2] = 0.2 };
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = tell(game, (Story){ { [3] = 0.2 }, .deeper_errors = deeper });

  g_assert_cmpfloat_with_epsilon(fanqi_review_get_turn(review, 2)->cost, 0.3, EPSILON);
  g_assert_cmpfloat_with_epsilon(get_totals(review, 0).remainder, 0, EPSILON);
}

static void
test_what_no_search_sees_is_no_blunder(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = tell(game, (Story){ { [3] = 0.2 } });
  FanqiReviewTotals totals = get_totals(review, 0);

  g_assert_cmpfloat(totals.accuracy, ==, 100);
  g_assert_cmpfloat(totals.remainder, <, -0.2);
}

static void
test_recheck_finds_a_hidden_blunder(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review =
      tell(game, (Story){ { [3] = 0.2 }, .rechecks = SHOWN_BY_MOVE_PLAYED });

  g_assert_cmpfloat_with_epsilon(fanqi_review_get_turn(review, 2)->cost, 0.3, EPSILON);
  g_assert_cmpfloat_with_epsilon(get_totals(review, 0).remainder, 0, EPSILON);
}

/* Turn 1 only seemed to throw 30 points away, and turn 2 to throw them back. */
static void
test_rechecks_find_that_no_move_helps(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review =
      tell(game, (Story){ { 0.2, 0.2, 0.5, 0.2 }, { [1] = 0.3 }, .rechecks = SHOWN_BY_EVERY_MOVE });

  for (int index = 0; index < fanqi_review_get_n_turns(review); index++) {
    g_assert_cmpint(fanqi_review_get_turn(review, index)->grade, ==, FANQI_GRADE_BEST);
    g_assert_cmpfloat_with_epsilon(fanqi_review_get_chances(review, 0, index), 0.2, EPSILON);
  }
}

static void
test_accuracy_allows_for_difficulty(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) easy = tell(game, (Story){ { [3] = 0.3 }, { [2] = 0.2 } });
  g_autoptr(FanqiReview) hard =
      tell(game, (Story){ { [3] = 0.3 }, { [2] = 0.2 }, .other_errors = 0.2 });

  g_assert_cmpfloat(get_totals(easy, 0).cost, ==, get_totals(hard, 0).cost);
  g_assert_cmpfloat(get_totals(easy, 0).accuracy + 20, <, get_totals(hard, 0).accuracy);
  g_assert_cmpfloat(get_totals(hard, 0).accuracy, <, 90);
  g_assert_cmpfloat(get_totals(hard, 1).accuracy, ==, 100);
}

static void
test_one_slip_in_a_calm_game(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = tell(game, (Story){ { [3] = 0.48 }, { [2] = 0.02 } });

  g_assert_cmpfloat(get_totals(review, 0).accuracy, >, 80);
  g_assert_cmpfloat(get_totals(review, 0).accuracy, <, 100);
}

static void
test_sacrifice_is_cleared(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = tell(game, (Story){ { [3] = 0.9 }, { [2] = 0.3 } });

  g_assert_cmpint(fanqi_review_get_turn(review, 2)->grade, ==, FANQI_GRADE_BEST);
  g_assert_cmpfloat_with_epsilon(fanqi_review_get_turn(review, 2)->before, 0.9, EPSILON);
  g_assert_null(fanqi_words_review_fault(review, 2));
}

static void
test_best_costs_nothing(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = tell(game, (Story){ { [1] = 0.492 }, { 0.008 } });

  g_assert_cmpint(fanqi_review_get_turn(review, 0)->grade, ==, FANQI_GRADE_BEST);
  g_assert_cmpfloat(fanqi_review_get_turn(review, 0)->cost, ==, 0);
}

/* Four points are little of an even game, and a third of what is left at 12. */
static void
test_grade_is_a_share_of_what_was_left(void)
{
  static const struct {
    double before, cost;
    FanqiGrade grade;
    gboolean decided;
  } cases[] = {
    { 0.5, 0.04, FANQI_GRADE_FINE },        { 0.12, 0.04, FANQI_GRADE_MISTAKE },
    { 0.12, 0.1, FANQI_GRADE_BLUNDER },     { 0.04, 0.03, FANQI_GRADE_FINE, TRUE },
    { 0.99, 0.02, FANQI_GRADE_FINE, TRUE }, { 0.99, 0.3, FANQI_GRADE_BLUNDER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    double before = cases[i].before, cost = cases[i].cost;
    g_autoptr(FanqiGame) game = make_ending();
    g_autoptr(FanqiReview) review = tell(game, (Story){ { before, before - cost }, { cost } });
    const FanqiReviewTurn *turn = fanqi_review_get_turn(review, 0);

    g_assert_cmpint(turn->grade, ==, cases[i].grade);
    g_assert_cmpint(turn->decided, ==, cases[i].decided);
    g_assert_cmpint(get_totals(review, 0).accuracy == 100, ==, cases[i].decided);
  }
}

static void
test_own_turning_points_come_first(void)
{
  static const int expected[] = { 3, 5, 0, 2 };
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = NULL;
  int turns[FANQI_N_TURNING_POINTS];
  int count;

  fanqi_game_set_player(game, 0, "floyd", NULL);
  review = tell(
      game, (Story){ { 0.9, 0.6, 0, 0.35, 0.5, 0.3, 0.42 }, { 0.3, 0, 0.25, 0.15, 0.2, 0.12 } });
  count = fanqi_review_get_turning_points(review, turns);
  g_assert_cmpmem(turns, count * sizeof(int), expected, sizeof expected);
}

static void
test_retry(void)
{
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review = tell(game, (Story){ { [3] = 0.45 }, { [2] = 0.05 } });
  const FanqiAction *best = &fanqi_review_get_turn(review, 2)->best;
  double cost;

  g_assert_cmpint(fanqi_review_grade_action(review, 2, best, NULL), ==, FANQI_GRADE_BEST);
  g_assert_cmpint(
      fanqi_review_grade_action(review, 2, &fanqi_game_get_turn(game, 2)->action, &cost), ==,
      FANQI_GRADE_FINE);
  g_assert_cmpfloat_with_epsilon(cost, 0.05, EPSILON);
}

static void
test_worst_moments(void)
{
  static const int worst[] = { 4, 0, 2 };
  static const int turning[] = { 0, 4 };
  g_autoptr(FanqiGame) game = make_ending();
  g_autoptr(FanqiReview) review =
      tell(game, (Story){ { 0.9, 0.7, 0, 0.65, 0, 0.25 }, { 0.2, 0, 0.05, 0, 0.4 } });
  int turns[FANQI_N_TURNING_POINTS];
  int count = fanqi_review_get_worst_moments(review, 0, turns);

  g_assert_cmpmem(turns, count * sizeof(int), worst, sizeof worst);
  count = fanqi_review_get_turning_points(review, turns);
  g_assert_cmpmem(turns, count * sizeof(int), turning, sizeof turning);
  g_assert_cmpint(fanqi_review_get_worst_moments(review, 1, turns), ==, 0);
}

static void
test_turns_come_in_order(void)
{
  g_autoptr(FanqiGame) game = make_opening(4);
  g_autoptr(FanqiReview) review = fanqi_review_new(game);
  int n_questions = fanqi_review_get_n_questions(review);

  for (int number = n_questions - 2; number >= 0; number--) {
    g_assert_null(fanqi_review_get_turn(review, 0));
    answer(review, number, &(Story){ 0 }, TRUE);
  }
  g_assert_cmpint(fanqi_review_get_n_turns(review), ==, 3);
  g_assert_cmpfloat(fanqi_review_get_progress(review), <, 1);

  answer(review, n_questions - 1, &(Story){ 0 }, TRUE);
  fanqi_review_end_round(review);
  g_assert_cmpint(fanqi_review_get_n_turns(review), ==, 4);
  g_assert_cmpfloat(fanqi_review_get_progress(review), ==, 1);
}

static void
test_time_out(void)
{
  g_autoptr(FanqiGame) game = make_opening(1);
  g_autoptr(FanqiReview) review = NULL;
  g_autofree char *fault = NULL;

  /* Seat 1 stands at 0.8 after the flip, and at 0.5 once it has let its turn go. */
  fanqi_game_time_out(game);
  review = tell(game, (Story){ { 0.5, 0.2, 0.5 } });
  fault = fanqi_words_review_fault(review, 1);
  g_assert_cmpfloat_with_epsilon(fanqi_review_get_turn(review, 1)->cost, 0.3, EPSILON);
  g_assert_cmpint(fanqi_review_get_turn(review, 1)->best.kind, ==, FANQI_ACTION_FLIP);
  g_assert_cmpstr(fault, ==, "Lets the clock run out");
}

static void
test_forced_turns_are_not_graded(void)
{
  g_autoptr(FanqiState) start = parse_state("...../...../...../ac.../Db... - red 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(FanqiReview) review = NULL;

  play_turns(game, "pass b1-c1");
  review = tell(game, (Story){ 0 });
  g_assert_true(fanqi_review_get_turn(review, 0)->forced);
  g_assert_cmpint(get_totals(review, 0).n_choices, ==, 0);
  g_assert_cmpint(get_totals(review, 1).n_choices, ==, 1);
}

static void
test_endings(void)
{
  static const struct {
    FanqiEnding ending;
    int winner;
    double result, cost, remainder;
  } cases[] = {
    { FANQI_ENDING_NONE, FANQI_NO_SEAT, 0.75, 0, 0 },
    { FANQI_ENDING_RESIGNATION, 1, 0, 0.75, 0 },
    { FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT, 0.5, 0.25, 0 },
    { FANQI_ENDING_FORFEIT, 0, 1, 0, 0 },
    { FANQI_ENDING_PROVED, 0, 1, 0, 0.25 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiGame) game = make_ending();
    g_autoptr(FanqiReview) review = NULL;
    FanqiReviewTotals totals;

    if (cases[i].ending != FANQI_ENDING_NONE)
      fanqi_game_end(game, cases[i].ending, cases[i].winner);
    review = tell(game, (Story){ { 0.75 } });
    totals = get_totals(review, 0);
    g_assert_cmpfloat(totals.result, ==, cases[i].result);
    g_assert_cmpfloat(totals.cost, ==, cases[i].cost);
    g_assert_cmpfloat_with_epsilon(totals.remainder, cases[i].remainder, EPSILON);
  }
}

static void
test_summary(void)
{
  static const struct {
    const char *players[FANQI_N_SEATS];
    double errors[FANQI_N_SEATS];
    double luck;
    const char *summary;
  } cases[] = {
    { { NULL, "b" }, { 0, 0.2 }, -0.25, "You played better, and were unlucky" },
    { { "a", NULL }, { 0, 0.2 }, -0.25, "You made costlier choices, but were lucky" },
    { { "a", NULL }, { 0, 0 }, 0.25, "You played as well as your opponent, and were unlucky" },
    { { "a", NULL }, { 0.05, 0.05 }, 0, "Both played equally well, and luck was even" },
    { { "a", "b" }, { 0.2, 0 }, 0.25, "b played better, and was unlucky" },
    { { "a", "b" }, { 0, 0.2 }, 0.25, "a played better, and was lucky too" },
    { { NULL, NULL }, { 0, 0.2 }, 0, "Player 1 played better, and luck was even" },
    { { NULL, NULL }, { 0, 0 }, -0.25, "Both played equally well, and luck was with Player 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const double *errors = cases[i].errors;
    double middle = 0.5 - errors[0] + cases[i].luck;
    g_autoptr(FanqiGame) game = make_opening(2);
    g_autoptr(FanqiReview) review = NULL;
    g_autofree char *summary = NULL;

    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      fanqi_game_set_player(game, seat, cases[i].players[seat], NULL);
    review = tell(game, (Story){ { 0.5, middle, middle + errors[1] }, { errors[0], errors[1] } });
    summary = fanqi_words_review_summary(review);
    g_assert_cmpstr(summary, ==, cases[i].summary);
  }
}

void
add_review_tests(void)
{
  g_test_add_func("/review/cost-and-luck", test_cost_and_luck);
  g_test_add_func("/review/deeper-look", test_deeper_look_finds_a_hidden_blunder);
  g_test_add_func("/review/unseen-is-no-blunder", test_what_no_search_sees_is_no_blunder);
  g_test_add_func("/review/recheck-finds-a-blunder", test_recheck_finds_a_hidden_blunder);
  g_test_add_func("/review/rechecks-find-no-help", test_rechecks_find_that_no_move_helps);
  g_test_add_func("/review/accuracy-allows-for-difficulty", test_accuracy_allows_for_difficulty);
  g_test_add_func("/review/one-slip-in-a-calm-game", test_one_slip_in_a_calm_game);
  g_test_add_func("/review/sacrifice-is-cleared", test_sacrifice_is_cleared);
  g_test_add_func("/review/best-costs-nothing", test_best_costs_nothing);
  g_test_add_func("/review/grade-is-a-share", test_grade_is_a_share_of_what_was_left);
  g_test_add_func("/review/own-turning-points-first", test_own_turning_points_come_first);
  g_test_add_func("/review/retry", test_retry);
  g_test_add_func("/review/worst-moments", test_worst_moments);
  g_test_add_func("/review/turns-come-in-order", test_turns_come_in_order);
  g_test_add_func("/review/time-out", test_time_out);
  g_test_add_func("/review/forced-turns-are-not-graded", test_forced_turns_are_not_graded);
  g_test_add_func("/review/endings", test_endings);
  g_test_add_func("/review/summary", test_summary);
}
