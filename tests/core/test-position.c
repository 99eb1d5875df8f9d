/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pocket game through FanqiPosition, as programs written for the first release use it. */

#include <fanqi.h>

#include <stdlib.h>
#include <string.h>

/* Perft 3 is checked up to this count, and everywhere in a thorough run. */
#define QUICK_PERFT 200000

static FanqiPosition
parse_position(const char *text)
{
  FanqiPosition position;

  g_assert_true(fanqi_position_parse(text, &position, NULL));
  return position;
}

static FanqiAction
parse_action(const char *text)
{
  FanqiAction action;

  g_assert_true(fanqi_action_parse(text, &action, NULL));
  return action;
}

static guint64
count_sequences(const FanqiPosition *position, int depth)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int n_actions = fanqi_position_fill_actions(position, actions);
  guint64 total = 0;

  for (int i = 0; i < n_actions; i++) {
    gboolean flip = actions[i].kind == FANQI_ACTION_FLIP;

    if (depth == 1) {
      total += flip ? fanqi_position_get_pool_size(position) : 1;
      continue;
    }
    for (FanqiPiece piece = 0; piece <= FANQI_N_PIECES; piece++) {
      FanqiPosition next = *position;

      if (flip ? !fanqi_position_is_in_pool(position, piece) : piece != FANQI_EMPTY)
        continue;
      fanqi_position_play(&next, &actions[i], piece);
      total += count_sequences(&next, depth - 1);
    }
  }
  return total;
}

/* Tries every action that can be written, so the referee and the generator must agree. */
static void
assert_legal_actions(const FanqiPosition *position, const char *list)
{
  g_auto(GStrv) expected = g_strsplit(g_str_equal(list, "-") ? "" : list, " ", -1);
  g_autoptr(GPtrArray) generated = fanqi_position_get_actions(position);

  g_assert_cmpuint(generated->len, ==, g_strv_length(expected));
  for (guint i = 0; i < generated->len; i++) {
    g_autofree char *text = fanqi_action_to_string(generated->pdata[i]);

    g_assert_true(g_strv_contains((const char *const *)expected, text));
  }

  for (int code = 0; code < 4 * FANQI_N_POINTS * FANQI_N_POINTS; code++) {
    FanqiAction action = { code % 4, code / 4 % FANQI_N_POINTS, code / 4 / FANQI_N_POINTS };
    g_autofree char *text = fanqi_action_to_string(&action);

    if (action.kind <= FANQI_ACTION_FLIP && action.origin != action.target)
      continue;
    g_assert_cmpint(fanqi_position_check(position, &action) == FANQI_REFUSAL_NONE, ==,
                    g_strv_contains((const char *const *)expected, text));
  }
}

static void
test_vectors(void)
{
  static const char *const results[] = { "playing", "red", "black", "draw" };
  g_autofree char *contents = NULL;
  g_auto(GStrv) rows = NULL;

  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "positions.tsv", NULL),
                                    &contents, NULL, NULL));
  rows = g_strsplit(g_strchomp(contents), "\n", -1);
  g_assert_cmpuint(g_strv_length(rows), >, 300);

  for (char **row = rows + 1; *row; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
    FanqiPosition position = parse_position(fields[0]);
    g_autofree char *written = fanqi_position_to_string(&position);

    g_assert_cmpstr(written, ==, fields[0]);
    g_assert_cmpstr(results[fanqi_position_get_result(&position)], ==, fields[1]);
    g_assert_cmpuint(count_sequences(&position, 2), ==, g_ascii_strtoull(fields[2], NULL, 10));
    if (g_ascii_strtoull(fields[3], NULL, 10) < QUICK_PERFT || g_test_thorough())
      g_assert_cmpuint(count_sequences(&position, 3), ==, g_ascii_strtoull(fields[3], NULL, 10));
    assert_legal_actions(&position, fields[4]);
  }
}

static void
test_lines(void)
{
  int ends = 0;

  for (int point = 0; point < FANQI_N_POINTS; point++)
    ends += __builtin_popcount(fanqi_point_get_neighbors(point));
  g_assert_cmpint(ends / 2, ==, 56);
}

