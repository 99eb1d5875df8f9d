/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-plugins.h"
#include "support.h"

#include <sys/wait.h>

#define LAST_FLIP "A...a/...../...../...../....? B red 20"

static void
test_choose(gconstpointer id)
{
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin(id);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (support_skip_without_python(id))
    return;
  first = support_choose(engine, START, 10, NULL);
  second = support_choose(engine, LAST_FLIP, 10, NULL);
  g_assert_cmpstr(first, ==, "a1");
  g_assert_cmpstr(second, ==, "e1");
}

static FanqiAnalysis *
analyse(FanqiEngine *engine, const char *position, GError **error)
{
  g_autoptr(FanqiState) state = parse_state(position);
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_engine_analyse_async(engine, state, (FanqiLimit){ 10 }, NULL, store_result, &result);
  return fanqi_engine_analyse_finish(engine, wait_for_result(&result), error);
}

static void
test_analyse(void)
{
  g_autoptr(FanqiEngine) steady = fanqi_engine_new_for_plugin("steady");
  g_autoptr(FanqiEngine) classic = fanqi_engine_new_for_plugin("floyd");
  g_autoptr(FanqiEngine) lazy = support_script(
      "echo ready; read p; read go; echo value a1 0.5; echo proved b1; echo action a1; read end");
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAnalysis) analysis = analyse(steady, START, NULL);

  g_assert_cmpint(analysis->n_values, ==, 20);
  g_assert_cmpint(analysis->values[0].action.origin, ==, 0);
  g_assert_cmpfloat_with_epsilon(analysis->values[0].score, 0.05, 1e-9);
  for (int i = 1; i < analysis->n_values; i++) {
    g_assert_cmpfloat_with_epsilon(analysis->values[i].score, (21 - i) / 20.0, 1e-9);
    g_assert_cmpint(analysis->values[i].proved, ==, i == 1);
  }

  g_assert_null(analyse(classic, START, &error));
  g_assert_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_REPORTED);
  g_clear_error(&error);
  g_assert_null(analyse(lazy, START, &error));
  g_assert_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_ILLEGAL);
}

/* A line is kept as far as it is legal, and up to its first flip. */
static void
test_lines(void)
{
  g_autoptr(FanqiEngine) engine = support_script(
      "echo games banqi; echo ready; read p; read go; for a in a1-a2 a1-b1 h1; do "
      "echo value $a 0.5; done; echo line a1-a2 h4-h3 a2-a4 h3-h2; echo line a1-b1 h1 b1-c1; "
      "echo line c3-c4; echo action a1-a2; read end");
  g_autoptr(FanqiAnalysis) analysis =
      analyse(engine, "banqi .......g/......../......../K......? p red 0", NULL);

  for (int i = 0; i < analysis->n_values; i++) {
    const FanqiValue *value = &analysis->values[i];

    g_assert_cmpint(value->line_length, ==, value->action.kind == FANQI_ACTION_FLIP ? 1 : 2);
    g_assert_true(fanqi_action_equal(&value->line[0], &value->action));
  }
}

/* The engine reports, as an error, all that it was sent for its first request. */
static char *
overhear(const char *games, const char *position, gint64 work)
{
  g_autofree char *script =
      g_strdup_printf("echo %s; echo ready; while read l; do all=\"$all[$l]\"; "
                      "case $l in go*) echo \"error $all\";; esac; done",
                      games);
  g_autoptr(FanqiEngine) engine = support_script(script);
  g_autoptr(FanqiState) state = parse_state(position);
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GError) error = NULL;
  FanqiAction action;

  fanqi_engine_choose_async(engine, state, (FanqiLimit){ 10, work }, NULL, store_result, &result);
  g_assert_false(fanqi_engine_choose_finish(engine, wait_for_result(&result), &action, &error));
  return g_strdup(error->message);
}

static void
test_what_is_sent(void)
{
  g_autofree char *banqi = overhear("games pocket banqi", BANQI " a1-a2 h4-h3", 500);
  g_autofree char *pocket = overhear("", "A...a/...../...../...../..... - red 0 a5-b5", 0);
  g_autofree char *unasked = overhear("", BANQI, 0);

  g_assert_cmpstr(banqi, ==, "sh failed: [position " BANQI " a1-a2 h4-h3][work 500][go 10]");
  g_assert_cmpstr(pocket, ==,
                  "sh failed: [position .A..a/...../...../...../..... - black 1][go 10]");
  g_assert_cmpstr(unasked, ==, "sh does not play Banqi");
}

static char *
play_seeded(FanqiEngine *engine, guint32 seed)
{
  GString *actions = g_string_new(NULL);

  fanqi_engine_set_seed(engine, seed);
  for (int i = 0; i < 10; i++) {
    g_autofree char *action = support_choose(engine, START, 10, NULL);

    g_string_append(actions, action);
  }
  return g_string_free(actions, FALSE);
}

static void
test_seed(void)
{
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin("random");
  g_autofree char *first = play_seeded(engine, 1);
  g_autofree char *other = play_seeded(engine, 2);
  g_autofree char *again = play_seeded(engine, 1);

  g_assert_cmpstr(first, ==, again);
  g_assert_cmpstr(first, !=, other);
}

