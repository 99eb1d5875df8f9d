/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-cursor.h"
#include "fanqi-game-words.h"
#include "support.h"

#include <string.h>

/* Of the pocket game. */
#define N_POINTS 25
#define N_PIECES 20

static FanqiNode *
add(FanqiGame *game, FanqiNode *parent, const char *text, char letter)
{
  FanqiAction action = parse_action(text);

  return fanqi_game_add(game, parent, &action,
                        fanqi_variant_piece_from_char(fanqi_variant_get_default(), letter));
}

/* The record from its turns on, in one line. */
static void
assert_turns(FanqiGame *game, const char *expected)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autoptr(GString) turns = g_string_new(strstr(text, "\n\n") + 2);

  g_strdelimit(turns->str, "\n", ' ');
  while (g_string_replace(turns, "  ", " ", 0) > 0)
    continue;
  g_assert_cmpstr(g_strstrip(turns->str), ==, expected);
}

static void
test_undone_turns_stay(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(POCKET);

  play_turns(game, "a1=C a2=f b1=E");
  fanqi_game_set_last(game, fanqi_game_get_root(game));
  assert_turns(game, "(1. a1 R3 2. a2 B6 3. b1 R5) End");
  play_turns(game, "a1=C");
  assert_turns(game, "1. a1 R3 (2. a2 B6 3. b1 R5) End");
  play_turns(game, "e5=a");
  assert_turns(game, "1. a1 R3 2. e5 B1 (2. a2 B6 3. b1 R5) End");
}

static void
test_variations(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(POCKET);
  FanqiNode *played, *other;

  play_turns(game, "a1=C a2=f");
  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 1);
  played = fanqi_game_get_last(game);
  add(game, played, "b1", 'E');
  other = add(game, fanqi_game_get_node(game, 1), "a2", 'a');
  add(game, other, "b1", 'b');
  fanqi_game_set_comment(game, other, " Worse\nluck} ");
  assert_turns(game, "1. a1 R3 2. a2 B6 (2. a2 B1 {Worse luck}}} 3. b1 B2) (3. b1 R5) "
                     "Result: player 2 wins (resignation) End");

  fanqi_game_promote(game, other);
  assert_turns(game, "1. a1 R3 2. a2 B1 {Worse luck}}} (2. a2 B6 3. b1 R5) 3. b1 B2 End");
  fanqi_game_promote(game, played);
  fanqi_game_remove(game, other);
  assert_turns(game, "1. a1 R3 2. a2 B6 (3. b1 R5) Result: player 2 wins (resignation) End");
  fanqi_game_remove(game, played);
  assert_turns(game, "1. a1 R3 End");
}

static void
test_time_out(void)
{
  g_autoptr(FanqiGame) pocket = fanqi_game_new(POCKET);
  g_autoptr(FanqiGame) banqi = fanqi_game_new(fanqi_variant_find("banqi"));

  fanqi_game_time_out(pocket);
  fanqi_game_time_out(banqi);
  assert_turns(pocket, "1. pass (out of time) End");
  assert_turns(banqi, "Result: player 2 wins (time) End");
}

static void
test_only_a_finished_game_has_a_deal(void)
{
  g_autoptr(FanqiGame) game = load_game("v1.fanqi");
  g_autofree char *text = NULL;
  FanqiDeal deal;

  g_assert_true(fanqi_game_get_deal(game, &deal));
  g_assert_cmpint(deal.pieces[20], ==,
                  fanqi_variant_piece_from_char(fanqi_variant_get_default(), 'a'));
  fanqi_game_set_last(game, fanqi_game_get_last(game));
  g_assert_false(fanqi_game_set_deal(game, &deal));
  text = fanqi_record_to_string(game);
  g_assert_null(strstr(text, "Row"));

  fanqi_game_end(game, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
  g_assert_false(fanqi_game_get_deal(game, &deal));
  deal.pieces[20] = deal.pieces[21];
  g_assert_false(fanqi_game_set_deal(game, &deal));
}

static void
test_deals_are_uniform(void)
{
  g_autoptr(FanqiState) start = fanqi_state_new(POCKET);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  guint64 camps = fanqi_variant_get_camps(fanqi_variant_get_default());
  int counts[N_POINTS][N_PIECES + 1] = { 0 };

  for (int i = 0; i < 10000; i++) {
    FanqiDeal deal = fanqi_deal_shuffle(start, random);

    for (int point = 0; point < N_POINTS; point++)
      counts[point][deal.pieces[point]]++;
  }
  for (int point = 0; point < N_POINTS; point++) {
    for (int piece = 1; piece <= N_PIECES; piece++)
      g_assert_cmpint(ABS(counts[point][piece] - (camps >> point & 1 ? 0 : 500)), <, 100);
  }
}

static void
log_turned(GString *log)
{
  g_string_append(log, "turned ");
}

static void
log_reset(GString *log)
{
  g_string_append(log, "reset ");
}

static void
log_property(GString *log, GParamSpec *pspec)
{
  g_string_append_printf(log, "%s ", pspec->name);
}

static void
test_cursor(void)
{
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(NULL);
  FanqiGame *game = fanqi_cursor_get_game(cursor);
  FanqiBoard *board = fanqi_cursor_get_board(cursor);
  FanqiAction flip = parse_action("a1");

  g_signal_connect_swapped(board, "turned", G_CALLBACK(log_turned), log);
  g_signal_connect_swapped(board, "reset", G_CALLBACK(log_reset), log);
  g_signal_connect_swapped(cursor, "notify::can-go-forward", G_CALLBACK(log_property), log);
  g_assert_cmpint(fanqi_cursor_play(cursor, &flip, 1), ==, FANQI_REFUSAL_NONE);
  g_assert_cmpint(fanqi_cursor_play(cursor, &flip, 2), ==, FANQI_REFUSAL_NOT_FACE_DOWN);
  fanqi_cursor_go_back(cursor);
  fanqi_cursor_play(cursor, &flip, 2);
  assert_turns(game, "1. a1 R1 (1. a1 R2) End");
  g_assert_cmpstr(log->str, ==, "turned reset can-go-forward turned can-go-forward ");

  fanqi_game_remove(game, fanqi_cursor_get_node(cursor));
  g_assert_cmpint(fanqi_cursor_get_depth(cursor), ==, 0);
  fanqi_cursor_go_to_end(cursor);
  g_assert_true(fanqi_state_equal(fanqi_board_get_state(board), fanqi_game_get_state(game)));
}

static void
assert_words(FanqiGame *game, const char *expected)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *players = fanqi_words_players(&outcome);
  g_autofree char *result = fanqi_words_result(&outcome);
  g_autofree char *ending = fanqi_words_ending(game);
  g_autofree char *all = g_strjoin("|", players, result, ending, NULL);

  g_assert_cmpstr(all, ==, expected);
}

