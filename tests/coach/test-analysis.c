/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, proofs, live analysis and reviews, with the real Master in its own process. */

#include "fanqi-hint.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-live-analysis.h"
#include "fanqi-proof.h"
#include "fanqi-puzzle.h"
#include "fanqi-review-words.h"
#include "helpers.h"
#include "suites.h"

#define WORK 1000

static void
test_hint(void)
{
  g_autoptr(FanqiState) state = parse_state("....a/...../...../...../Bf... - red 19");
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiHint) hint = NULL;
  g_autofree char *action = NULL;

  fanqi_hint_find_async(state, NULL, store_result, &result);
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
  g_autoptr(FanqiState) state = fanqi_state_new(fanqi_variant_find("banqi"));
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;

  fanqi_hint_find_async(state, cancellable, store_result, &result);
  g_cancellable_cancel(cancellable);
  g_assert_null(fanqi_hint_find_finish(wait_for_result(&result), &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_proof(void)
{
  static const struct {
    const char *state;
    FanqiResult result;
  } cases[] = {
    { "....a/...../...../...../B...C - red 19", FANQI_RESULT_RED },
    { "....a/...../...../...../B...C - black 19", FANQI_RESULT_RED },
    { "b...a/...../...../...../....C - black 19", FANQI_RESULT_BLACK },
    { "....a/...../...../...../....C - red 19", FANQI_RESULT_DRAW },
    { "?...a/...../...../...../B...C D red 19", FANQI_RESULT_PLAYING },
    { "abcde/fghij/...../FGHIJ/ABCDE - red 0", FANQI_RESULT_PLAYING },
    { "banqi ......../......../......../Gp...... - red 0", FANQI_RESULT_RED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse_state(cases[i].state);
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;
    FanqiResult proved;

    fanqi_proof_find_async(state, NULL, store_result, &result);
    fanqi_proof_find_finish(wait_for_result(&result), &proved, &error);
    g_assert_no_error(error);
    g_assert_cmpint(proved, ==, cases[i].result);
  }
}

static void
count_signal(int *count)
{
  ++*count;
}

static void
test_live_analysis(void)
{
  g_autoptr(FanqiLiveAnalysis) live = fanqi_live_analysis_new();
  g_autoptr(FanqiState) open = fanqi_state_new(fanqi_variant_find("junqi"));
  g_autoptr(FanqiState) ending = parse_state("....a/...../...../...../B...C - red 19");
  int n_changes = 0;

  g_signal_connect_swapped(live, "changed", G_CALLBACK(count_signal), &n_changes);
  fanqi_live_analysis_set_state(live, open);
  g_assert_false(fanqi_live_analysis_is_thinking(live));

  fanqi_live_analysis_set_running(live, TRUE);
  while (n_changes < 2)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(fanqi_live_analysis_is_thinking(live));
  fanqi_live_analysis_set_running(live, FALSE);
  g_assert_false(fanqi_live_analysis_is_thinking(live));
  g_assert_cmpint(fanqi_live_analysis_get(live)->n_values, ==, 50);

  fanqi_live_analysis_set_running(live, TRUE);
  fanqi_live_analysis_set_state(live, ending);
  g_assert_null(fanqi_live_analysis_get(live));
  while (fanqi_live_analysis_is_thinking(live))
    g_main_context_iteration(NULL, TRUE);
  g_assert_null(fanqi_live_analysis_get_error(live));
  g_assert_cmpint(fanqi_analysis_get_proved_result(fanqi_live_analysis_get(live)), ==,
                  FANQI_RESULT_RED);
}

static void
run(FanqiReview *review, GCancellable *cancellable, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_review_set_work(review, WORK);
  fanqi_review_run_async(review, cancellable, store_result, &result);
  fanqi_review_run_finish(review, wait_for_result(&result), error);
}

static FanqiReview *
complete(FanqiReview *review)
{
  g_autoptr(GError) error = NULL;

  run(review, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(fanqi_review_is_complete(review));
  return review;
}

static void
assert_same_verdicts(FanqiReview *review, FanqiReview *other, int n_turns)
{
  for (int index = 0; index < n_turns; index++) {
    const FanqiReviewTurn *turn = fanqi_review_get_turn(review, index);
    const FanqiReviewTurn *again = fanqi_review_get_turn(other, index);
    g_autofree char *fault = fanqi_words_review_fault(review, index);
    g_autofree char *fault_again = fanqi_words_review_fault(other, index);

    g_assert_cmpfloat(turn->before, ==, again->before);
    g_assert_cmpfloat(turn->cost, ==, again->cost);
    g_assert_true(fanqi_action_equal(&turn->best, &again->best));
    g_assert_cmpstr(fault, ==, fault_again);
    g_assert_true((fault == NULL) == (turn->grade == FANQI_GRADE_BEST));
  }
}

static void
test_review_is_cancelled_and_resumed(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), 3, 60);
  g_autoptr(FanqiReview) straight = complete(fanqi_review_new(game));
  g_autoptr(FanqiReview) review = fanqi_review_new(game);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  FanqiReviewTotals totals;

  g_signal_connect_swapped(review, "changed", G_CALLBACK(g_cancellable_cancel), cancellable);
  run(review, cancellable, &error);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false(fanqi_review_is_complete(review));
  g_assert_nonnull(fanqi_review_get_turn(review, 0));

  assert_same_verdicts(complete(review), straight, 60);

  /* Random play makes errors. */
  fanqi_review_get_totals(review, 0, &totals);
  g_assert_cmpfloat(totals.cost + totals.other_cost, >, 0.5);
  g_assert_cmpfloat(totals.accuracy, <, 80);
  g_assert_cmpfloat_with_epsilon(totals.start, 0.5, 0.2);
}

/* Two games that part at one flip get the same verdicts up to that flip, and on it. */
static void
test_review_knows_no_hidden_piece(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("banqi"), 2, 14);
  g_autoptr(FanqiReview) review = complete(fanqi_review_new(game));
  g_autoptr(FanqiReview) other = NULL;
  const FanqiTurn *flip;
  FanqiState *before;
  int index = 10;

  while (fanqi_game_get_turn(game, index)->action.kind != FANQI_ACTION_FLIP)
    index--;
  flip = fanqi_game_get_turn(game, index);
  before = fanqi_game_get_state_at(game, index);
  fanqi_game_set_last(game, fanqi_game_get_node(game, index));
  fanqi_game_play(
      game, &flip->action,
      fanqi_state_get_pool_piece(before, flip->revealed == fanqi_state_get_pool_piece(before, 0)
                                             ? fanqi_state_get_pool_size(before) - 1
                                             : 0));
  other = complete(fanqi_review_new(game));
  assert_same_verdicts(review, other, index + 1);
  g_assert_cmpfloat(fanqi_review_get_turn(review, index)->luck, !=,
                    fanqi_review_get_turn(other, index)->luck);
}

static gboolean
opens_complete(FanqiGame *game)
{
  g_autoptr(FanqiReview) review = fanqi_review_open(game);

  return fanqi_review_is_complete(review);
}

static void
test_review_is_kept(void)
{
  const FanqiVariant *variant = fanqi_variant_get_default();
  g_autoptr(FanqiGame) game = make_game(variant, 3, 60);
  guint64 id = fanqi_game_get_id(game);
  g_autoptr(FanqiReview) review = NULL;
  g_autoptr(FanqiReview) kept = NULL;
  g_autoptr(GPtrArray) puzzles = NULL;
  double accuracy[FANQI_N_SEATS];
  FanqiReviewTotals totals;

  fanqi_game_set_player(game, 1, "floyd", NULL);
  g_assert_false(fanqi_kept_reviews_get_accuracy(id, 60, accuracy));
  review = complete(fanqi_review_open(game));
  kept = fanqi_review_open(game);
  g_assert_true(fanqi_review_is_complete(kept));
  assert_same_verdicts(review, kept, 60);

  fanqi_review_get_totals(review, 1, &totals);
  g_assert_true(fanqi_kept_reviews_get_accuracy(id, 60, accuracy));
  g_assert_cmpfloat(accuracy[1], ==, totals.accuracy);
  g_assert_false(fanqi_kept_reviews_get_accuracy(id, 61, accuracy));

  puzzles = fanqi_kept_reviews_get_puzzles(variant);
  g_assert_cmpuint(puzzles->len, >, 0);
  for (guint i = 0; i < puzzles->len; i++)
    g_assert_cmpint(fanqi_state_get_turn(((FanqiPuzzle *)puzzles->pdata[i])->state), ==,
                    fanqi_game_get_color(game, 0));

  fanqi_game_set_last(game, fanqi_game_get_node(game, 59));
  g_assert_false(opens_complete(game));
}

static void
test_damaged_review_is_harmless(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), 3, 6);
  g_autoptr(FanqiReview) review = complete(fanqi_review_open(game));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree char *path = g_strdup_printf("%s/fanqi/reviews/%016" G_GINT64_MODIFIER "x.review",
                                          g_get_user_data_dir(), fanqi_game_get_id(game));
  g_autofree char *sound = NULL;
  gsize length;

  g_assert_true(g_file_get_contents(path, &sound, &length, NULL));
  for (int i = 0; i < 200; i++) {
    g_autofree char *damaged = g_memdup2(sound, length);
    g_autoptr(FanqiReview) opened = NULL;

    damaged[g_rand_int_range(random, 0, (int)length)] = (char)g_rand_int(random);
    g_file_set_contents_full(path, damaged, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    opened = fanqi_review_open(game);
    for (int index = 0; index < fanqi_review_get_n_turns(opened); index++)
      g_free(fanqi_words_review_fault(opened, index));
  }
  g_file_set_contents(path, sound, (gssize)length / 2, NULL);
  g_assert_false(opens_complete(game));
  g_file_set_contents(path, "", 0, NULL);
  g_assert_false(opens_complete(game));
}

void
add_analysis_tests(void)
{
  g_test_add_func("/hint/found", test_hint);
  g_test_add_func("/hint/cancelled", test_hint_cancelled);
  g_test_add_func("/proof/results", test_proof);
  g_test_add_func("/live-analysis/deepens-and-stops", test_live_analysis);
  g_test_add_func("/review/is-cancelled-and-resumed", test_review_is_cancelled_and_resumed);
  g_test_add_func("/review/knows-no-hidden-piece", test_review_knows_no_hidden_piece);
  g_test_add_func("/review/is-kept", test_review_is_kept);
  g_test_add_func("/review/damaged-is-harmless", test_damaged_review_is_harmless);
}
