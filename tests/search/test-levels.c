/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three plugins, loaded through libpeas. */

#include "fanqi-plugin.h"
#include "opponent.h"

#define AN_HOUR (60 * 60 * 1000)
#define ONE_ACTION "?..../.A.../..b../...../..... C red 20"
#define MIDDLE_GAME "??c??/?B?.?/?..e?/H.?.?/??a?? ACDEFGIJbdfghij red 0"

static FanqiStrategy *
new_player(const char *id)
{
  PeasEngine *engine = peas_engine_get_default();
  FanqiPosition position = parse_position(ONE_ACTION);

  /* Asking anything loads the plugin. */
  opponent_choose(id, &position, 0);
  return FANQI_STRATEGY(peas_engine_create_extension(
      engine, peas_engine_get_plugin_info(engine, id), FANQI_TYPE_STRATEGY, NULL));
}

static FanqiAction
ask(FanqiStrategy *strategy, const FanqiPosition *position, int milliseconds, GCancellable *stop)
{
  g_autoptr(FanqiRequest) request = fanqi_request_new(position, milliseconds, 1, stop);
  g_autoptr(FanqiAction) action = fanqi_strategy_choose(strategy, request, NULL);

  g_assert_cmpint(fanqi_position_check(position, action), ==, FANQI_REFUSAL_NONE);
  return *action;
}

/* A player that has seen the whole game acts as one that has just been loaded. */
static void
test_repeatable(gconstpointer id)
{
  g_autoptr(FanqiStrategy) veteran = new_player(id);
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  FanqiPosition position;

  fanqi_position_init(&position);
  while (fanqi_position_get_result(&position) == FANQI_RESULT_PLAYING) {
    g_autoptr(FanqiStrategy) newcomer = new_player(id);
    FanqiAction action = ask(veteran, &position, AN_HOUR, NULL);
    FanqiAction again = ask(newcomer, &position, AN_HOUR / 2, NULL);

    g_assert_true(fanqi_action_equal(&action, &again));
    opponent_play("floyd", &position, random);
  }
}

/* With an hour to think, each of these would time the test out if it used it. */
static void
test_answers_at_once(void)
{
  g_autoptr(FanqiStrategy) master = new_player("master");
  g_autoptr(GCancellable) stop = g_cancellable_new();
  FanqiPosition forced = parse_position(ONE_ACTION);
  FanqiPosition proved = parse_position(".A.../..i../...../..b../...F. - black 7");
  FanqiPosition open = parse_position(MIDDLE_GAME);

  ask(master, &forced, AN_HOUR, NULL);
  ask(master, &proved, AN_HOUR, NULL);
  ask(master, &open, 0, NULL);
  g_cancellable_cancel(stop);
  ask(master, &open, AN_HOUR, stop);
}

static void
note_value(FanqiRequest *request, const FanqiAction *action, double score, gboolean proved,
           GHashTable *scores)
{
  g_assert_cmpint(fanqi_position_check(fanqi_request_get_position(request), action), ==,
                  FANQI_REFUSAL_NONE);
  g_assert_true(proved ? score == 0 || score == 0.5 || score == 1 : score > 0 && score < 1);
  g_assert_true(
      g_hash_table_insert(scores, fanqi_action_to_string(action), g_memdup2(&score, sizeof score)));
}

static void
check_analysis(FanqiStrategy *master, const FanqiPosition *position, int milliseconds)
{
  g_autoptr(GHashTable) scores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(FanqiRequest) request = fanqi_request_new(position, milliseconds, 1, NULL);
  g_autoptr(GPtrArray) legal = fanqi_position_get_actions(position);
  g_autoptr(FanqiAction) best = NULL;
  g_autofree char *name = NULL;
  GHashTableIter iter;
  gpointer score;

  g_signal_connect(request, "value", G_CALLBACK(note_value), scores);
  best = fanqi_strategy_analyse(master, request, NULL);
  name = fanqi_action_to_string(best);

  g_assert_cmpuint(g_hash_table_size(scores), ==, legal->len);
  g_hash_table_iter_init(&iter, scores);
  while (g_hash_table_iter_next(&iter, NULL, &score))
    g_assert_cmpfloat(*(double *)score, <=, *(double *)g_hash_table_lookup(scores, name));
}

static void
test_analyses_every_action(void)
{
  g_autoptr(FanqiStrategy) master = new_player("master");
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  FanqiPosition position;

  fanqi_position_init(&position);
  while (fanqi_position_get_result(&position) == FANQI_RESULT_PLAYING) {
    check_analysis(master, &position, 0);
    check_analysis(master, &position, 5);
    opponent_play("floyd", &position, random);
  }
}

static void
test_opening_varies(void)
{
  g_autoptr(GHashTable) points = g_hash_table_new(NULL, NULL);
  FanqiPosition start;

  fanqi_position_init(&start);
  for (guint32 seed = 0; seed < 40; seed++)
    g_hash_table_add(points, GINT_TO_POINTER(opponent_choose("club", &start, seed).origin));
  g_assert_cmpuint(g_hash_table_size(points), >=, 4);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/levels/club/repeatable", "club", test_repeatable);
  g_test_add_data_func("/levels/expert/repeatable", "expert", test_repeatable);
  g_test_add_func("/levels/club/opening-varies", test_opening_varies);
  g_test_add_func("/levels/master/answers-at-once", test_answers_at_once);
  g_test_add_func("/levels/master/analyses-every-action", test_analyses_every_action);
  return g_test_run();
}
