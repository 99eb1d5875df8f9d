/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arithmetic of a review, on answers whose right totals are known. */

#include "fanqi-review-private.h"
#include "fanqi-review-words.h"
#include "helpers.h"

#define EPSILON 1e-9

/* What a made-up engine believes. */
typedef struct {
  double error[FANQI_N_SEATS]; /* The cost of each action that a seat played. */
  double luck;                 /* For seat 0, in the first flip. */
} Story;

static const FanqiAction *
get_played(FanqiGame *game, int index)
{
  return index < fanqi_game_get_n_turns(game) ? &fanqi_game_get_turn(game, index)->action : NULL;
}

/* The number of turns before @position, or -1 for an outcome that did not happen. */
static int
find_position(FanqiGame *game, const FanqiPosition *position)
{
  for (int index = 0; index <= fanqi_game_get_n_turns(game); index++)
    if (fanqi_position_equal(fanqi_game_get_position_at(game, index), position))
      return index;
  return -1;
}

static FanqiAnalysis
invent_analysis(FanqiGame *game, const FanqiPosition *position, const Story *story)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  FanqiAnalysis analysis = { fanqi_position_fill_actions(position, actions) };
  int index = find_position(game, position);
  const FanqiAction *played = index >= 0 ? get_played(game, index) : NULL;
  double score = index == 1 ? 0.5 - story->luck : 0.5;
  int n_others = 0;

  for (int i = 0; i < analysis.n_values; i++) {
    if (played && fanqi_action_equal(played, &actions[i]))
      analysis.values[analysis.n_values - 1] =
          (FanqiValue){ actions[i], score - story->error[fanqi_seat_of_turn(index)] };
    else
      analysis.values[n_others++] = (FanqiValue){ actions[i], score };
  }
  return analysis;
}

static void
answer(FanqiReview *review, int number, const Story *story)
{
  FanqiPosition position;
  FanqiAnalysis analysis;
  int milliseconds;

  if (!fanqi_review_get_question(review, number, &position, &milliseconds))
    return;
  analysis = invent_analysis(fanqi_review_get_game(review), &position, story);
  fanqi_review_answer(review, number, &analysis);
}

static FanqiReview *
tell(FanqiGame *game, Story story)
{
  FanqiReview *review = fanqi_review_new(game);

  for (int number = 0; number < fanqi_review_get_n_questions(review); number++)
    answer(review, number, &story);
  g_assert_true(fanqi_review_is_complete(review));
  return review;
}

static FanqiReviewTotals
get_totals(FanqiReview *review, int seat)
{
  FanqiReviewTotals totals;
  int account[FANQI_N_REVIEW_TERMS];
  int sum = 0;

  fanqi_review_get_totals(review, seat, &totals);
  g_assert_cmpfloat_with_epsilon(totals.start - totals.cost + totals.other_cost + totals.luck +
                                     totals.remainder,
                                 totals.result, EPSILON);

  fanqi_review_get_account(review, seat, account);
  for (int term = 0; term < FANQI_REVIEW_TERM_RESULT; term++)
    sum += account[term];
  g_assert_cmpint(sum, ==, account[FANQI_REVIEW_TERM_RESULT]);
  return totals;
}

static void
test_cost_and_luck(void)
{
  g_autoptr(FanqiGame) game = make_game(1, 4);
  g_autoptr(FanqiReview) review = tell(game, (Story){ { 0.1, 0.25 }, 0.2 });
  const FanqiReviewTurn *first = fanqi_review_get_turn(review, 0);
  FanqiReviewTotals totals = get_totals(review, 1);

  /* One outcome of twenty is 0.2 better, which lifts the mean by 0.01. */
  g_assert_cmpfloat_with_epsilon(first->luck, 0.19, EPSILON);
  g_assert_cmpfloat_with_epsilon(first->after, 0.7, EPSILON);
  g_assert_cmpfloat_with_epsilon(fanqi_review_get_chances(review, 1, 1), 0.3, EPSILON);
  g_assert_cmpint(first->grade, ==, FANQI_GRADE_MISTAKE);
  g_assert_false(fanqi_action_equal(&first->best, get_played(game, 0)));

  g_assert_cmpfloat_with_epsilon(totals.cost, 0.5, EPSILON);
  g_assert_cmpfloat_with_epsilon(totals.other_cost, 0.2, EPSILON);
  g_assert_cmpfloat_with_epsilon(totals.luck, -0.19, EPSILON);
  g_assert_cmpfloat_with_epsilon(totals.mean_cost, 0.25, EPSILON);
  g_assert_cmpint(totals.n_graded[FANQI_GRADE_BLUNDER], ==, 2);
}

