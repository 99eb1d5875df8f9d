/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-paths.h"
#include "support.h"

#include <string.h>
#include <unistd.h>

#define SAMPLE_END "????j/?.?.?/??.??/CE?.?/..??? ABDFGHIJabcdeghi black 1"
#define MATCH_END "...../.f.A./..i../...d./..h.. - red 20"

static const char *const fixtures[] = { "v1.fanqi", "v1-match.fanqi", "v2.fanqi",
                                        "v2-friends.fanqi" };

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
  g_autoptr(FanqiGame) sample = load_game("v1.fanqi");
  g_autoptr(FanqiGame) game = parse_game(data, length);

  /* A display name keeps whatever case it was given. */
  g_assert_cmpint(g_ascii_strcasecmp(fanqi_game_get_name(game, 1), "Classic"), ==, 0);
  fanqi_game_set_player(game, 1, fanqi_game_get_plugin(game, 1), "Classic");
  assert_same_game(game, sample);
}

static void
test_version_1(void)
{
  g_autoptr(FanqiGame) game = load_game("v1.fanqi");

  assert_state(fanqi_game_get_state(game), SAMPLE_END);
  g_assert_cmphex(fanqi_game_get_id(game), ==, 0x5d1c0e7a9b3f2468);
  g_assert_cmpint(fanqi_game_get_date(game), ==, 1798191000);
  g_assert_cmpint(fanqi_game_get_time_control(game).seconds, ==, 10);
  g_assert_cmpint(fanqi_game_get_lone_person(game), ==, 0);
  g_assert_cmpint(fanqi_game_get_assists(game), ==, FANQI_ASSIST_UNDO | FANQI_ASSIST_HINT);
  g_assert_cmpint(fanqi_game_get_color(game, 0), ==, FANQI_COLOR_RED);
  g_assert_true(fanqi_game_get_turn(game, 3)->timed_out);
  g_assert_cmpint(fanqi_game_get_ending(game), ==, FANQI_ENDING_RESIGNATION);
  g_assert_cmpint(fanqi_game_get_winner(game), ==, 0);
}

static void
test_fixtures_are_written_as_they_were(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(fixtures); i++) {
    g_autofree char *text = read_data(fixtures[i]);
    g_autoptr(FanqiGame) game = parse_game(text, -1);
    g_autofree char *written = fanqi_record_to_string(game);
    g_autoptr(GString) expected = g_string_new(text);

    g_string_replace(expected, "Fanqi game 1\n", "Fanqi game 2\nGame: pocket\n", 1);
    g_assert_cmpstr(written, ==, expected->str);
  }
}

static void
test_unfinished_version_1(void)
{
  g_autofree char *text = edit_sample("Result: player 1 wins (resignation)\n", "");
  g_autoptr(FanqiGame) game = parse_game(text, -1);
  FanqiDeal deal;

  assert_state(fanqi_game_get_state(game), SAMPLE_END);
  g_assert_false(fanqi_game_get_deal(game, &deal));
}

static void
test_shortest_version_2(void)
{
  static const char text[] =
      "Fanqi game 2\nGame: banqi\nPlayer 1: person\n"
      "Player 2: computer floyd Classic\n\n1. a1 RC\n2. c1 BK\n3. a1xc1\nEnd";
  g_autoptr(FanqiGame) game = parse_game(text, -1);
  g_autofree char *joined = g_strdelimit(g_strdup(text), "\n", ' ');
  g_autoptr(FanqiGame) again = parse_game(joined, -1);

  assert_state(fanqi_game_get_state(game), "banqi ????????/????????/????????/.?C????? "
                                           "KGGMMRRNNCPPPPPggmmrrnnccppppp black 0");
  assert_same_game(game, again);
}

/* Joins all the lines and breaks them again at @width, each after @prefix, as a mail program may.
 */
