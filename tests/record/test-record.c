/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-words.h"
#include "fanqi-paths.h"
#include "fixture.h"

#include <string.h>
#include <unistd.h>

static FanqiGame *
parse(const char *data, gssize length)
{
  g_autoptr(GError) error = NULL;
  FanqiGame *game = fanqi_record_parse(data, length, &error);

  g_assert_no_error(error);
  return game;
}

static FanqiGame *
load_sample(void)
{
  g_autofree char *text = read_data("v1.fanqi");

  return parse(text, -1);
}

static char *
edit_sample(const char *find, const char *replacement)
{
  g_autofree char *text = read_data("v1.fanqi");
  GString *edited = g_string_new(text);

  g_assert_cmpuint(g_string_replace(edited, find, replacement, 0), >, 0);
  return g_string_free(edited, FALSE);
}

static void
assert_reads_as_sample(const char *data, gssize length)
{
  g_autoptr(FanqiGame) sample = load_sample();
  g_autoptr(FanqiGame) game = parse(data, length);

  /* A display name keeps whatever case it was given. */
  g_assert_cmpint(g_ascii_strcasecmp(fanqi_game_get_plugin_name(game, 1), "Classic"), ==, 0);
  fanqi_game_set_player(game, 1, fanqi_game_get_plugin(game, 1), "Classic");
  assert_same_game(game, sample);
}

static void
test_version_1(void)
{
  g_autofree char *text = read_data("v1.fanqi");
  g_autoptr(FanqiGame) game = load_sample();
  g_autofree char *position = fanqi_position_to_string(fanqi_game_get_position(game));
  g_autofree char *written = fanqi_record_to_string(game);

  g_assert_cmpstr(position, ==, "????j/?.?.?/??.??/CE?.?/..??? ABDFGHIJabcdeghi black 1");
  g_assert_cmphex(fanqi_game_get_id(game), ==, 0x5d1c0e7a9b3f2468);
  g_assert_cmpint(fanqi_game_get_date(game), ==, 1798191000);
  g_assert_cmpint(fanqi_game_get_clock(game), ==, 10);
  g_assert_cmpint(fanqi_game_get_lone_person(game), ==, 0);
  g_assert_cmpint(fanqi_game_get_assists(game), ==, FANQI_ASSIST_UNDO | FANQI_ASSIST_HINT);
  g_assert_cmpint(fanqi_game_get_color(game, 0), ==, FANQI_COLOR_RED);
  g_assert_true(fanqi_game_get_turn(game, 3)->timed_out);
  g_assert_cmpint(fanqi_game_get_ending(game), ==, FANQI_ENDING_RESIGNATION);
  g_assert_cmpint(fanqi_game_get_winner(game), ==, 0);
  g_assert_cmpstr(written, ==, text);
}

static void
test_round_trip(void)
{
  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr(FanqiGame) game = make_game(seed, seed % 2 ? G_MAXINT : (int)seed / 4);
    g_autoptr(FanqiGame) read = NULL;
    g_autofree char *text = NULL;

    fanqi_game_set_player(game, 0, "exec:My Bot 100%\n", "大师 <b>\nEnd");
    if (!fanqi_game_is_over(game) && seed % 3 == 0)
      fanqi_game_end(game, seed % 4 ? FANQI_ENDING_FORFEIT : FANQI_ENDING_PROVED,
                     seed % 4 ? 1 : FANQI_NO_SEAT);
    text = fanqi_record_to_string(game);
    read = parse(text, -1);
    assert_same_game(game, read);
    g_assert_cmpstr(fanqi_game_get_plugin(read, 0), ==, "exec:My Bot 100%\n");
  }
}

static void
test_edits(void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \t\n\n  " },
    { "\n", "\n> " },
    { " ", "   " },
    { " ", "\u00A0" },
    { " ", "\u3000" },
    { "End\n", "End" },
    { "End\n", "End```\nWell played! 8. a1xa2\n" },
    { "Fanqi", "\uFEFFFanqi" },
    { "Fanqi", "My best game\nDate: last night\n\nFanqi" },
    { "Fanqi", "Fanqi game 7\nFanqi" },
    { "Fanqi", "Caf\xE9 \xFF\nFanqi" },
    { "Fanqi", "[09:41] me: ```Fanqi" },
    { "Clock", "# a comment\nClock" },
    { "a1xa2", "a1×a2" },
    { "a1xa2", "a1\xD7 a2" },
    { "a1xa2", "a1 x\u200B a2" },
    { "-", "–" },
    { "-", "—" },
    { "-", "−" },
    { ".", "。" },
    { "5. a1", "a1" },
    { "a2 B6", "a2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autofree char *text = edit_sample(edits[i][0], edits[i][1]);

    assert_reads_as_sample(text, -1);
  }
}

