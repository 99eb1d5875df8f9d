/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, proofs and reviews, with the real Master in its own process. */

#include "fanqi-hint.h"
#include "fanqi-proof.h"
#include "fanqi-review.h"
#include "helpers.h"

static void
test_hint(void)
{
  FanqiPosition position = parse_position("....a/...../...../...../Bf... - red 19");
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiHint) hint = NULL;
  g_autofree char *action = NULL;

  fanqi_hint_find_async(&position, NULL, store_result, &result);
  hint = fanqi_hint_find_finish(wait_for_result(&result), &error);
  g_assert_no_error(error);
  action = fanqi_action_to_string(&hint->action);
  g_assert_cmpstr(action, ==, "a1xb1");
  g_assert_cmpstr(hint->reason, ==, "Takes Black 6, and nothing can take back");
}

static void
test_hint_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  FanqiPosition position;

  fanqi_position_init(&position);
  fanqi_hint_find_async(&position, cancellable, store_result, &result);
  g_cancellable_cancel(cancellable);
  g_assert_null(fanqi_hint_find_finish(wait_for_result(&result), &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_proof(void)
{
  static const struct {
    const char *position;
    FanqiResult result;
  } cases[] = {
    { "....a/...../...../...../B...C - red 19", FANQI_RESULT_RED },
    { "....a/...../...../...../B...C - black 19", FANQI_RESULT_RED },
    { "b...a/...../...../...../....C - black 19", FANQI_RESULT_BLACK },
    { "....a/...../...../...../....C - red 19", FANQI_RESULT_DRAW },
    { "?...a/...../...../...../B...C D red 19", FANQI_RESULT_PLAYING },
    { "abcde/fghij/...../FGHIJ/ABCDE - red 0", FANQI_RESULT_PLAYING },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiPosition position = parse_position(cases[i].position);
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;
    FanqiResult proved;

    fanqi_proof_find_async(&position, NULL, store_result, &result);
    fanqi_proof_find_finish(wait_for_result(&result), &proved, &error);
    g_assert_no_error(error);
    g_assert_cmpint(proved, ==, cases[i].result);
  }
}

static void
run(FanqiReview *review, GCancellable *cancellable, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_review_run_async(review, cancellable, store_result, &result);
  fanqi_review_run_finish(review, wait_for_result(&result), error);
}

static void
test_review_is_cancelled_and_resumed(void)
{
  g_autoptr(FanqiGame) game = make_game(3, G_MAXINT);
  g_autoptr(FanqiReview) review = fanqi_review_new(game);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  FanqiReviewTotals totals;

  fanqi_review_set_think_time(review, 6);
  g_signal_connect_swapped(review, "turn-reviewed", G_CALLBACK(g_cancellable_cancel), cancellable);
  run(review, cancellable, &error);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false(fanqi_review_is_complete(review));
  g_assert_nonnull(fanqi_review_get_turn(review, 0));
  g_clear_error(&error);

  run(review, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpint(fanqi_review_get_n_turns(review), ==, fanqi_game_get_n_turns(game));

  /* Random play makes errors. */
  fanqi_review_get_totals(review, 0, &totals);
  g_assert_cmpfloat(totals.cost + totals.other_cost, >, 0.5);
  g_assert_cmpfloat_with_epsilon(totals.start, 0.5, 0.2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/hint/found", test_hint);
  g_test_add_func("/hint/cancelled", test_hint_cancelled);
  g_test_add_func("/proof/results", test_proof);
  g_test_add_func("/review/is-cancelled-and-resumed", test_review_is_cancelled_and_resumed);
  return g_test_run();
}