static void
end_again(FanqiGame *game, FanqiEnding ending, int winner)
{
  fanqi_game_set_last(game, fanqi_game_get_last(game));
  if (ending != FANQI_ENDING_NONE)
    fanqi_game_end(game, ending, winner);
}

static void
test_words(void)
{
  g_autoptr(FanqiGame) game = load_game("v1.fanqi");

  assert_words(game, "You vs Classic|You win|Classic resigned.");
  end_again(game, FANQI_ENDING_NONE, FANQI_NO_SEAT);
  assert_words(game, "You vs Classic|Unfinished|");
  end_again(game, FANQI_ENDING_RESIGNATION, 1);
  assert_words(game, "You vs Classic|Classic wins|You resigned.");
  fanqi_game_set_player(game, 1, NULL, NULL);
  assert_words(game, "Player 1 vs Player 2|Player 2 wins|Player 1 resigned.");

  fanqi_game_set_player(game, 0, "floyd", "Classic");
  fanqi_game_set_player(game, 1, "floyd", "Classic");
  end_again(game, FANQI_ENDING_FORFEIT, 1);
  assert_words(game, "Classic (1) vs Classic (2)|Classic (2) wins|"
                     "Classic (1) failed to play and forfeited the game.");

  fanqi_game_set_friend(game, 0, "Host");
  fanqi_game_set_friend(game, 1, "Guest");
  fanqi_game_set_local_seat(game, 1);
  end_again(game, FANQI_ENDING_ABANDONMENT, 1);
  assert_words(game, "You vs Host|You win|Host left the game.");
}

static void
test_endings_by_the_rules(void)
{
  static const char *const cases[][3] = {
    { "banqi ......../......../......../Kg...... - red 0", "a1xb1", "Black has no pieces left." },
    { "banqi .......g/......../......../K....... - red 59", "a1-a2",
      "60 turns went by with no flip or attack." },
    { "banqi .......g/......../......../K....... - red 0",
      "a1-a2 h4-h3 a2-a1 h3-h4 a1-a2 h4-h3 a2-a1 h3-h4", "The same position came up three times." },
    { "banqi ......../......../G......./p.G..... - red 0", "c1-b1", "Black cannot move." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) start = parse_state(cases[i][0]);
    g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
    g_autofree char *words = NULL;

    play_turns(game, cases[i][1]);
    words = fanqi_words_ending(game);
    g_assert_cmpstr(words, ==, cases[i][2]);
  }
}

static const char *
find_name(const char *plugin)
{
  return g_str_equal(plugin, "floyd") ? "Classic" : NULL;
}

static void
test_installed_names_come_first(void)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(POCKET);

  fanqi_words_use_names(find_name);
  fanqi_game_set_player(game, 0, "floyd", "经典");
  fanqi_game_set_player(game, 1, "removed:900", "旧的");
  assert_words(game, "Classic vs 旧的 900|Unfinished|");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game/undone-turns-stay", test_undone_turns_stay);
  g_test_add_func("/game/variations", test_variations);
  g_test_add_func("/game/time-out", test_time_out);
  g_test_add_func("/game/only-a-finished-game-has-a-deal", test_only_a_finished_game_has_a_deal);
  g_test_add_func("/game/deals-are-uniform", test_deals_are_uniform);
  g_test_add_func("/game/cursor", test_cursor);
  g_test_add_func("/game/words", test_words);
  g_test_add_func("/game/endings-by-the-rules", test_endings_by_the_rules);
  g_test_add_func("/game/installed-names-come-first", test_installed_names_come_first);
  return g_test_run();
}