static void
test_bad_positions(void)
{
  static const char *const cases[][2] = {
    { "", "four fields" },
    { "...../...../...../...../Aa... - red 0 0", "four fields" },
    { "...../...../...../Aa... - red 0", "The board" },
    { "...../...../...../...../Aa..\xff - red 0", "The board" },
    { "...../...../...../...../Aa..? ? red 0", "The pool “?”" },
    { "...../...../...../...../Aa... - open:r 0", "The turn" },
    { "...../...../...../...../Aa... - red 21", "The quiet count “21”" },
    { "...../...../...../...../AaA.. - red 0", "“A” appears twice" },
    { "...../...../...../...../Aa?.. a red 0", "“a” appears twice" },
    { "...../...../...../...../Aa??. bb red 0", "“b” appears twice" },
    { "...../...../...../...../Aa?.. bc red 0", "2 in the pool, 1 on the board" },
    { "...../...../..?../...../Aa... b red 0", "in the camp c3" },
    { "...../...../...../...../Aa... - open:rb 0", "cannot be open" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    FanqiPosition position;

    g_assert_false(fanqi_position_parse(cases[i][0], &position, &error));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void
test_refusals(void)
{
  static const struct {
    const char *position;
    const char *action;
    FanqiRefusal refusal;
  } cases[] = {
    { "....?/...../...../...../Ca... b open:rb 0", "a1-a2", FANQI_REFUSAL_COLORS_OPEN },
    { "....?/...../...../.i.../Ca... b red 0", "b1-c1", FANQI_REFUSAL_NOT_YOURS },
    { "....?/...../...../.i.../Ca... b red 0", "a1-a3", FANQI_REFUSAL_TOO_FAR },
    { "....?/...../...../.i.../Ca... b red 0", "a1xb2", FANQI_REFUSAL_IN_CAMP },
    { "....?/...../...../.i.../Ca... b red 0", "a1xb1", FANQI_REFUSAL_STRONGER },
    { "....?/...../...../.i.../Ca... b red 0", "a1-b1", FANQI_REFUSAL_OCCUPIED },
    { "....?/...../...../.i.../Ca... b red 0", "a1xa2", FANQI_REFUSAL_NO_ENEMY },
    { "....?/...../...../.i.../Ca... b red 0", "e5-e4", FANQI_REFUSAL_NO_PIECE },
    { "....?/...../...../.i.../Ca... b red 0", "a1", FANQI_REFUSAL_NOT_FACE_DOWN },
    { "....?/...../...../.i.../Ca... b red 0", "pass", FANQI_REFUSAL_MUST_ACT },
    { "....?/...../...../.i.../Ca... b red 20", "a1-a2", FANQI_REFUSAL_ONLY_FLIPS },
    { "...../...../...../.i.../Ca... - red 20", "a1-a2", FANQI_REFUSAL_GAME_OVER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiPosition position = parse_position(cases[i].position);
    FanqiAction action = parse_action(cases[i].action);

    g_assert_cmpint(fanqi_position_check(&position, &action), ==, cases[i].refusal);
  }
}

static void
test_turns(void)
{
  static const char *const cases[][4] = {
    /* The second flip of a colour in a row takes it; another colour starts again. */
    { "...??/...../...../...../Ca... Bb open:rb 0", "e5", "B",
      "...?B/...../...../...../Ca... b black 0" },
    { "...??/...../...../...../Ca... Bb open:r- 0", "e5", "b",
      "...?b/...../...../...../Ca... B open:-b 0" },
    /* The last piece decides. */
    { "....?/...../...../...../Ca... b open:rb 0", "e5", "b",
      "....b/...../...../...../Ca... - red 0" },
    /* A turn lost on time keeps both players' last flips, and the count stops at 20. */
    { "....?/...../...../...../Ca... b open:rb 20", "pass", ".",
      "....?/...../...../...../Ca... b open:br 20" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiPosition position = parse_position(cases[i][0]);
    FanqiAction action = parse_action(cases[i][1]);
    g_autofree char *after = NULL;

    fanqi_position_play(&position, &action, (FanqiPiece)fanqi_piece_from_char(cases[i][2][0]));
    after = fanqi_position_to_string(&position);
    g_assert_cmpstr(after, ==, cases[i][3]);
  }
}

static void
log_played(GString *log, const FanqiPosition *before, const FanqiAction *action)
{
  g_autofree char *text = fanqi_action_to_string(action);

  g_string_append_printf(log, "%s/%d ", text, fanqi_position_get_pool_size(before));
}

static void
log_number(GString *log, int number)
{
  g_string_append_printf(log, "%d ", number);
}

static void
test_board_signals(void)
{
  g_autoptr(FanqiBoard) board = fanqi_board_new();
  g_autoptr(GString) log = g_string_new(NULL);
  FanqiPosition position = parse_position("...../...../...../...../C?... c open:rb 0");
  FanqiAction flip = parse_action("b1");
  FanqiAction trade = parse_action("a1xb1");

  g_signal_connect_swapped(board, "played", G_CALLBACK(log_played), log);
  g_signal_connect_swapped(board, "colors-decided", G_CALLBACK(log_number), log);
  g_signal_connect_swapped(board, "ended", G_CALLBACK(log_number), log);

  fanqi_board_reset(board, &position, NULL);
  g_assert_null(fanqi_board_get_last_action(board));
  fanqi_board_play(board, &flip, fanqi_piece_make(FANQI_COLOR_BLACK, 3));
  fanqi_board_play(board, &trade, FANQI_EMPTY);

  g_assert_cmpstr(log->str, ==, "b1/1 2 a1xb1/0 3 ");
  g_assert_true(fanqi_action_equal(fanqi_board_get_last_action(board), &trade));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/position/vectors", test_vectors);
  g_test_add_func("/position/lines", test_lines);
  g_test_add_func("/position/bad-positions", test_bad_positions);
  g_test_add_func("/position/refusals", test_refusals);
  g_test_add_func("/position/turns", test_turns);
  g_test_add_func("/board/signals", test_board_signals);
  return g_test_run();
}
