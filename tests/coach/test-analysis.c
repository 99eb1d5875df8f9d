/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, proofs and live analysis, with the real Master in its own process. */

#include "fanqi-hint.h"
#include "fanqi-live-analysis.h"
#include "fanqi-proof.h"
#include "helpers.h"
#include "suites.h"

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

void
add_analysis_tests(void)
{
  g_test_add_func("/hint/found", test_hint);
  g_test_add_func("/hint/cancelled", test_hint_cancelled);
  g_test_add_func("/proof/results", test_proof);
  g_test_add_func("/live-analysis/deepens-and-stops", test_live_analysis);
}