static void
assert_cancelled(FanqiEngine *engine, GAsyncResult *result)
{
  g_autoptr(GError) error = NULL;
  FanqiAction action;

  g_assert_false(fanqi_engine_choose_finish(engine, result, &action, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Cancels, or just asks again, after each number of events: starting, thinking and answered. */
static void
test_cancel_at_any_moment(void)
{
  g_autoptr(FanqiState) start = parse_state(START);

  for (int moment = 0; moment < 16; moment++) {
    g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin("patient");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GAsyncResult) stale = NULL;
    g_autofree char *action = NULL;
    gboolean is_quick = moment % 2;
    int n_events = MIN(moment / 4, is_quick ? 3 : 1);

    fanqi_engine_choose_async(engine, start, (FanqiLimit){ is_quick ? 0 : FOREVER }, cancellable,
                              store_result, &stale);
    while (n_events > 0 && !stale)
      n_events -= g_main_context_iteration(NULL, TRUE);
    if (stale)
      continue;
    if (moment / 2 % 2) {
      g_cancellable_cancel(cancellable);
      wait_until(stale);
    }
    action = support_choose(engine, LAST_FLIP, 0, NULL);
    g_assert_cmpstr(action, ==, "e1");
    assert_cancelled(engine, stale);
  }
}

/* Whatever a child does with a cancelled request, the next one gets its own answer. */
static void
test_stale(gconstpointer reaction)
{
  g_autofree char *script = g_strconcat("echo ready; while read p && read go; do case $go in "
                                        "*3600000) read stop; ",
                                        reaction, ";; *) echo action b1;; esac; done", NULL);
  g_autoptr(FanqiEngine) engine = support_script(script);
  g_autoptr(FanqiState) start = parse_state(START);
  g_autoptr(GAsyncResult) stale = NULL;
  g_autofree char *action = NULL;

  g_free(support_choose(engine, START, 10, NULL));
  fanqi_engine_set_grace(engine, 300);
  fanqi_engine_choose_async(engine, start, (FanqiLimit){ FOREVER }, NULL, store_result, &stale);
  action = support_choose(engine, START, 60000, NULL);
  g_assert_cmpstr(action, ==, "b1");
  assert_cancelled(engine, stale);
}

static guint
count_descriptors(void)
{
  g_autoptr(GPtrArray) paths = fanqi_plugins_list_folder("/proc/self/fd");

  return paths->len;
}

/* Zombies count as children. */
static void
wait_for_no_children(void)
{
  siginfo_t info;

  while (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0 ||
         g_main_context_iteration(NULL, FALSE))
    g_usleep(1000);
}

static void
test_nothing_left(void)
{
  static const char *const ids[] = { "steady", "crashes", "cheats", "nobody" };
  guint before;

  wait_for_no_children();
  before = count_descriptors();
  for (gsize i = 0; i < 5 * G_N_ELEMENTS(ids); i++) {
    g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin(ids[i % G_N_ELEMENTS(ids)]);

    g_free(support_choose(engine, START, 10, NULL));
  }
  wait_for_no_children();
  while (count_descriptors() > before)
    g_usleep(1000);
  g_assert_cmpuint(count_descriptors(), <=, before);
}

static void
test_idle(void)
{
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin("steady");
  GMainContext *context = g_main_context_default();
  GPollFD fds[16];
  int priority;
  int timeout;

  wait_for_no_children();
  g_free(support_choose(engine, START, 10, NULL));
  g_assert_true(g_main_context_acquire(context));
  g_main_context_prepare(context, &priority);
  g_main_context_query(context, priority, &timeout, fds, G_N_ELEMENTS(fds));
  g_main_context_release(context);
  g_assert_cmpint(timeout, ==, -1);
}

/* The whole process stands still for longer than the grace, as in a suspend. */
static void
test_stall(void)
{
  g_autoptr(FanqiEngine) engine =
      support_script("echo ready; read p; read go; echo action a1; read p; read go; "
                     "kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.3; echo action b1");
  g_autofree char *action = NULL;

  g_free(support_choose(engine, START, 10, NULL));
  fanqi_engine_set_grace(engine, 3000);
  action = support_choose(engine, START, 10, NULL);
  g_assert_cmpstr(action, ==, "b1");
}

int
main(int argc, char **argv)
{
  support_init(&argc, &argv);
  g_test_add_data_func("/engine/choose/c", "steady", test_choose);
  g_test_add_data_func("/engine/choose/prints", "chatty", test_choose);
  g_test_add_data_func("/engine/choose/python", "py_steady", test_choose);
  g_test_add_func("/engine/analyse", test_analyse);
  g_test_add_data_func("/engine/choose/other-loader", "py_newer", test_choose);
  g_test_add_func("/engine/lines", test_lines);
  g_test_add_func("/engine/what-is-sent", test_what_is_sent);
  g_test_add_func("/engine/seed", test_seed);
  g_test_add_func("/engine/cancel", test_cancel_at_any_moment);
  g_test_add_data_func("/engine/stale/answers", "echo action a1", test_stale);
  g_test_add_data_func("/engine/stale/errs", "echo error late", test_stale);
  g_test_add_data_func("/engine/stale/dies", "exit 1", test_stale);
  g_test_add_data_func("/engine/stale/hangs", "sleep 600", test_stale);
  g_test_add_func("/engine/nothing-left", test_nothing_left);
  g_test_add_func("/engine/idle", test_idle);
  g_test_add_func("/engine/stall", test_stall);
  return support_run();
}
