/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "opponent.h"

#include "fanqi-plugin.h"

#define N_SEEDS 300

static FanqiStrategy *
load(const char *id)
{
  PeasEngine *engine = peas_engine_get_default();
  PeasPluginInfo *info = peas_engine_get_plugin_info(engine, id);

  if (!info) {
    g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "..", "plugins", id, NULL);

    peas_engine_add_search_path(engine, folder, NULL);
    info = peas_engine_get_plugin_info(engine, id);
    g_assert_nonnull(info);
    g_assert_true(peas_engine_load_plugin(engine, info));
  }
  return FANQI_STRATEGY(peas_engine_create_extension(engine, info, FANQI_TYPE_STRATEGY, NULL));
}

FanqiAction
opponent_choose(const char *id, const FanqiPosition *position, guint32 seed)
{
  g_autoptr(FanqiStrategy) strategy = load(id);
  g_autoptr(FanqiRequest) request = fanqi_request_new(position, 1000, seed, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAction) action = fanqi_strategy_choose(strategy, request, &error);

  g_assert_no_error(error);
  g_assert_cmpint(fanqi_position_check(position, action), ==, FANQI_REFUSAL_NONE);
  return *action;
}

static int
compare_strings(gconstpointer first, gconstpointer second)
{
  return g_strcmp0(*(const char *const *)first, *(const char *const *)second);
}

char *
opponent_list_choices(const char *id, const char *position)
{
  g_autoptr(GPtrArray) choices = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  FanqiPosition parsed = parse_position(position);

  for (guint32 seed = 0; seed < N_SEEDS; seed++) {
    FanqiAction action = opponent_choose(id, &parsed, seed);
    g_autofree char *text = fanqi_action_to_string(&action);

    if (!g_ptr_array_find_with_equal_func(choices, text, g_str_equal, NULL))
      g_ptr_array_add(choices, g_steal_pointer(&text));
  }
  g_ptr_array_sort(choices, compare_strings);
  return g_strjoinv(" ", (char **)choices->pdata);
}

void
opponent_play(const char *id, FanqiPosition *position, GRand *random)
{
  FanqiAction action = opponent_choose(id, position, g_rand_int(random));
  FanqiPiece revealed = FANQI_EMPTY;

  while (action.kind == FANQI_ACTION_FLIP && !fanqi_position_is_in_pool(position, revealed))
    revealed = (FanqiPiece)g_rand_int_range(random, 1, FANQI_N_PIECES + 1);
  fanqi_position_play(position, &action, revealed);
}
