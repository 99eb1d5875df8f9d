/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trying a program, keeping it as an opponent, and what an MGTP engine is sent. */

#include "fanqi-added-engines.h"
#include "fanqi-paths.h"
#include "support.h"

static FanqiEngineInfo *
try_program(const char *path, const char *arguments, GError **error)
{
  g_autoptr(FanqiTranscript) transcript = fanqi_transcript_new();
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_engine_probe_async(path, arguments, transcript, NULL, store_result, &result);
  wait_until(result);
  return fanqi_engine_probe_finish(result, error);
}

static const char *
get_stand_in(void)
{
  return g_test_get_filename(G_TEST_DIST, "engine", "mgtp-engine", NULL);
}

static void
test_native(void)
{
  g_autofree char *cli = fanqi_paths_get(FANQI_PATH_CLI);
  g_autoptr(FanqiEngineInfo) info = try_program(cli, "engine 'random'", NULL);
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  FanqiOpponent *opponent = fanqi_catalog_add_engine(catalog, info, NULL);
  g_autofree char *id = g_strdup(fanqi_opponent_get_id(opponent));
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin(id);
  g_autofree char *action = support_choose(engine, START, 1000, NULL);

  g_assert_cmpint(info->program->protocol, ==, FANQI_PROTOCOL_NATIVE);
  g_assert_true(fanqi_opponent_plays(opponent, fanqi_variant_find("banqi+chain")));
  g_assert_nonnull(action);

  g_assert_true(fanqi_catalog_rename_engine(catalog, opponent, "<b>Mine</b>\nModule=x", NULL));
  opponent = fanqi_catalog_lookup(catalog, id);
  g_assert_cmpstr(fanqi_opponent_get_name(opponent), ==, "<b>Mine</b> Module=x");
  g_assert_true(fanqi_catalog_remove_engine(catalog, opponent, NULL));
  g_assert_null(fanqi_catalog_lookup(catalog, id));
}

static void
test_failures(void)
{
  const char *const cases[][3] = {
    { "no-such-program", "", "There is no program" },
    { g_test_get_filename(G_TEST_DIST, "data", "banqi.tsv", NULL), "", "not a program" },
    { "sh", "-c 'unclosed", "quote" },
    { "sh", "-c 'echo no weights >&2; exit 3'", "sh could not start: no weights" },
    { "sleep", "600", "neither in Fanqi’s protocol nor in MGTP" },
    { get_stand_in(), "cheats", "illegal action" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(try_program(cases[i][0], cases[i][1], &error));
    assert_contains(error->message, cases[i][2]);
  }
}

static FanqiState *
flip(FanqiState *state, int point, char letter)
{
  int piece = fanqi_variant_piece_from_char(fanqi_state_get_variant(state), letter);

  return fanqi_state_play(state, &(FanqiAction){ FANQI_ACTION_FLIP, point, point },
                          (FanqiPiece)piece);
}

/* Returns the lines that were sent for it. */
static char *
ask(FanqiEngine *engine, FanqiTranscript *transcript, FanqiState *state, FanqiLimit limit)
{
  gsize known = strlen(fanqi_transcript_get_text(transcript));
  g_autoptr(GAsyncResult) result = NULL;
  GString *sent = g_string_new(NULL);
  g_auto(GStrv) lines = NULL;
  FanqiAction action;

  fanqi_engine_choose_async(engine, state, limit, NULL, store_result, &result);
  wait_until(result);
  g_assert_true(fanqi_engine_choose_finish(engine, result, &action, NULL));

  lines = g_strsplit(fanqi_transcript_get_text(transcript) + known, "\n", -1);
  for (char **line = lines; *line; line++)
    if (**line == FANQI_TRANSCRIPT_SENT)
      g_string_append_printf(sent, "%s;", *line + 2);
  return g_string_free(sent, FALSE);
}

static void
test_mgtp(void)
{
  g_autoptr(FanqiEngineInfo) info = try_program(get_stand_in(), "", NULL);
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  FanqiOpponent *opponent = fanqi_catalog_add_engine(catalog, info, NULL);
  const char *id = fanqi_opponent_get_id(opponent);
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_opponent(opponent, id);
  FanqiTranscript *transcript = fanqi_transcript_get_for_engine(id);
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_find("banqi"));
  g_autoptr(FanqiState) first = flip(start, 22, 'G');
  g_autoptr(FanqiState) second = flip(first, 0, 'p');
  g_autoptr(FanqiState) other = flip(first, 1, 'k');
  g_autofree char *opening = ask(engine, transcript, start, (FanqiLimit){ 1000 });
  g_autofree char *onward = ask(engine, transcript, second, (FanqiLimit){ 1000, 0, 899088 });
  g_autofree char *undone = ask(engine, transcript, other, (FanqiLimit){ 1000 });
  g_autoptr(GError) error = NULL;

  g_assert_cmpstr(fanqi_opponent_get_name(opponent), ==, "Stand In");
  g_assert_true(fanqi_opponent_plays(opponent, fanqi_variant_find("banqi")));
  g_assert_false(fanqi_opponent_plays(opponent, fanqi_variant_find("banqi+chain")));
  g_assert_cmpstr(
      opening, ==,
      "1 name;2 version;7 reset_board;15 time_settings 20000;14 ready;12 genmove unknown;");
  g_assert_cmpstr(onward, ==, "11 flip c7 G;11 flip a1 p;16 time_left red 899088;12 genmove red;");
  g_assert_cmpstr(
      undone, ==,
      "7 reset_board;15 time_settings 20000;14 ready;11 flip c7 G;11 flip a2 k;16 time_left red 20000;12 genmove red;");

  g_assert_null(support_choose(engine, BANQI, 1000, &error));
  assert_contains(error->message, "every piece face down");
  g_assert_true(fanqi_catalog_remove_engine(catalog, opponent, NULL));
}

int
main(int argc, char **argv)
{
  support_init(&argc, &argv);
  g_test_add_func("/added-engines/native", test_native);
  g_test_add_func("/added-engines/failures", test_failures);
  g_test_add_func("/added-engines/mgtp", test_mgtp);
  return support_run();
}
