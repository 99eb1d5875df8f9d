/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "self-play.h"

#define MILLISECONDS 1000

/* Each action's score is blurred by up to this much, or by more for the side that is ahead, which
 * keeps a game open for longer. */
#define BLUR 0.06
#define LEADER_BLUR 0.5

static void
store_result(GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

FanqiAnalysis *
analyse_now(FanqiEngine *engine, FanqiState *state, gint64 work)
{
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  FanqiAnalysis *analysis;

  fanqi_engine_analyse_async(engine, state, (FanqiLimit){ MILLISECONDS, work }, NULL, store_result,
                             &result);
  while (!result)
    g_main_context_iteration(NULL, TRUE);
  analysis = fanqi_engine_analyse_finish(engine, result, &error);
  g_assert_no_error(error);
  return analysis;
}

static const FanqiAction *
choose(FanqiAnalysis *analysis, GRand *random)
{
  double blur = BLUR + LEADER_BLUR * MAX(0, analysis->values[0].score - 0.5);
  const FanqiValue *chosen = &analysis->values[0];
  double highest = 0;

  for (int i = 0; i < analysis->n_values; i++) {
    double score = analysis->values[i].score + g_rand_double_range(random, 0, blur);

    if (score > highest) {
      highest = score;
      chosen = &analysis->values[i];
    }
  }
  return &chosen->action;
}

void
self_play(FanqiEngine *engine, const FanqiVariant *variant, guint32 seed, gint64 work,
          SelfPlayFunc visit, gpointer data)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(FanqiState) state = fanqi_state_new(variant);

  while (fanqi_state_get_result(state) == FANQI_RESULT_PLAYING) {
    g_autoptr(FanqiAnalysis) analysis = analyse_now(engine, state, work);
    const FanqiAction *action = choose(analysis, random);
    FanqiPiece revealed = FANQI_EMPTY;

    if (!visit(analysis, data))
      return;
    if (action->kind == FANQI_ACTION_FLIP)
      revealed = fanqi_state_get_pool_piece(
          state, g_rand_int_range(random, 0, fanqi_state_get_pool_size(state)));
    fanqi_state_unref(state);
    state = fanqi_state_play(analysis->state, action, revealed);
  }
}
