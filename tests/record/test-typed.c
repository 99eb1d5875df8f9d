/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files as people type and annotate them. */

#include "fanqi-game-words.h"
#include "support.h"

#include <string.h>

#define HEAD "Fanqi game 2\nGame: banqi\n"
#define PLAYERS "Player 1: person\nPlayer 2: person\n"
#define TURNS "1. a1 RC\n2. c1 BK\n3. a1xc1\n"

static FanqiGame *
parse(const char *fields, const char *body, GError **error)
{
  g_autofree char *text = g_strconcat(HEAD, fields, "\n", body, "\nEnd\n", NULL);

  return fanqi_record_parse(text, -1, error);
}

/* Both as it is typed, and once Fanqi has written it. */
static void
assert_body(const char *typed, const char *clean)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiGame) game = parse(PLAYERS, typed, &error);
  g_autofree char *text = game ? fanqi_record_to_string(game) : NULL;
  g_autofree char *expected = g_strconcat("\n\n", clean, "End\n", NULL);
  g_autoptr(FanqiGame) again = NULL;

  g_assert_no_error(error);
  g_assert_nonnull(text);
  g_assert_cmpstr(strstr(text, "\n\n"), ==, expected);
  again = parse_game(text, -1);
  assert_same_game(game, again);
}

static void
test_turns(void)
{
  static const char *const bodies[] = {
    "- a1 RC\n- c1 BK\n- a1xc1",
    "* a1 RC\n• c1 BK\n+ a1xc1",
    "- 1. a1 RC\n- 2. c1 BK\n- 3. a1xc1",
    "**1. a1 RC** **2. c1 BK** **3. a1xc1**",
    "1. a1 RC c1 BK 2. a1xc1",
    "1. a1 RC 1... c1 BK 2. a1xc1",
    "1.a1 RC 1…c1 BK 2.a1xc1 *",
    "a1 RC, c1 BK, a1xc1.",
    "a1 RC; c1 BK; a1xc1;",
    "1. a1(RC) 2. c1 (BK) 3. a1-c1",
    "1. a1=RC 2. c1=bk 3. a1c1",
    "1. a1RC 2. c1BK 3. a1:c1\nResult: *",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(bodies); i++)
    assert_body(bodies[i], TURNS);
}

