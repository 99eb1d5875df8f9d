/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three plugins, loaded through libpeas. */

#include "fanqi-plugin.h"
#include "helpers.h"
#include "opponent.h"

#define AN_HOUR (60 * 60 * 1000)
#define ONE_ACTION "?..../.A.../..b../...../..... C red 20"
#define MIDDLE_GAME "??c??/?B?.?/?..e?/H.?.?/??a?? ACDEFGIJbdfghij red 0"
#define WORK 3000
/* Tests that follow a game look at one turn in this many. */
#define STRIDE 7

typedef struct {
  FanqiState *state;
  GHashTable *scores;
  /* Everything that was reported, in order. */
  GString *transcript;
  int n_lines;
} Analysis;

static FanqiStrategy *
new_player(const char *id)
{
  PeasEngine *engine = peas_engine_get_default();
  g_autoptr(FanqiState) state = parse_state(ONE_ACTION);

  /* Asking anything loads the plugin. */
  opponent_choose(id, state, 0);
  return FANQI_STRATEGY(peas_engine_create_extension(
      engine, peas_engine_get_plugin_info(engine, id), FANQI_TYPE_STRATEGY, NULL));
}

static FanqiRequest *
new_request(FanqiState *state, int milliseconds, int work, GCancellable *stop)
{
  FanqiRequest *request = fanqi_request_new_for_state(state, milliseconds, 1, stop);

  fanqi_request_set_work(request, work);
  return request;
}

static FanqiAction
ask(FanqiStrategy *strategy, FanqiState *state, int milliseconds, int work, GCancellable *stop)
{
  g_autoptr(FanqiRequest) request = new_request(state, milliseconds, work, stop);
  g_autoptr(FanqiAction) action = fanqi_strategy_choose(strategy, request, NULL);

  g_assert_cmpint(fanqi_state_check(state, action), ==, FANQI_REFUSAL_NONE);
  return *action;
}

/* Positions from one game of each preset. */
static GPtrArray *
collect_states(guint32 seed)
{
  GPtrArray *states = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_state_unref);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);

  for (int i = 0; fanqi_variant_get_preset(i); i++) {
    g_autoptr(FanqiState) state = fanqi_state_new(fanqi_variant_get_preset(i));

    for (int turn = 0; fanqi_state_get_result(state) == FANQI_RESULT_PLAYING; turn++) {
      if (turn % STRIDE == 0)
        g_ptr_array_add(states, fanqi_state_ref(state));
      opponent_play("floyd", &state, random);
    }
  }
  return states;
}

/* A player that has seen the whole game acts as one that has just been loaded. */
static void
test_repeatable(gconstpointer id)
{
  g_autoptr(FanqiStrategy) veteran = new_player(id);
  g_autoptr(GPtrArray) states = collect_states(7);

  for (guint i = 0; i < states->len; i++) {
    g_autoptr(FanqiStrategy) newcomer = new_player(id);
    FanqiAction action = ask(veteran, states->pdata[i], AN_HOUR, 0, NULL);
    FanqiAction again = ask(newcomer, states->pdata[i], AN_HOUR / 2, 0, NULL);

    g_assert_true(fanqi_action_equal(&action, &again));
  }
}

/* With an hour to think, each of these would time the test out if it used it. */
static void
test_answers_at_once(void)
{
  g_autoptr(FanqiStrategy) master = new_player("master");
  g_autoptr(GCancellable) stop = g_cancellable_new();
  g_autoptr(FanqiState) forced = parse_state(ONE_ACTION);
  g_autoptr(FanqiState) proved = parse_state(".A.../..i../...../..b../...F. - black 7");
  g_autoptr(FanqiState) tabled = parse_state("banqi .......g/......../.p....../K......G - red 0");
  g_autoptr(FanqiState) open = parse_state(MIDDLE_GAME);

  ask(master, forced, AN_HOUR, 0, NULL);
  ask(master, proved, AN_HOUR, 0, NULL);
  ask(master, tabled, 0, 0, NULL);
  ask(master, tabled, AN_HOUR, 0, NULL);
  ask(master, open, 0, 0, NULL);
  g_cancellable_cancel(stop);
  ask(master, open, AN_HOUR, 0, stop);
}

static char *
name_action(FanqiState *state, const FanqiAction *action)
{
  return fanqi_variant_write_action(fanqi_state_get_variant(state), action);
}

static void
note_value(FanqiRequest *request, const FanqiAction *action, double score, gboolean proved,
           Analysis *analysis)
{
  char *name = name_action(analysis->state, action);

  g_assert_cmpint(fanqi_state_check(analysis->state, action), ==, FANQI_REFUSAL_NONE);
  g_assert_true(proved ? score == 0 || score == 0.5 || score == 1 : score > 0 && score < 1);
  g_string_append_printf(analysis->transcript, "%s %.6f\n", name, score);
  g_assert_true(g_hash_table_insert(analysis->scores, name, g_memdup2(&score, sizeof score)));
}

static void
note_line(FanqiRequest *request, GArray *line, Analysis *analysis)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(analysis->state);

  analysis->n_lines++;
  for (guint i = 0; i < line->len; i++) {
    const FanqiAction *action = &g_array_index(line, FanqiAction, i);
    g_autofree char *name = name_action(state, action);

    g_assert_cmpint(fanqi_state_check(state, action), ==, FANQI_REFUSAL_NONE);
    g_string_append_printf(analysis->transcript, "%s ", name);
    if (i + 1 < line->len) {
      g_autoptr(FanqiState) before = state;

      g_assert_false(fanqi_state_reveals(before, action));
      state = fanqi_state_play(before, action, FANQI_EMPTY);
    }
  }
}

