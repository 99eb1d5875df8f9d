/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "opponent.h"

#include "fanqi-plugin.h"

#include <stdlib.h>
#include <string.h>

/* So long that only an opponent's own limit on its work ends a turn. */
#define TURN_MS 60000
/* Master has no limit of its own. */
#define MASTER_WORK 5000

static PeasPluginInfo *
load(const char *name)
{
  g_autofree char *id = g_strndup(name, strcspn(name, ":"));
  PeasEngine *engine = peas_engine_get_default();
  PeasPluginInfo *info = peas_engine_get_plugin_info(engine, id);

  if (!info) {
    g_autofree char *folder = g_build_filename(PLUGINS_BUILD_DIR, id, NULL);

    peas_engine_add_search_path(engine, folder, NULL);
    info = peas_engine_get_plugin_info(engine, id);
    if (!info || !peas_engine_load_plugin(engine, info))
      g_error("There is no opponent “%s” in %s", id, PLUGINS_BUILD_DIR);
  }
  return info;
}

/* Each name has one strategy, which lasts as long as the program. */
static FanqiStrategy *
get_strategy(const char *name)
{
  PeasEngine *engine = peas_engine_get_default();
  FanqiStrategy *strategy = g_object_get_data(G_OBJECT(engine), name);

  if (!strategy) {
    strategy =
        FANQI_STRATEGY(peas_engine_create_extension(engine, load(name), FANQI_TYPE_STRATEGY, NULL));
    g_object_set_data_full(G_OBJECT(engine), name, strategy, g_object_unref);
  }
  return strategy;
}

static int
parse_rating(const char *text)
{
  return text ? (int)g_ascii_strtoll(text, NULL, 10) : 0;
}

static int
get_rating_in_name(const char *name)
{
  const char *colon = strchr(name, ':');

  return parse_rating(colon ? colon + 1 : NULL);
}

int
opponent_get_rating(const char *name, const FanqiVariant *variant)
{
  g_autofree char *key =
      g_strdelimit(g_strconcat("Fanqi-Rating-", fanqi_variant_get_id(variant), NULL), "+", '-');
  int named = get_rating_in_name(name);

  return named != 0 ? named : parse_rating(peas_plugin_info_get_external_data(load(name), key));
}

FanqiAction
opponent_choose(const char *name, FanqiState *state, guint32 seed)
{
  g_autoptr(FanqiRequest) request = fanqi_request_new_for_state(state, TURN_MS, seed, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAction) action = NULL;

  fanqi_request_set_rating(request, get_rating_in_name(name));
  if (g_str_equal(name, "master"))
    fanqi_request_set_work(request, MASTER_WORK);
  action = fanqi_strategy_choose(get_strategy(name), request, &error);
  g_assert_no_error(error);
  g_assert_cmpint(fanqi_state_check(state, action), ==, FANQI_REFUSAL_NONE);
  return *action;
}

void
opponent_play(const char *name, FanqiState **state, GRand *random)
{
  g_autoptr(FanqiState) before = *state;
  FanqiAction action = opponent_choose(name, before, g_rand_int(random));
  FanqiPiece revealed = FANQI_EMPTY;

  if (fanqi_state_reveals(before, &action))
    revealed = fanqi_state_get_pool_piece(
        before, g_rand_int_range(random, 0, fanqi_state_get_pool_size(before)));
  *state = fanqi_state_play(before, &action, revealed);
}

double
opponent_play_out(const char *first, const char *second, FanqiState *start, GRand *random)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(start);
  gboolean first_acts = TRUE;
  gboolean actor_won;

  while (fanqi_state_get_result(state) == FANQI_RESULT_PLAYING) {
    opponent_play(first_acts ? first : second, &state, random);
    first_acts ^= !fanqi_state_is_mid_turn(state);
  }
  if (fanqi_state_get_result(state) == FANQI_RESULT_DRAW)
    return 0.5;
  actor_won = (fanqi_state_get_result(state) == FANQI_RESULT_RED) ==
              (fanqi_state_get_turn(state) == FANQI_COLOR_RED);
  return actor_won == first_acts;
}
