/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The analyst and what rests on it, with the real Master in its own process. */

#include "fanqi-analyst.h"
#include "fanqi-hint.h"
#include "fanqi-live-analysis.h"
#include "helpers.h"
#include "suites.h"

/* More than any test could wait for. */
#define ENDLESS ((FanqiLimit){ 1000, 100000000000 })

static FanqiAnalysis *
analyse(FanqiState *state, FanqiPriority priority)
{
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  FanqiAnalysis *analysis;

  fanqi_analyst_ask_async(state, (FanqiLimit){ 1000, 20000 }, priority, NULL, store_result,
                          &result);
  analysis = fanqi_analyst_ask_finish(wait_for_result(&result), &error);
  g_assert_no_error(error);
  return analysis;
}

static void
test_hint(void)
{
  g_autoptr(FanqiState) state = parse_state("....a/...../...../...../Bf... - red 19");
  g_autoptr(FanqiAnalysis) analysis = analyse(state, FANQI_PRIORITY_WAITING);
  g_autoptr(FanqiHint) hint = fanqi_hint_new(analysis);
  g_autofree char *action =
      fanqi_variant_write_action(fanqi_state_get_variant(state), &hint->action);

  g_assert_cmpstr(action, ==, "a1xb1");
  g_assert_cmpstr(hint->reason, ==, "Takes Black 6, and nothing can take back");
}

/* Every engine is busy, and one more question waits. */
static void
test_analyst_interrupts_and_cancels(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(FanqiState) state = fanqi_state_new(fanqi_variant_find("junqi"));
  g_autoptr(FanqiAnalysis) analysis = NULL;
  GAsyncResult *results[FANQI_ANALYST_N_ENGINES + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
    fanqi_analyst_ask_async(state, ENDLESS, FANQI_PRIORITY_BATCH, cancellable, store_result,
                            &results[i]);
  analysis = analyse(state, FANQI_PRIORITY_WAITING);
  g_assert_cmpint(analysis->n_values, ==, 50);
  for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
    g_assert_null(results[i]);

  g_cancellable_cancel(cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(fanqi_analyst_ask_finish(wait_for_result(&results[i]), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_object_unref(results[i]);
  }
}

static void
test_analyst_answers_interrupted_questions(void)
{
  g_autoptr(FanqiState) state = parse_state("ab.../..?../...../..?../...AB Cc red 0");
  g_autoptr(FanqiAnalysis) expected = NULL;
  GAsyncResult *results[2 * FANQI_ANALYST_N_ENGINES] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
    fanqi_analyst_ask_async(state, (FanqiLimit){ 1000, 20000 }, FANQI_PRIORITY_BATCH, NULL,
                            store_result, &results[i]);
  expected = analyse(state, FANQI_PRIORITY_NORMAL);
  for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
    g_autoptr(FanqiAnalysis) analysis =
        fanqi_analyst_ask_finish(wait_for_result(&results[i]), NULL);

    g_assert_cmpfloat(analysis->values[0].score, ==, expected->values[0].score);
    g_object_unref(results[i]);
  }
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
    { "abcde/fghij/...../FGHIJ/ABCDE - red 0", FANQI_RESULT_PLAYING },
    { "banqi ......../......../......../Gp...... - red 0", FANQI_RESULT_RED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse_state(cases[i].state);
    g_autoptr(FanqiAnalysis) analysis = analyse(state, FANQI_PRIORITY_NORMAL);

    g_assert_cmpint(fanqi_analysis_get_proved_result(analysis), ==, cases[i].result);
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
  g_test_add_func("/analyst/interrupts-and-cancels", test_analyst_interrupts_and_cancels);
  g_test_add_func("/analyst/answers-interrupted", test_analyst_answers_interrupted_questions);
  g_test_add_func("/proof/results", test_proof);
  g_test_add_func("/live-analysis/deepens-and-stops", test_live_analysis);
}