static char *
wrap(const char *text, gsize width, const char *prefix)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
  GString *wrapped = g_string_new(prefix);
  gsize column = 0;

  for (char **word = words; *word; word++) {
    if (!**word)
      continue;
    if (column + strlen(*word) > width) {
      g_string_append_printf(wrapped, "\r\n%s", prefix);
      column = 0;
    }
    g_string_append_printf(wrapped, "%s ", *word);
    column += strlen(*word) + 1;
  }
  return g_string_free(wrapped, FALSE);
}

static void
assert_survives_mail(FanqiGame *game, gsize width)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autofree char *wrapped = wrap(text, width, width % 2 ? "> " : "");
  g_autoptr(FanqiGame) read = parse_game(wrapped, -1);

  assert_same_game(game, read);
}

static void
test_wrapped_at_every_width(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(fixtures); i++) {
    g_autoptr(FanqiGame) game = load_game(fixtures[i]);

    for (gsize width = 0; width <= 80; width++)
      assert_survives_mail(game, width);
    assert_survives_mail(game, G_MAXINT);
  }
}

static void
test_turns_without_numbers(void)
{
  static const char *const patterns[][2] = {
    { "^\\d+\\. ", "" },
    { "^\\d+\\. (.*)\n", "\\1 " },
    { "^\\d+\\. (\\S+).*", "\\1" },
    { "^(\\d+\\. \\S+).*\n", "\\1 " },
    { "^\\d+\\. (\\S+).*\n", "\\1 " },
  };

  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr(FanqiGame) game = make_game(POCKET, seed, G_MAXINT);
    g_autofree char *text = fanqi_record_to_string(game);

    for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++) {
      g_autoptr(GRegex) regex = g_regex_new(patterns[i][0], G_REGEX_MULTILINE, 0, NULL);
      g_autofree char *edited = g_regex_replace(regex, text, -1, 0, patterns[i][1], 0, NULL);
      g_autoptr(FanqiGame) read = parse_game(edited, -1);

      assert_same_game(game, read);
    }
  }
}

static void
grow_variations(FanqiGame *game, GRand *random)
{
  FanqiNode *node = fanqi_game_get_root(game);

  for (int i = 0; i < 30; i++) {
    FanqiState *state = fanqi_node_get_state(node);

    if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING || i % 10 == 9) {
      node =
          fanqi_game_get_node(game, g_rand_int_range(random, 0, fanqi_game_get_n_turns(game) + 1));
    } else if (fanqi_node_get_parent(node) && g_rand_int_range(random, 0, 3) == 0) {
      fanqi_game_set_comment(game, node, "好棋。 (1. a1) {x} — End");
      node = fanqi_node_get_parent(node);
    } else {
      FanqiAction action = pick_action(state, random);

      node = fanqi_game_add(game, node, &action, pick_piece(state, random));
    }
  }
}

static void
test_round_trip(void)
{
  static const char *const rules[] = { "pocket",
                                       "banqi",
                                       "junqi",
                                       "banqi+chain+blind+nochase",
                                       "banqi+blind+fatal+charge+diagonal",
                                       "junqi+weakflag+quiet20",
                                       "banqi+chain+repeats" };

  for (guint32 seed = 0; seed < 120; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_find(rules[seed % G_N_ELEMENTS(rules)]),
                                          seed, seed % 2 ? G_MAXINT : (int)seed);
    g_autoptr(FanqiGame) read = NULL;
    g_autoptr(FanqiGame) copy = NULL;
    g_autofree char *text = NULL;

    if (seed % 10 == 0) {
      g_autoptr(FanqiGame) earlier = g_steal_pointer(&game);

      game = fanqi_game_new_from_state(fanqi_game_get_state(earlier));
    }
    fanqi_game_set_player(game, 0, "exec:My Bot 100%\n", "大师 <b>\nEnd");
    if (!fanqi_game_is_over(game) && seed % 4 == 0)
      fanqi_game_end(game, FANQI_ENDING_FORFEIT, 1);
    if (seed % 3 == 0 && fanqi_game_get_n_turns(game) > 0) {
      fanqi_game_set_time_control(game, fanqi_time_control_per_game(600, 5));
      fanqi_game_set_time_left(game, fanqi_game_get_last(game), 598007);
      fanqi_game_set_person(game, 1, "End} 1. a1");
    }
    if (seed % 5 < 3)
      grow_variations(game, random);

    text = fanqi_record_to_string(game);
    read = parse_game(text, -1);
    copy = fanqi_game_copy(game);
    assert_same_game(game, read);
    assert_same_game(game, copy);
    assert_survives_mail(game, 72);
    g_assert_cmpstr(fanqi_game_get_plugin(read, 0), ==, "exec:My Bot 100%\n");
  }
}

