/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-words.h"
#include "support.h"

#include <string.h>

#define ROW "* X X X X\n"
#define HEAD                                                                                       \
  "INITIAL\n* 9:1am Jan 10, 2022\n* north vs south 2\n* 1 2 2 2 2 2 5 1 2 2 2 2 2 5\n" ROW ROW ROW \
      ROW ROW ROW ROW ROW "* first 0\n* time 900\n"
#define TURNS "* 1. a1(C) a3(k)\n* 2. a1-a3\n"

static void
assert_words(FanqiGame *game, const char *expected)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *players = fanqi_words_players(&outcome);
  g_autofree char *result = fanqi_words_result(&outcome);
  g_autofree char *ending = fanqi_words_ending(game);
  g_autofree char *date = fanqi_words_date(fanqi_game_get_date(game));
  g_autofree char *words = g_strjoin("|", players, date, result, ending, NULL);
  g_autofree char *text = fanqi_record_to_string(game);
  g_autoptr(FanqiGame) again = parse_game(text, -1);

  g_assert_cmpstr(words, ==, expected);
  assert_same_game(game, again);
}

static void
test_with_a_long_log(void)
{
  g_autoptr(GString) text =
      g_string_new(HEAD TURNS "* TimeOut north Wins 1.000000,0.000000\n* Comment 0 0\n");
  g_autoptr(FanqiGameFile) contents = NULL;
  FanqiGame *game;

  g_string_replace(text, "\n", "\r\n", 0);
  while (text->len < 4000000)
    g_string_append(text, "* 9. \xFF depth 7\n");
  contents = fanqi_game_file_parse(text->str, (gssize)text->len, NULL);
  game = contents->games->pdata[0];

  g_assert_null(contents->guess);
  assert_words(game, "north vs south 2|10 Jan 2022, 09:01|north wins|south 2 ran out of time.");
  assert_state(
      fanqi_game_get_state(game),
      "banqi+repeats ????????/????????/????????/.?C????? KGGMMRRNNCPPPPPggmmrrnnccppppp black 0");
  g_assert_cmpint(fanqi_game_get_time_control(game).seconds, ==, 900);
}

static void
test_unfinished(void)
{
  g_autoptr(FanqiGame) game = parse_game(HEAD TURNS "* Comment 0 0\n", -1);

  assert_words(game, "north vs south 2|10 Jan 2022, 09:01|Unfinished|");
}

static void
test_older_client(void)
{
  g_autoptr(FanqiGame) game =
      parse_game(HEAD TURNS "* SocketBroken south 2 wins\n* Comment 0 0\n", -1);

  assert_words(
      game,
      "north vs south 2|10 Jan 2022, 09:01|south 2 wins|The contest’s referee gave this result.");
}

/* It runs past a third repetition and past the usual quiet limit. */
static void
test_the_referees_draw(void)
{
  g_autoptr(GString) text =
      g_string_new(HEAD "* 1. a1(G) d8(g)\n* 2. a2(p) d7(P)\n* 3. a1-a2 d8-d7\n");
  g_autoptr(FanqiGame) game = NULL;

  for (int number = 4; number < 44; number += 2)
    g_string_append_printf(text, "* %d. a2-a1 d7-d8\n* %d. a1-a2 d8-d7\n", number, number + 1);
  g_string_append(text, "* PositionRepetitionDraw,3,4 north Draw 0.500000,0.500000\n");
  game = parse_game(text->str, -1);

  g_assert_cmpint(fanqi_game_get_n_turns(game), ==, 86);
  assert_words(game,
               "north vs south 2|10 Jan 2022, 09:01|Draw|The contest’s referee gave this result.");
}

static void
test_illegal_action(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(fanqi_record_parse(HEAD "* 1. a1(C) a3(k)\n* 2. a3-a1\n", -1, &error));
  g_assert_cmpstr(error->message, ==, "Line 16, “a3-a1”: That is not your piece");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/contest/with-a-long-log", test_with_a_long_log);
  g_test_add_func("/contest/unfinished", test_unfinished);
  g_test_add_func("/contest/older-client", test_older_client);
  g_test_add_func("/contest/the-referees-draw", test_the_referees_draw);
  g_test_add_func("/contest/illegal-action", test_illegal_action);
  return g_test_run();
}