static void
test_annotations(void)
{
  static const char *const cases[][2] = {
    { "{A cannon.} {Look along the row.}", "A cannon. Look along the row." },
    { "{Two plans:\n\n# flip c1,\n> or flip a3.}", "Two plans:\n\n# flip c1,\n> or flip a3." },
    { "{Two\r\nlines}", "Two\nlines" },
    { "!? {Bold}", "!? Bold" },
    { "$2 +-", "? +-" },
    { "±", "±" },
    { "; the usual (start)", "the usual (start)" },
    { "// the usual", "the usual" },
    { "(a good start)", "a good start" },
    { "[好棋]", "好棋" },
    { "best, as b1 is next", "best, as b1 is next" },
    { "Red wins a piece soon", "Red wins a piece soon" },
    { "\nEndgame", "Endgame" },
    { "\nEnd of the opening", "End of the opening" },
    { "\nEnd", "End" },
    { "end", "end" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *typed = g_strdup_printf("1. a1 RC %s\n2. c1 BK\n3. a1xc1", cases[i][0]);
    g_autofree char *clean = g_strdup_printf("1. a1 RC {%s}\n2. c1 BK\n3. a1xc1\n", cases[i][1]);

    assert_body(typed, clean);
  }
  assert_body("1. a1! RC c1 BK ({Or} 1... b1 BP 2. d1 RG) {Unlucky} 2. a1xc1#",
              "1. a1 RC {!}\n2. c1 BK {Unlucky}\n (2. b1 BP {Or}\n  3. d1 RG)\n3. a1xc1 {#}\n");
}

static void
test_quoted_comment(void)
{
  g_autoptr(FanqiGame) game = parse_game(
      "> Fanqi game 2\n> Player 1: person\n> Player 2: person\n> {Two\n>\n> lines}\n> End\n", -1);

  g_assert_cmpstr(fanqi_node_get_comment(fanqi_game_get_root(game)), ==, "Two\n\nlines");
}

static void
test_results(void)
{
  static const char *const cases[][2] = {
    { "Result: player 1 wins", "player 1 wins" },
    { "Result: 0-1", "player 2 wins" },
    { "1-0", "player 1 wins" },
    { "½–½", "draw" },
    { "Result: 1/2-1/2 (agreement)", "draw (agreement)" },
    { "Result: Black won on time", "player 2 wins (time)" },
    { "Result: draw by agreement", "draw (agreement)" },
    { "Black resigns.", "player 1 wins (resignation)" },
    { "1-0\nResult: player 1 wins (time)", "player 1 wins (time)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *typed = g_strconcat(TURNS, cases[i][0], NULL);
    g_autofree char *clean = g_strdup_printf(TURNS "Result: %s\n", cases[i][1]);

    assert_body(typed, clean);
  }
  assert_body("Result: 1-0\n" TURNS, TURNS "Result: player 1 wins\n");
}

static void
test_names(void)
{
  static const char *const fields[] = {
    "Player 1: person North Wind\nPlayer 2: person {South}\n",
    "Player 1: North Wind\nPlayer 2: \"South\"",
    "Event: Club night\n- Player 1: human (North Wind)\n- Player 2: person South\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autoptr(FanqiGame) game = parse(fields[i], TURNS "Result: South wins", NULL);
    g_autofree char *text = fanqi_record_to_string(game);
    g_autoptr(FanqiGame) again = parse_game(text, -1);
    FanqiOutcome outcome = fanqi_outcome_of_game(again);
    g_autofree char *players = fanqi_words_players(&outcome);
    g_autofree char *result = fanqi_words_result(&outcome);

    g_assert_cmpstr(players, ==, "North Wind vs South");
    g_assert_cmpstr(result, ==, "South wins");
    g_assert_false(fanqi_game_is_friend(again, 0));
    g_assert_cmpstr(fanqi_node_get_comment(fanqi_game_get_root(again)), ==,
                    i == 2 ? "Event: Club night" : "");
  }
}

static void
test_dates(void)
{
  static const char *const cases[][2] = {
    { "2026-12-25", "25 Dec 2026" },
    { "2026.12.25", "25 Dec 2026" },
    { "2026年12月25日", "25 Dec 2026" },
    { "25/12/2026", "25 Dec 2026" },
    { "Friday, December 25th, 2026", "25 Dec 2026" },
    { "2026-12-25 09:30", "25 Dec 2026, 09:30" },
    { "2026-12-25T09:30:00", "25 Dec 2026, 09:30" },
    { "25 Dec 2026 9:30 pm", "25 Dec 2026, 21:30" },
    { "2026-12-25 09:30 UTC", "25 Dec 2026, 17:30" },
    { "2026-12-25 09:30 +0100", "25 Dec 2026, 16:30" },
    { "????.??.??", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *fields = g_strdup_printf("Date: %s\n" PLAYERS, cases[i][0]);
    g_autoptr(FanqiGame) game = parse(fields, TURNS, NULL);
    g_autofree char *shown = fanqi_words_date(fanqi_game_get_date(game));

    g_assert_cmpstr(shown, ==, cases[i][1]);
  }
}

static void
test_what_is_not_plain(void)
{
  static const char *const cases[][3] = {
    { "Date: 01/02/2026\n" PLAYERS, TURNS, "Something like “Date: 2026-12-25” was expected here" },
    { "Game: banqi\n" PLAYERS, TURNS, "This field is given twice" },
    { PLAYERS, "1. a1 RC\nthen c1 BK", "A remark goes in braces, {like this}" },
    { PLAYERS, TURNS "Reslt: draw", "A remark goes in braces, {like this}" },
    { PLAYERS, TURNS "Result: we won", "“Result: player 1 wins (resignation)” was expected here" },
    { PLAYERS, TURNS "Clock: 10", "This field belongs above the turns" },
    { PLAYERS, TURNS "(3. b1 BP", "A variation has no closing bracket" },
    { PLAYERS, "1. a1 RC c1 BK 2. a1xc1 2. h4 BG", "A line that starts “2...” was expected here" },
    { PLAYERS, "1. a1 RC 2. c1 BK 2. a1xc1", "A line that starts “3.” was expected here" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(parse(cases[i][0], cases[i][1], &error));
    g_assert_cmpstr(strstr(error->message, cases[i][2]), ==, cases[i][2]);
  }
  g_assert_null(fanqi_record_parse(HEAD PLAYERS "\n1. a1 RC\nEnd of the opening\n", -1, NULL));
}

static void
test_a_guess_is_named(void)
{
  static const char text[] = HEAD PLAYERS "1. a1 RC {這步是錯著}\nEnd\n";
  gsize size;
  g_autofree char *big5 = g_convert(text, -1, "BIG5", "UTF-8", NULL, NULL, NULL);
  g_autofree char *marked = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr(FanqiGameFile) plain = fanqi_game_file_parse(text, -1, NULL);
  g_autoptr(FanqiGameFile) guessed = fanqi_game_file_parse(big5, -1, NULL);
  g_autoptr(FanqiGameFile) told = fanqi_game_file_parse(marked, (gssize)size, NULL);

  g_assert_null(plain->guess);
  g_assert_true(g_str_has_prefix(guessed->guess, "This is not UTF-8, and was read as "));
  g_assert_null(told->guess);
  assert_same_game(told->games->pdata[0], plain->games->pdata[0]);
}

int
main(int argc, char **argv)
{
  g_setenv("TZ", "CST-8", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/typed/turns", test_turns);
  g_test_add_func("/typed/annotations", test_annotations);
  g_test_add_func("/typed/quoted-comment", test_quoted_comment);
  g_test_add_func("/typed/results", test_results);
  g_test_add_func("/typed/names", test_names);
  g_test_add_func("/typed/dates", test_dates);
  g_test_add_func("/typed/what-is-not-plain", test_what_is_not_plain);
  g_test_add_func("/typed/a-guess-is-named", test_a_guess_is_named);
  return g_test_run();
}