/* Checks that every action has a value and the best the highest, and returns the transcript. */
static char *
analyse(FanqiStrategy *master, FanqiState *state, int milliseconds, int work, int *n_lines)
{
  g_autoptr(GHashTable) scores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(FanqiRequest) request = new_request(state, milliseconds, work, NULL);
  g_autoptr(GPtrArray) legal = fanqi_state_get_actions(state);
  Analysis analysis = { state, scores, g_string_new(NULL) };
  g_autoptr(FanqiAction) best = NULL;
  g_autofree char *name = NULL;
  GHashTableIter iter;
  gpointer score;

  g_signal_connect(request, "value", G_CALLBACK(note_value), &analysis);
  g_signal_connect(request, "line", G_CALLBACK(note_line), &analysis);
  best = fanqi_strategy_analyse(master, request, NULL);
  name = name_action(state, best);

  g_assert_cmpuint(g_hash_table_size(scores), ==, legal->len);
  g_hash_table_iter_init(&iter, scores);
  while (g_hash_table_iter_next(&iter, NULL, &score))
    g_assert_cmpfloat(*(double *)score, <=, *(double *)g_hash_table_lookup(scores, name));
  *n_lines += analysis.n_lines;
  return g_string_free(analysis.transcript, FALSE);
}

/* What an analysis by work says does not depend on the timed ones before it. */
static void
test_analyses_every_action(void)
{
  g_autoptr(FanqiStrategy) master = new_player("master");
  g_autoptr(GPtrArray) states = collect_states(8);
  int n_lines = 0;

  for (guint i = 0; i < states->len; i++) {
    g_autoptr(FanqiStrategy) newcomer = new_player("master");
    g_autofree char *timed = analyse(master, states->pdata[i], i % 2 ? 5 : 0, 0, &n_lines);
    g_autofree char *counted = analyse(master, states->pdata[i], AN_HOUR, WORK, &n_lines);
    g_autofree char *fresh = analyse(newcomer, states->pdata[i], AN_HOUR, WORK, &n_lines);

    g_assert_cmpstr(counted, ==, fresh);
  }
  g_assert_cmpint(n_lines, >, 4 * states->len);
}

/* In each, Black is lost but for the third occurrence of the first position. */
static void
test_knows_repetition(gconstpointer position)
{
  g_autoptr(FanqiStrategy) master = new_player("master");
  g_autoptr(FanqiState) state = parse_state(position);
  FanqiAction action = ask(master, state, AN_HOUR, WORK, NULL);
  g_autoptr(FanqiState) next = fanqi_state_play(state, &action, FANQI_EMPTY);

  g_assert_cmpint(fanqi_state_get_cause(next), ==, FANQI_CAUSE_REPETITION);
}

static void
note_proved_win(FanqiRequest *request, const FanqiAction *action, double score, gboolean proved,
                int *n_wins)
{
  *n_wins += proved && score == 1;
}

/* The tables' way to win, d3-d2, leads to a position that has occurred twice. */
static void
test_repetition_spoils_proof(void)
{
  g_autoptr(FanqiStrategy) master = new_player("master");
  g_autoptr(FanqiState) state =
      parse_state("banqi ......../......../..G...../.p...... - black 44 "
                  "b1-c1 c2-b2 c1-b1 b2-c2 b1-c1 c2-c3 c1-b1 c3-d3 b1-c1");
  g_autoptr(FanqiRequest) request = new_request(state, AN_HOUR, WORK, NULL);
  int n_wins = 0;

  g_signal_connect(request, "value", G_CALLBACK(note_proved_win), &n_wins);
  fanqi_action_free(fanqi_strategy_analyse(master, request, NULL));
  g_assert_cmpint(n_wins, ==, 0);
}

static void
test_hunts(gconstpointer id)
{
  g_autoptr(FanqiState) start = parse_state("banqi K.G...../.M....../G......./.R...n.r - red 0");
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  g_assert_cmpfloat(opponent_play_out(id, "floyd", start, random), ==, 1);
}

static void
test_opening_varies(void)
{
  g_autoptr(GHashTable) points = g_hash_table_new(NULL, NULL);
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_get_default());

  for (guint32 seed = 0; seed < 40; seed++)
    g_hash_table_add(points, GINT_TO_POINTER(opponent_choose("club", start, seed).origin));
  g_assert_cmpuint(g_hash_table_size(points), >=, 4);
}

#define SHUFFLE " - red 0 a1-b1 e4-e3 b1-a1 e3-e4 a1-b1 e4-e3 b1-a1"

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/levels/club/repeatable", "club", test_repeatable);
  g_test_add_data_func("/levels/expert/repeatable", "expert", test_repeatable);
  g_test_add_data_func("/levels/club/hunts", "club", test_hunts);
  g_test_add_data_func("/levels/expert/hunts", "expert", test_hunts);
  g_test_add_func("/levels/club/opening-varies", test_opening_varies);
  g_test_add_func("/levels/master/answers-at-once", test_answers_at_once);
  g_test_add_func("/levels/master/analyses-every-action", test_analyses_every_action);
  g_test_add_func("/levels/master/repetition/spoils-proof", test_repetition_spoils_proof);
  g_test_add_data_func("/levels/master/repetition/tables",
                       "banqi G...r.../......../......../K......." SHUFFLE, test_knows_repetition);
  g_test_add_data_func("/levels/master/repetition/banqi",
                       "banqi GG..r.../MM....../......../K......." SHUFFLE, test_knows_repetition);
  g_test_add_data_func(
      "/levels/master/repetition/junqi",
      "junqi kl.../...../B.I.C/...../...../...../...../...../....g/...../...../A.LK." SHUFFLE,
      test_knows_repetition);
  return g_test_run();
}