static void
test_english_with_one_accent(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(POCKET);

  fanqi_game_set_comment(
      game, fanqi_game_get_root(game),
      "It was in the café that the first of the games was played, and the thing "
      "to see is that the king is in the corner and that there is nothing to do");
  assert_survives_mail(game, 72);
}

static void
test_longest_comment(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(POCKET);
  g_autofree char *comment = g_strnfill(2L * FANQI_MAX_COMMENT, '}');
  g_autofree char *longer = g_strdup_printf("{%s%s}\nEnd", comment, comment);
  g_autofree char *text = edit_sample("End", longer);

  fanqi_game_set_comment(game, fanqi_game_get_root(game), comment);
  assert_survives_mail(game, G_MAXINT);
  g_assert_null(fanqi_record_parse(text, -1, NULL));
}

static void
test_several_games(void)
{
  g_autofree char *first = read_data("v1.fanqi");
  g_autofree char *second = read_data("v2.fanqi");
  g_autofree char *cut = g_strndup(first, strlen(first) / 2);
  g_autofree char *whole = g_strconcat(first, "And then:\n", second, "Fanqi game 3\n", NULL);
  g_autofree char *damaged = g_strconcat(first, cut, "\n", second, NULL);
  g_autoptr(FanqiGameFile) all = fanqi_game_file_parse(whole, -1, NULL);
  g_autoptr(FanqiGameFile) rest = fanqi_game_file_parse(damaged, -1, NULL);
  g_autofree char *edited = fanqi_game_file_edit(rest, 0, all->games->pdata[1], NULL);
  g_autofree char *expected = g_strconcat(second, cut, "\n", second, NULL);

  g_assert_cmpuint(all->games->len, ==, 2);
  g_assert_null(all->damage);
  g_assert_cmpuint(rest->games->len, ==, 2);
  g_assert_true(g_str_has_prefix(rest->damage, "Line 32, "));
  assert_same_game(all->games->pdata[1], rest->games->pdata[1]);
  g_assert_cmpstr(edited, ==, expected);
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
    { ":", "\xA3\xBA" }, /* GBK. */
    { "\n", " " },
    { " ", "\n" },
    { ". a", ") a" },
    { ". a", "\\. a" },
    { ". a", ".a" },
    { "Row 1: R3 R5 B3 R4 B5", "Row1:R3R5B3R4B5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autofree char *text = edit_sample(edits[i][0], edits[i][1]);

    assert_reads_as_sample(text, -1);
  }
}