static void
test_case_and_width(void)
{
  g_autofree char *text = read_data("v1.fanqi");
  g_autofree char *upper = g_ascii_strup(text, -1);
  g_autofree char *lower = g_ascii_strdown(text, -1);
  g_autoptr(GString) wide = g_string_new(NULL);

  for (const char *letter = text; *letter; letter++)
    g_string_append_unichar(wide, *letter > ' ' ? *letter + 0xFEE0 : *letter);
  assert_reads_as_sample(upper, -1);
  assert_reads_as_sample(lower, -1);
  assert_reads_as_sample(wide->str, -1);
}

static void
assert_every_cut_is_safe(const char *data, gsize length, gsize newline_size)
{
  for (gsize size = 0; size <= length; size++) {
    g_autofree char *cut = g_memdup2(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(FanqiGame) game = fanqi_record_parse(cut, (gssize)size, &error);

    if (size + newline_size >= length)
      assert_reads_as_sample(cut, (gssize)size);
    else
      g_assert_true(!game && error->domain == FANQI_RECORD_ERROR);
  }
}

static void
test_cut_at_every_byte(void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };
  g_autofree char *text = edit_sample("Fanqi", "\uFEFF🀄\nFanqi");

  assert_every_cut_is_safe(text, strlen(text), 1);
  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize length;
    g_autofree char *wide = g_convert(text, -1, encodings[i], "UTF-8", NULL, &length, NULL);

    assert_every_cut_is_safe(wide, length, 2);
    assert_every_cut_is_safe(wide + 2, length - 2, 2);
  }
}

static void
test_errors(void)
{
  static const char *const cases[][3] = {
    { "a1xa2", "a1-a3", "Line 18, “5. a1-a3”: Too far" },
    { "a1xa2", "a2xa1", "Line 18, “5. a2xa1”: That is not your piece" },
    { "a1xa2", "a1xa", "Line 18, “5. a1xa”: This line is cut short" },
    { " (out of time)", "", "Line 17, “4. pass”: Passing is allowed only" },
    { "a2 B6", "a2 B7", "Line 15, “2. a2 B7”: Another piece" },
    { "3. b1 R5\n", "", "Line 16, “4. pass (out of time)”: A line that starts “3.”" },
    { "R4 B5", "R4 B4", "Line 12, “Row 1: R3 R5 B3 R4 B4”: A piece is dealt twice" },
    { "R4 B5", "R4", "Line 12, “Row 1: R3 R5 B3 R4”: This line is cut short" },
    { "Player 1: person\n", "", "Line 13, “1. a1 R3”: A line that starts “Player 1:”" },
    { "Clock: 10", "Clock: 99999", "Line 6, “Clock: 99999”: This line" },
    { "resignation", "wipe-out", "Line 21, “Result: player 1 wins (wipe-out)”: The turns do not" },
    { "End", "8. c1\nEnd", "Line 22, “8. c1”: The game is over" },
    { "End\n", "", "Line 21, “Result: player 1 wins (resignation)”: The game is cut short" },
    { "game 1", "game 2", "This game was saved by a newer version of Fanqi, in format 2" },
    { "Fanqi", "Chess", "This is not a Fanqi game" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = edit_sample(cases[i][0], cases[i][1]);
    g_autoptr(GError) error = NULL;
    g_autofree char *start = NULL;

    g_assert_null(fanqi_record_parse(text, -1, &error));
    start = g_strndup(error->message, strlen(cases[i][2]));
    g_assert_cmpstr(start, ==, cases[i][2]);
  }
}

static void
test_files(void)
{
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "game.fanqi", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(FanqiGame) game = load_sample();
  g_autoptr(FanqiGame) read = NULL;
  g_autoptr(GAsyncResult) saved = NULL;
  g_autoptr(GAsyncResult) loaded = NULL;
  g_autoptr(GError) error = NULL;

  write_text(path, "older");
  fanqi_record_save_async(game, file, store_result, &saved);
  g_assert_true(fanqi_record_save_finish(wait_for_result(&saved), NULL));
  fanqi_record_load_async(file, NULL, store_result, &loaded);
  read = fanqi_record_load_finish(wait_for_result(&loaded), NULL);
  assert_same_game(game, read);

  g_assert_cmpint(truncate(path, G_MAXINT), ==, 0);
  g_assert_null(fanqi_record_load(file, NULL, &error));
  g_assert_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE);

  /* This also shows that no temporary file was left. */
  g_assert_cmpint(unlink(path), ==, 0);
  g_assert_cmpint(rmdir(folder), ==, 0);
}

