/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reviews by the real Master in its own process, and how they are kept. */

#include "fanqi-kept-reviews.h"
#include "fanqi-puzzle-series.h"
#include "fanqi-puzzles.h"
#include "fanqi-record.h"
#include "fanqi-replay.h"
#include "fanqi-retry.h"
#include "fanqi-review-words.h"
#include "fanqi-summary-private.h"
#include "helpers.h"
#include "suites.h"

#include <glib/gstdio.h>

#define WORK 1000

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

/* Master would play c12-b12, and sees what is wrong with it only once it has been played. */
static void
test_review_tries_other_moves(void)
{
  g_autoptr(FanqiState) start = parse_state(
      "junqi C.a.H/KL..k/.f.f./..g.C/le.../...../c.I../.G.../...../..FhK/...KG/H..D. - black 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(FanqiReview) review = NULL;
  FanqiReviewTotals totals;

  play_turns(game, "c12-b12");
  review = fanqi_review_new(game);
  fanqi_review_set_work(review, 1000);
  fanqi_review_run_async(review, NULL, store_result, &result);
  g_assert_true(fanqi_review_run_finish(review, wait_for_result(&result), NULL));

  fanqi_review_get_totals(review, 0, &totals);
  g_assert_cmpint(fanqi_review_get_turn(review, 0)->grade, ==, FANQI_GRADE_MISTAKE);
  g_assert_cmpfloat_with_epsilon(totals.remainder, 0, 0.02);
}

static void
test_random_play_is_as_inaccurate_in_every_game(void)
{
  static const char *const ids[] = { "pocket", "banqi", "junqi" };

  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_find(ids[i]), 1, 100);
    g_autoptr(FanqiReview) review = complete(fanqi_review_new(game));
    FanqiReviewTotals first, second;

    fanqi_review_get_totals(review, 0, &first);
    fanqi_review_get_totals(review, 1, &second);
    g_assert_cmpfloat_with_epsilon((first.accuracy + second.accuracy) / 2, 40, 10);
  }
}

static gboolean
get_kept_accuracy(FanqiGame *game, double accuracy[FANQI_N_SEATS])
{
  g_autoptr(FanqiSummary) summary = fanqi_summary_new(game);

  return fanqi_kept_reviews_get_accuracy(summary, accuracy);
}

static char *
get_kept_path(FanqiGame *game)
{
  return g_strdup_printf("%s/fanqi/reviews/%016" G_GINT64_MODIFIER "x.review",
                         g_get_user_data_dir(), fanqi_game_get_id(game));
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
  g_autoptr(FanqiGame) longer = make_game(variant, 3, 61);
  g_autoptr(FanqiReview) review = NULL;
  g_autoptr(FanqiReview) kept = NULL;
  g_autoptr(GPtrArray) puzzles = NULL;
  double accuracy[FANQI_N_SEATS];
  FanqiReviewTotals totals;

  fanqi_game_set_player(game, 1, "floyd", NULL);
  g_assert_false(get_kept_accuracy(game, accuracy));
  review = complete(fanqi_review_open(game));
  kept = fanqi_review_open(game);
  g_assert_true(fanqi_review_is_complete(kept));
  assert_same_verdicts(review, kept, 60);

  fanqi_review_get_totals(review, 1, &totals);
  g_assert_true(get_kept_accuracy(game, accuracy));
  g_assert_cmpfloat(accuracy[1], ==, totals.accuracy);
  fanqi_game_set_id(longer, fanqi_game_get_id(game));
  g_assert_cmpint(fanqi_game_get_n_turns(longer), ==, 61);
  g_assert_false(get_kept_accuracy(longer, accuracy));

  puzzles = fanqi_kept_reviews_get_puzzles(variant);
  g_assert_cmpuint(puzzles->len, >, 0);
  for (guint i = 0; i < puzzles->len; i++)
    g_assert_cmpint(fanqi_state_get_turn(((FanqiPuzzle *)puzzles->pdata[i])->exercise->state), ==,
                    fanqi_game_get_color(game, 0));

  fanqi_game_set_last(game, fanqi_game_get_node(game, 59));
  g_assert_false(opens_complete(game));
  g_assert_false(get_kept_accuracy(game, accuracy));
}