/* With no byte order mark, ICU tells UTF-16 by the first few characters alone. */
static void
test_a_wrong_guess_is_named_as_the_cause(void)
{
  g_autofree char *dashed = edit_sample("-", "–");
  g_autofree char *text = g_strconcat("Это наша вчерашняя партия\n", dashed, NULL);
  gsize length;
  g_autofree char *wide = g_convert(text, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_null(fanqi_record_parse(wide, (gssize)length, &error));
  g_assert_true(g_str_has_suffix(error->message, "save it as UTF-8"));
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
    { "a1xa2", "a1xa", "Line 18, “5. a1xa”: Something like “5. a1-b1” was expected here" },
    { " (out of time)", "", "Line 17, “4. pass”: Passing is allowed only" },
    { "a2 B6", "a2 B7", "Line 15, “2. a2 B7”: Another piece" },
    { "3. b1 R5\n", "", "Line 16, “4. pass (out of time)”: A line that starts “3.”" },
    { "R4 B5", "R4 B4", "Line 12, “Row 1: R3 R5 B3 R4 B4”: A piece is dealt too often" },
    { "R4 B5", "R4", "Line 12, “Row 1: R3 R5 B3 R4”: This row has no piece for e1" },
    { "Player 1: person\n", "", "Line 13, “1. a1 R3”: A line that starts “Player 1:”" },
    { "Clock: 10", "Clock: 99999", "Line 6, “Clock: 99999”: " },
    { "resignation", "wipe-out", "Line 21, “Result: player 1 wins (wipe-out)”: The turns do not" },
    { "End", "8. c1\nEnd", "Line 22, “8. c1”: The game is over" },
    { "End\n", "", "Line 21, “Result: player 1 wins (resignation)”: The game is cut short" },
    { "game 1", "game 3", "This game was saved by a newer version of Fanqi, in format 3" },
    { "Clock", "Clok", "Line 6, “Clok: 10”: There is no such field. The fields are Game, " },
    { "Row 5:", "Row 5\xA3\xBA",
      "Line 8, “Row 5£º B1 R7 B8 R2 B10”: A line that starts “Row 5:” was expected here\nThis is not UTF-8" },
    { "a1xa2",
      "a1\xA1\xC1"
      "a2",
      "Line 18, “5. a1¡Áa2”: Something like “5. a1-b1” was expected here\nThis is not UTF-8" },
    { "a1xa2", "a1/a2", "Line 18, “5. a1/a2”: Something like" },
    { ":", ";", "Line 2, “Id; 5d1c0e7a9b3f2468”: A line that starts “Player 1:”" },
    { "Id:", "Game: chess\nId:",
      "Line 2, “Game: chess”: The game “chess” is not pocket, banqi or junqi. It may be from a newer version" },
    { "Id:", "Start: .\nId:", "Line 2, “Start: .”: " },
    { "4. pass", "(3. b1)\n4. pass", "Line 17, “3. b1)”: This turn does not say" },
    { "4. pass", "(3. b1 R3)\n4. pass", "Line 17, “3. b1 R3)”: No such piece" },
    { "4. pass", "{Why?\n4. pass", "Line 17, “{Why?”: This comment has no closing" },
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
test_players_are_missed_after_a_start(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(fanqi_record_parse(
      "Fanqi game 2\nStart: ab.../...../...../...../...AB - red 0\n\n1. d1-c1\nEnd\n", -1, &error));
  g_assert_cmpstr(error->message, ==,
                  "Line 4, “1. d1-c1”: A line that starts “Player 1:” was expected here");
}

static void
test_files(void)
{
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "game.fanqi", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(FanqiGame) game = load_game("v1.fanqi");
  g_autoptr(FanqiGameFile) read = NULL;
  g_autoptr(GAsyncResult) saved = NULL;
  g_autoptr(GAsyncResult) loaded = NULL;
  g_autoptr(GError) error = NULL;

  write_text(path, "older");
  fanqi_record_save_async(game, file, store_result, &saved);
  g_assert_true(fanqi_record_save_finish(wait_for_result(&saved), NULL));
  fanqi_game_file_load_async(file, NULL, store_result, &loaded);
  read = fanqi_game_file_load_finish(wait_for_result(&loaded), NULL);
  assert_same_game(game, read->games->pdata[0]);

  g_assert_cmpint(truncate(path, G_MAXINT), ==, 0);
  g_assert_null(fanqi_record_load(file, NULL, &error));
  g_assert_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE);

  /* This also shows that no temporary file was left. */
  g_assert_cmpint(unlink(path), ==, 0);
  g_assert_cmpint(rmdir(folder), ==, 0);
}

static void
assert_check(const char *input, const char *expected_output, const char *expected_complaint)
{
  g_autofree char *cli = fanqi_paths_get(FANQI_PATH_CLI);
  g_autoptr(GSubprocess) check =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                           G_SUBPROCESS_FLAGS_STDERR_PIPE,
                       NULL, cli, "check", "-", NULL);
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;
  g_auto(GStrv) lines = g_strsplit(expected_output, "\n", -1);
  g_autoptr(GString) rest = NULL;

  g_assert_true(g_subprocess_communicate_utf8(check, input, NULL, &output, &complaint, NULL));
  g_assert_cmpstr(output, ==, expected_output);

  /* None of these games has a proof, and each that is good is said to have none. */
  rest = g_string_new(complaint);
  g_assert_cmpint(g_string_replace(rest, "-: Flips unverified\n", "", 0), ==,
                  g_strv_length(lines) - (*output != '\0'));
  g_assert_cmpstr(rest->str, ==, expected_complaint);
  g_assert_cmpint(g_subprocess_get_successful(check), ==, !*expected_complaint);
}