static void
test_check_command(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "game", "data", "v1.fanqi", NULL);
  g_autofree char *cli = fanqi_paths_get(FANQI_PATH_CLI);
  g_autoptr(GSubprocess) good =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, cli, "check", path, NULL);
  g_autoptr(GSubprocess) bad =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, cli,
                       "check", "-", NULL);
  g_autofree char *illegal = edit_sample("a1xa2", "a2xa1");
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;

  g_assert_true(g_subprocess_communicate_utf8(good, NULL, NULL, &output, NULL, NULL));
  g_assert_cmpstr(output, ==, "????j/?.?.?/??.??/CE?.?/..??? ABDFGHIJabcdeghi black 1\n");
  g_assert_true(g_subprocess_get_successful(good));
  g_assert_true(g_subprocess_communicate_utf8(bad, illegal, NULL, NULL, &complaint, NULL));
  g_assert_cmpstr(complaint, ==, "-: Line 18, “5. a2xa1”: That is not your piece\n");
  g_assert_false(g_subprocess_get_successful(bad));
}

static void
test_deals_are_uniform(void)
{
  int counts[FANQI_N_POINTS][FANQI_N_PIECES + 1] = { 0 };

  for (guint32 seed = 0; seed < 10000; seed++) {
    g_autoptr(FanqiGame) game = fanqi_game_new_from_seed(seed);

    for (int point = 0; point < FANQI_N_POINTS; point++)
      counts[point][fanqi_game_get_deal(game)[point]]++;
  }
  for (int point = 0; point < FANQI_N_POINTS; point++) {
    for (int piece = 1; piece <= FANQI_N_PIECES; piece++)
      g_assert_cmpint(ABS(counts[point][piece] - (fanqi_point_is_camp(point) ? 0 : 500)), <, 100);
  }
}

static void
assert_words(FanqiGame *game, const char *expected)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *first = fanqi_words_seat(&outcome, 0);
  g_autofree char *result = fanqi_words_result(&outcome);
  g_autofree char *ending = fanqi_words_ending(game);
  g_autofree char *all = g_strjoin("|", first, result, ending, NULL);

  g_assert_cmpstr(all, ==, expected);
}

static void
test_words(void)
{
  g_autoptr(FanqiGame) game = load_sample();

  assert_words(game, "You|You win|Classic resigned.");
  fanqi_game_truncate(game, 7);
  assert_words(game, "You|Unfinished|");
  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 1);
  assert_words(game, "You|Classic wins|You resigned.");
  fanqi_game_set_player(game, 1, NULL, NULL);
  assert_words(game, "Player 1|Player 2 wins|Player 1 resigned.");
  fanqi_game_set_player(game, 0, "floyd", "Classic");
  fanqi_game_set_player(game, 1, "floyd", "Classic");
  fanqi_game_truncate(game, 7);
  fanqi_game_end(game, FANQI_ENDING_FORFEIT, 1);
  assert_words(game,
               "Classic (1)|Classic (2) wins|Classic (1) failed to play and forfeited the game.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/version-1", test_version_1);
  g_test_add_func("/record/round-trip", test_round_trip);
  g_test_add_func("/record/edits", test_edits);
  g_test_add_func("/record/case-and-width", test_case_and_width);
  g_test_add_func("/record/cut-at-every-byte", test_cut_at_every_byte);
  g_test_add_func("/record/errors", test_errors);
  g_test_add_func("/record/files", test_files);
  g_test_add_func("/record/check-command", test_check_command);
  g_test_add_func("/game/deals-are-uniform", test_deals_are_uniform);
  g_test_add_func("/game/words", test_words);
  return g_test_run();
}