/* Statistics must show the accuracy that the review shows, whichever version kept it. */
static void
test_kept_version_opens(gconstpointer name)
{
  const char *game_path = g_test_get_filename(G_TEST_DIST, "coach/data", "kept.fanqi", NULL);
  g_autoptr(GFile) game_file = g_file_new_for_path(game_path);
  g_autoptr(FanqiGame) game = fanqi_record_load(game_file, NULL, NULL);
  g_autoptr(FanqiSummary) summary = fanqi_summary_new_for_file(game_path, game);
  g_autoptr(GFile) fixture =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "coach/data", name, NULL));
  g_autofree char *path = get_kept_path(game);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GFile) kept = g_file_new_for_path(path);
  g_autoptr(FanqiReview) review = NULL;
  double accuracy[FANQI_N_SEATS];
  FanqiReviewTotals totals;

  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_copy(fixture, kept, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  review = fanqi_review_open(game);
  g_assert_true(fanqi_review_is_complete(review));
  g_assert_cmpint(fanqi_review_get_turn(review, 6)->grade, ==, FANQI_GRADE_MISTAKE);

  fanqi_review_get_totals(review, 0, &totals);
  g_assert_true(fanqi_kept_reviews_get_accuracy(summary, accuracy));
  g_assert_cmpfloat_with_epsilon(accuracy[0], totals.accuracy, 1e-9);
  g_assert_cmpfloat_with_epsilon(accuracy[0], 66, 1);
  g_assert_true(opens_complete(game));
}

/* Red's first action is a mistake of one kind, in a game that is otherwise open. Banqi's set has no
 * safe flips, so that kind leads to the mistake itself. */
static void
test_mistakes_lead_to_puzzles(void)
{
  static const struct {
    const char *start, *turns;
    FanqiTheme theme;
  } cases[] = {
    { "banqi g.....pp/......../......PP/.G.k...K - red 0", "b1-c1", FANQI_THEME_DEFENCE },
    { "banqi r....gpp/......../......../CN..k..G - red 0", "h1-h2", FANQI_THEME_CANNON },
    { "banqi+chain g......k/.....G../.P....../Kgmm.... - red 0", "f3-e3", FANQI_THEME_CHAIN },
    { "banqi r......?/......../......../?K..g..G pp red 0", "a1=p", FANQI_THEME_SAFE_FLIP },
  };
  g_autoptr(GSettings) settings = make_settings();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) start = parse_state(cases[i].start);
    g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
    const FanqiVariant *variant = fanqi_state_get_variant(start);
    g_autoptr(GPtrArray) mistakes = NULL;
    g_autoptr(FanqiSeries) series = NULL;
    g_autofree char *path = NULL;
    gboolean has_theme = FALSE;
    FanqiPuzzle *own;

    fanqi_game_set_id(game, i + 1);
    play_turns(game, cases[i].turns);
    g_object_unref(complete(fanqi_review_open(game)));
    mistakes = fanqi_kept_reviews_get_mistakes(variant);
    g_assert_cmpuint(mistakes->len, ==, 1);
    own = mistakes->pdata[0];
    g_assert_cmphex(own->themes, ==, 1U << cases[i].theme | 1U << FANQI_THEME_OWN_MISTAKE);

    series = fanqi_puzzle_series_new_for_mistakes(settings, variant, cases[i].theme, mistakes);
    fanqi_series_advance(series, NULL);
    for (guint j = 0; j < fanqi_puzzles_get(variant)->len; j++) {
      FanqiPuzzle *puzzle = fanqi_puzzles_get(variant)->pdata[j];

      has_theme |= puzzle->exercise == series->exercise && puzzle->themes & 1U << cases[i].theme;
    }
    g_assert_true(cases[i].theme == FANQI_THEME_SAFE_FLIP ? series->exercise == own->exercise
                                                          : has_theme);

    path = get_kept_path(game);
    g_assert_cmpint(g_remove(path), ==, 0);
  }
}