static void
test_check_command(void)
{
  g_autofree char *sample = read_data("v1.fanqi");
  g_autofree char *match = read_data("v1-match.fanqi");
  g_autofree char *illegal = edit_sample("a1xa2", "a2xa1");
  g_autofree char *both = g_strconcat(sample, match, NULL);
  g_autofree char *one_good = g_strconcat(illegal, match, NULL);

  assert_check(both, SAMPLE_END "\n" MATCH_END "\n", "");
  assert_check(illegal, "", "-: Line 18, “5. a2xa1”: That is not your piece\n");
  assert_check(one_good, MATCH_END "\n", "-: Line 18, “5. a2xa1”: That is not your piece\n");
}

static void
test_check_doubts_proofs(void)
{
  static const char ending[] =
      "Fanqi game 2\nStart: banqi ......../......../......../Gp...... - red 0\nPlayer 1: person\nPlayer 2: person\nResult: player %d wins (finished early as proved)\nEnd\n";
  g_autofree char *face_down = edit_sample("resignation", "finished early as proved");
  g_autoptr(FanqiGame) still_opens = parse_game(face_down, -1);
  g_autofree char *won = g_strdup_printf(ending, 1);
  g_autofree char *lost = g_strdup_printf(ending, 2);

  assert_check(face_down, "", "-: No result can be proved while pieces are face down\n");
  assert_check(won, "banqi ......../......../......../Gp...... - red 0\n", "");
  assert_check(lost, "", "-: Best play gives another result than the one called proved\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/version-1", test_version_1);
  g_test_add_func("/record/fixtures-are-written-as-they-were",
                  test_fixtures_are_written_as_they_were);
  g_test_add_func("/record/unfinished-version-1", test_unfinished_version_1);
  g_test_add_func("/record/shortest-version-2", test_shortest_version_2);
  g_test_add_func("/record/wrapped-at-every-width", test_wrapped_at_every_width);
  g_test_add_func("/record/turns-without-numbers", test_turns_without_numbers);
  g_test_add_func("/record/round-trip", test_round_trip);
  g_test_add_func("/record/english-with-one-accent", test_english_with_one_accent);
  g_test_add_func("/record/longest-comment", test_longest_comment);
  g_test_add_func("/record/several-games", test_several_games);
  g_test_add_func("/record/edits", test_edits);
  g_test_add_func("/record/wrong-guess", test_a_wrong_guess_is_named_as_the_cause);
  g_test_add_func("/record/case-and-width", test_case_and_width);
  g_test_add_func("/record/cut-at-every-byte", test_cut_at_every_byte);
  g_test_add_func("/record/errors", test_errors);
  g_test_add_func("/record/players-missed-after-a-start", test_players_are_missed_after_a_start);
  g_test_add_func("/record/files", test_files);
  g_test_add_func("/record/check-command", test_check_command);
  g_test_add_func("/record/check-doubts-proofs", test_check_doubts_proofs);
  return g_test_run();
}
