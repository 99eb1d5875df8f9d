/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "self-play.h"

#define PLAYING_WORK 600

/* Each action's score is blurred by up to this much, or by more for the side that is ahead, which
 * keeps a game open for longer. */
#define BLUR 0.04
#define LEADER_BLUR 0.5

G_STATIC_ASSERT(MAX_LINE <= FANQI_MAX_LINE);

static int
compare_values(gconstpointer first, gconstpointer second, gpointer unused)
{
  double a = ((const FanqiValue *)first)->score, b = ((const FanqiValue *)second)->score;

  return (a < b) - (a > b);
}

FanqiAnalysis *
analyse_now(SearchEngine *engine, FanqiState *state, gint64 work)
{
  FanqiAnalysis *analysis = fanqi_analysis_new(state);
  ActionValue values[FANQI_STATE_MAX_ACTIONS];
  int count = search_engine_analyse(engine, state, (Limits){ .nodes = work }, values);

  for (int i = 0; i < count; i++) {
    FanqiValue *value = &analysis->values[i];

    *value = (FanqiValue){ values[i].action, values[i].score, values[i].proved };
    value->line_length = search_engine_find_line(engine, i, value->line);
  }
  g_qsort_with_data(analysis->values + 1, count - 1, sizeof(FanqiValue), compare_values, NULL);
  return analysis;
}

static FanqiAction
choose(SearchEngine *engine, FanqiState *state, GRand *random)
{
  ActionValue values[FANQI_STATE_MAX_ACTIONS];
  int count = search_engine_analyse(engine, state, (Limits){ .nodes = PLAYING_WORK }, values);
  double blur = BLUR + LEADER_BLUR * MAX(0, values[0].score - 0.5);
  int chosen = 0;

  for (int i = 0; i < count; i++) {
    values[i].score += g_rand_double_range(random, 0, blur);
    if (values[i].score > values[chosen].score)
      chosen = i;
  }
  return values[chosen].action;
}

void
self_play(SearchEngine *engine, const FanqiVariant *variant, guint32 seed, SelfPlayFunc visit,
          gpointer data)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(FanqiState) state = fanqi_state_new(variant);

  while (fanqi_state_get_result(state) == FANQI_RESULT_PLAYING && visit(state, data)) {
    g_autoptr(FanqiState) before = g_steal_pointer(&state);
    FanqiAction action = choose(engine, before, random);
    FanqiPiece revealed = FANQI_EMPTY;

    if (fanqi_state_reveals(before, &action))
      revealed = fanqi_state_get_pool_piece(
          before, g_rand_int_range(random, 0, fanqi_state_get_pool_size(before)));
    state = fanqi_state_play(before, &action, revealed);
  }
}