/* The cannon should have taken the king. */
static void
test_retry_marks_its_pieces(void)
{
  g_autoptr(FanqiState) start = parse_state("banqi r....gpp/......../......../CN..k..G - red 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(FanqiReview) review = NULL;
  g_autoptr(FanqiSeries) series = NULL;

  play_turns(game, "h1-h2");
  review = complete(fanqi_review_new(game));
  series = fanqi_retry_new(review, 0);
  fanqi_series_advance(series, NULL);
  g_assert_nonnull(strstr(series->exercise->conclusion, "Black king"));
  g_assert_true(series->exercise->named >> 4 & 1);
}

/* The guard steps from b1 to c1, and the king on d1 takes it. */
static void
test_named_pieces_are_followed(void)
{
  g_autoptr(FanqiState) start = parse_state("banqi g.....pp/......../......PP/.G.k...K - red 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(FanqiReplay) replay = g_object_new(FANQI_TYPE_REPLAY, NULL);

  play_turns(game, "b1-c1");
  g_object_unref(complete(fanqi_review_open(game)));
  fanqi_cursor_set_game(fanqi_replay_get_cursor(replay), game);
  g_assert_cmphex(fanqi_replay_get_named_points(replay), ==, 0);

  fanqi_replay_start_review(replay);
  g_assert_cmphex(fanqi_replay_get_named_points(replay) & 0xf, ==, 0xc);
  fanqi_replay_show(replay, FANQI_SHOWING_REFUTATION);
  g_assert_cmphex(fanqi_replay_get_named_points(replay) & 0xf, ==, 0x4);
}

static void
test_chain_and_blind_review_is_kept(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("banqi+chain+blind"), 1, 50);
  g_autoptr(FanqiReview) review = complete(fanqi_review_open(game));
  g_autoptr(FanqiReview) kept = fanqi_review_open(game);
  int n_stops = 0;

  g_assert_true(fanqi_review_is_complete(kept));
  assert_same_verdicts(review, kept, 50);
  for (int index = 0; index < 50; index++)
    n_stops += fanqi_game_get_turn(game, index)->action.kind == FANQI_ACTION_DONE;
  g_assert_cmpint(n_stops, >, 0);
}

static void
test_damaged_review_is_harmless(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), 3, 6);
  g_autoptr(FanqiReview) review = complete(fanqi_review_open(game));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree char *path = get_kept_path(game);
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
add_review_run_tests(void)
{
  g_test_add_func("/review/is-cancelled-and-resumed", test_review_is_cancelled_and_resumed);
  g_test_add_func("/review/knows-no-hidden-piece", test_review_knows_no_hidden_piece);
  g_test_add_func("/review/tries-other-moves", test_review_tries_other_moves);
  g_test_add_func("/review/random-play", test_random_play_is_as_inaccurate_in_every_game);
  g_test_add_func("/review/is-kept", test_review_is_kept);
  g_test_add_data_func("/review/kept-version-1", "kept-v1.review", test_kept_version_opens);
  g_test_add_data_func("/review/kept-version-2", "kept-v2.review", test_kept_version_opens);
  g_test_add_data_func("/review/kept-version-3", "kept-v3.review", test_kept_version_opens);
  g_test_add_func("/review/mistakes-lead-to-puzzles", test_mistakes_lead_to_puzzles);
  g_test_add_func("/review/retry-marks-its-pieces", test_retry_marks_its_pieces);
  g_test_add_func("/review/named-pieces-are-followed", test_named_pieces_are_followed);
  g_test_add_func("/review/chain-and-blind-is-kept", test_chain_and_blind_review_is_kept);
  g_test_add_func("/review/damaged-is-harmless", test_damaged_review_is_harmless);
}