static void
test_retry(void)
{
  g_autoptr(FanqiGame) game = make_game(1, 4);
  g_autoptr(FanqiReview) review = tell(game, (Story){ { 0.05, 0 } });
  const FanqiAction *best = &fanqi_review_get_turn(review, 2)->best;
  double cost;

  g_assert_cmpint(fanqi_review_grade_action(review, 2, best, NULL), ==, FANQI_GRADE_BEST);
  g_assert_cmpint(fanqi_review_grade_action(review, 2, get_played(game, 2), &cost), ==,
                  FANQI_GRADE_FINE);
  g_assert_cmpfloat_with_epsilon(cost, 0.05, EPSILON);
}

static void
test_worst_moments(void)
{
  static const double errors[] = { 0.1, 0.3, 0.02, 0.4, 0.2, 0.15 };
  static const int expected[] = { 6, 2, 8 };
  g_autoptr(FanqiGame) game = make_game(1, 2 * G_N_ELEMENTS(errors) - 1);
  g_autoptr(FanqiReview) review = fanqi_review_new(game);
  int turns[FANQI_N_WORST_MOMENTS];

  for (int number = 0; number < fanqi_review_get_n_questions(review); number++) {
    FanqiPosition position;
    int milliseconds;

    fanqi_review_get_question(review, number, &position, &milliseconds);
    answer(review, number, &(Story){ { errors[MAX(0, find_position(game, &position)) / 2] } });
  }
  g_assert_cmpint(fanqi_review_get_worst_moments(review, 0, turns), ==, FANQI_N_WORST_MOMENTS);
  g_assert_cmpmem(turns, sizeof turns, expected, sizeof expected);
  g_assert_cmpint(fanqi_review_get_worst_moments(review, 1, turns), ==, 0);
}

static void
on_turn_reviewed(FanqiReview *review, int index, int *count)
{
  g_assert_cmpint(index, ==, *count);
  g_assert_nonnull(fanqi_review_get_turn(review, index));
  (*count)++;
}

static void
test_turns_come_in_order(void)
{
  g_autoptr(FanqiGame) game = make_game(2, G_MAXINT);
  g_autoptr(FanqiReview) review = fanqi_review_new(game);
  int count = 0;

  g_signal_connect(review, "turn-reviewed", G_CALLBACK(on_turn_reviewed), &count);
  for (int number = fanqi_review_get_n_questions(review) - 1; number >= 0; number--) {
    g_assert_null(fanqi_review_get_turn(review, 0));
    answer(review, number, &(Story){ 0 });
  }
  g_assert_cmpint(count, ==, fanqi_game_get_n_turns(game));
  g_assert_cmpfloat(fanqi_review_get_progress(review), ==, 1);
  g_assert_cmpfloat(get_totals(review, 0).result, ==, fanqi_review_get_chances(review, 0, count));
}

static void
test_time_out(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new_from_seed(1);
  g_autoptr(FanqiReview) review = NULL;
  FanqiAction flip = parse_action("a1");

  /* Seat 1 stands at 0.8 after the flip, and at 0.5 once it has let its turn go. */
  fanqi_game_play(game, &flip);
  fanqi_game_time_out(game);
  review = tell(game, (Story){ .luck = -0.3 });
  g_assert_cmpfloat_with_epsilon(fanqi_review_get_turn(review, 1)->cost, 0.3, EPSILON);
  g_assert_cmpint(fanqi_review_get_turn(review, 1)->best.kind, ==, FANQI_ACTION_FLIP);
}

