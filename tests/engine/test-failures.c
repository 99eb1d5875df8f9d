/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every way for an opponent to fail, and what the player is told. */

#include "support.h"

#define ASKED "echo ready; read position; read go; "

typedef struct {
  const char *id;
  FanqiEngineError code;
  const char *cause;
  const char *script; /* NULL for the fixture plugin of that id. */
} Failure;

static const Failure failures[] = {
  { "crashes", FANQI_ENGINE_ERROR_DIED, "crashed (Segmentation fault)" },
  { "hangs", FANQI_ENGINE_ERROR_SILENT, "did not answer in time" },
  { "exits", FANQI_ENGINE_ERROR_DIED, "exited with status 3" },
  { "floods", FANQI_ENGINE_ERROR_FLOOD, "too much output" },
  { "babbles", FANQI_ENGINE_ERROR_FLOOD, "too much output" },
  { "cheats", FANQI_ENGINE_ERROR_ILLEGAL, "illegal action “a1xe5”" },
  { "refuses", FANQI_ENGINE_ERROR_REPORTED, "<b>100%s</b> out of ideas" },
  { "empty", FANQI_ENGINE_ERROR_START, "does not provide a FanqiStrategy" },
  { "unloadable", FANQI_ENGINE_ERROR_START, "file too short" },
  { "wrong-abi", FANQI_ENGINE_ERROR_START, "another version" },
  { "no-library", FANQI_ENGINE_ERROR_START, "libno-library.so is missing" },
  { "broken", FANQI_ENGINE_ERROR_START, "broken.plugin is broken" },
  { "absent", FANQI_ENGINE_ERROR_START, "is not installed" },
  { "py_raises", FANQI_ENGINE_ERROR_REPORTED, "ValueError: out of ideas" },
  { "py_exits", FANQI_ENGINE_ERROR_DIED, "exited with status 4" },
  { "py_confused", FANQI_ENGINE_ERROR_REPORTED, "returned no action" },
  { "py_hangs", FANQI_ENGINE_ERROR_SILENT, "did not answer in time" },
  { "py_unloadable", FANQI_ENGINE_ERROR_START, "No module named 'missing'" },
  { "endless-line", FANQI_ENGINE_ERROR_FLOOD, "too much output", ASKED "cat /dev/zero" },
  { "endless-errors", FANQI_ENGINE_ERROR_FLOOD, "too much output", "cat /dev/zero >&2" },
  { "garbled", FANQI_ENGINE_ERROR_ILLEGAL, "“\uFFFD”", ASKED "printf 'action \\377\\n'" },
  { "needless-pass", FANQI_ENGINE_ERROR_ILLEGAL, "“pass”", ASKED "echo action pass" },
  { "deaf", FANQI_ENGINE_ERROR_SILENT, "in time", "exec <&-; echo ready; sleep 600" },
  { "dumb", FANQI_ENGINE_ERROR_SILENT, "in time", ASKED "exec >&- 2>&-; sleep 600" },
  { "leaves-heir", FANQI_ENGINE_ERROR_DIED, "status 0", ASKED "sleep 600 &" },
};

static void
test_engine(gconstpointer data)
{
  const Failure *failure = data;
  g_autoptr(FanqiEngine) engine =
      failure->script ? support_script(failure->script) : fanqi_engine_new_for_plugin(failure->id);
  int patience = failure->code == FANQI_ENGINE_ERROR_SILENT ? 100 : FOREVER;

  if (support_skip_without_python(failure->id))
    return;
  fanqi_engine_set_grace(engine, patience);

  /* The second request gets a new child, and so the same failure. */
  for (int attempt = 0; attempt < 2; attempt++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(support_choose(engine, START, patience, &error));
    g_assert_error(error, FANQI_ENGINE_ERROR, (int)failure->code);
    assert_contains(error->message, failure->cause);
    g_assert_true(g_str_has_prefix(error->message, failure->script ? "sh " : failure->id));
    g_assert_cmpuint(strlen(fanqi_engine_get_log(engine)), <, 20000);
  }
}

static void
test_no_program(void)
{
  g_autoptr(FanqiEngine) engine =
      fanqi_engine_new_for_command((const char *[]){ "/nonexistent/engine", NULL });
  g_autoptr(GError) error = NULL;

  g_assert_null(support_choose(engine, START, 10, &error));
  g_assert_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START);
  assert_contains(error->message, "/nonexistent/engine");
}

static void
on_failed(char **cause, int seat, const GError *error, gboolean replaced)
{
  g_assert_true(replaced);
  g_assert_null(*cause);
  *cause = g_strdup(error->message);
}

static FanqiReferee *
start_game(FanqiCatalog *catalog, const char *id, char **cause)
{
  FanqiReferee *referee = fanqi_referee_new(catalog, NULL);

  g_signal_connect_swapped(referee, "failed", G_CALLBACK(on_failed), cause);
  fanqi_referee_set_pace(referee, 0);
  fanqi_referee_new_game(referee, fanqi_variant_get_default(), NULL, id, FANQI_NO_CLOCK);
  return referee;
}

static void
assert_classic_takes_over(FanqiReferee *referee, FanqiAssist assists)
{
  FanqiGame *game = fanqi_referee_get_game(referee);

  support_play_until(referee, 10);
  g_assert_cmpint(fanqi_game_get_n_turns(game), ==, 10);
  g_assert_cmpstr(fanqi_game_get_plugin(game, 1), ==, "floyd");
  g_assert_cmpint(fanqi_game_get_assists(game), ==, assists);
}

static void
test_referee(gconstpointer data)
{
  const Failure *failure = data;
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  g_autoptr(FanqiReferee) referee = NULL;
  g_autofree char *cause = NULL;

  if (support_skip_without_python(failure->id))
    return;
  referee = start_game(catalog, failure->id, &cause);
  assert_classic_takes_over(referee, FANQI_ASSIST_NONE);
  assert_contains(cause, failure->id);
  assert_contains(cause, failure->cause);
}

static void
test_removed_while_selected(void)
{
  g_autoptr(FanqiCatalog) catalog = NULL;
  g_autoptr(FanqiReferee) referee = NULL;
  g_autofree char *cause = NULL;

  support_install("doomed", "");
  catalog = fanqi_catalog_new();
  referee = start_game(catalog, "doomed", &cause);
  support_play_until(referee, 4);
  g_assert_null(cause);

  support_uninstall("doomed");
  wait_until(!fanqi_catalog_lookup(catalog, "doomed"));
  /* Two opponents played that seat, so the game is not rated. */
  assert_classic_takes_over(referee, FANQI_ASSIST_SWAP);
  assert_contains(cause, "“doomed” is not installed");
}

int
main(int argc, char **argv)
{
  support_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(failures); i++) {
    g_autofree char *path = g_strconcat("/failures/engine/", failures[i].id, NULL);
    g_autofree char *referee_path = g_strconcat("/failures/referee/", failures[i].id, NULL);

    g_test_add_data_func(path, &failures[i], test_engine);
    if (!failures[i].script)
      g_test_add_data_func(referee_path, &failures[i], test_referee);
  }
  g_test_add_func("/failures/engine/no-program", test_no_program);
  g_test_add_func("/failures/referee/removed", test_removed_while_selected);
  return support_run();
}