static void
test_forced_turns_are_not_graded(void)
{
  int n_forced = 0;

  for (guint32 seed = 0; seed < 10; seed++) {
    g_autoptr(FanqiGame) game = make_game(seed, G_MAXINT);
    g_autoptr(FanqiReview) review = tell(game, (Story){ 0 });
    int n_choices = 0;

    for (int index = 0; index < fanqi_game_get_n_turns(game); index++) {
      FanqiAction actions[FANQI_MAX_ACTIONS];

      if (fanqi_position_fill_actions(fanqi_game_get_position_at(game, index), actions) > 1)
        n_choices++;
      else
        n_forced++;
    }
    g_assert_cmpint(get_totals(review, 0).n_choices + get_totals(review, 1).n_choices, ==,
                    n_choices);
  }
  g_assert_cmpint(n_forced, >, 0);
}

static void
test_endings(void)
{
  static const struct {
    FanqiEnding ending;
    int winner;
    double result, cost, remainder;
  } cases[] = {
    { FANQI_ENDING_NONE, FANQI_NO_SEAT, 0.5, 0, 0 },
    { FANQI_ENDING_RESIGNATION, 1, 0, 0.5, 0 },
    { FANQI_ENDING_FORFEIT, 0, 1, 0, 0 },
    { FANQI_ENDING_PROVED, 0, 1, 0, 0.5 },
    { FANQI_ENDING_PROVED, FANQI_NO_SEAT, 0.5, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiGame) game = make_game(2, G_MAXINT);
    g_autoptr(FanqiReview) review = NULL;
    FanqiReviewTotals totals;

    fanqi_game_truncate(game, fanqi_game_get_n_turns(game) - 1);
    if (cases[i].ending != FANQI_ENDING_NONE)
      fanqi_game_end(game, cases[i].ending, cases[i].winner);
    review = tell(game, (Story){ 0 });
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
    Story story;
    const char *summary;
  } cases[] = {
    { { NULL, "b" }, { { 0, 0.2 }, -0.3 }, "You played better, and were unlucky" },
    { { "a", NULL }, { { 0, 0.2 }, -0.3 }, "You made costlier choices, but were lucky" },
    { { "a", NULL }, { { 0, 0 }, 0.3 }, "You played as well as your opponent, and were unlucky" },
    { { "a", NULL }, { { 0.2, 0.2 }, 0 }, "Both played equally well, and luck was even" },
    { { "a", "b" }, { { 0.2, 0 }, 0.3 }, "b played better, and was unlucky" },
    { { "a", "b" }, { { 0, 0.2 }, 0.3 }, "a played better, and was lucky too" },
    { { NULL, NULL }, { { 0, 0.2 }, 0 }, "Player 1 played better, and luck was even" },
    { { NULL, NULL }, { { 0, 0 }, -0.3 }, "Both played equally well, and luck was with Player 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiGame) game = make_game(1, 4);
    g_autoptr(FanqiReview) review = NULL;
    g_autofree char *summary = NULL;

    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      fanqi_game_set_player(game, seat, cases[i].players[seat], NULL);
    review = tell(game, cases[i].story);
    summary = fanqi_words_review_summary(review);
    g_assert_cmpstr(summary, ==, cases[i].summary);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/review/cost-and-luck", test_cost_and_luck);
  g_test_add_func("/review/retry", test_retry);
  g_test_add_func("/review/worst-moments", test_worst_moments);
  g_test_add_func("/review/turns-come-in-order", test_turns_come_in_order);
  g_test_add_func("/review/time-out", test_time_out);
  g_test_add_func("/review/forced-turns-are-not-graded", test_forced_turns_are_not_graded);
  g_test_add_func("/review/endings", test_endings);
  g_test_add_func("/review/summary", test_summary);
  return g_test_run();
}
