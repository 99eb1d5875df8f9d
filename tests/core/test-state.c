/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

/* Perft 3 is checked up to this count, and everywhere in a thorough run. */
#define QUICK_PERFT 200000

static guint64
perft(FanqiState *state, int depth)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  guint64 total = 0;

  for (int i = 0; i < n_actions; i++) {
    gboolean flip = fanqi_state_reveals(state, &actions[i]);
    int n_outcomes = flip ? fanqi_state_get_pool_size(state) : 1;

    for (int outcome = 0, twins = 0; depth > 1 && outcome < n_outcomes; outcome += twins) {
      FanqiPiece piece = flip ? fanqi_state_get_pool_piece(state, outcome) : FANQI_EMPTY;
      g_autoptr(FanqiState) next = fanqi_state_play(state, &actions[i], piece);

      twins = flip ? fanqi_state_count_in_pool(state, piece) : 1;
      total += twins * perft(next, depth - 1);
    }
    total += depth == 1 ? n_outcomes : 0;
  }
  return total;
}

/* Tries every action that can be written, so the check and the generator must agree. */
static void
assert_only_these_pass(FanqiState *state, const FanqiAction *actions, int n_actions)
{
  int n_points = fanqi_variant_get_n_points(fanqi_state_get_variant(state));
  int n_legal = fanqi_state_check(state, &(FanqiAction){ FANQI_ACTION_PASS }) == FANQI_REFUSAL_NONE;

  n_legal += fanqi_state_check(state, &(FanqiAction){ FANQI_ACTION_DONE }) == FANQI_REFUSAL_NONE;
  for (int i = 0; i < n_actions; i++)
    g_assert_cmpint(fanqi_state_check(state, &actions[i]), ==, FANQI_REFUSAL_NONE);
  for (int kind = FANQI_ACTION_FLIP; kind <= FANQI_ACTION_ATTACK; kind++) {
    for (int pair = 0; pair < n_points * n_points; pair++) {
      FanqiAction action = { kind, pair / n_points, pair % n_points };

      n_legal += fanqi_state_check(state, &action) == FANQI_REFUSAL_NONE;
    }
  }
  g_assert_cmpint(n_legal, ==, n_actions);
}

static void
assert_vector(char **fields)
{
  static const char *const results[] = { "playing", "red", "black", "draw" };
  g_autoptr(FanqiState) state = parse(fields[0]);
  g_autofree char *written = fanqi_state_to_string_with_steps(state);
  g_auto(GStrv) expected = g_strsplit(g_str_equal(fields[4], "-") ? "" : fields[4], " ", -1);
  guint64 perft_3 = g_ascii_strtoull(fields[3], NULL, 10);
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  g_autoptr(GString) canonical = g_string_new(fields[0]);

  /* One row has its pool out of order. */
  g_string_replace(canonical, " Ppg ", " Pgp ", 1);
  g_assert_cmpstr(written, ==, canonical->str);
  g_assert_cmpstr(results[fanqi_state_get_result(state)], ==, fields[1]);
  g_assert_cmpint(n_actions, ==, g_strv_length(expected));
  for (int i = 0; i < n_actions; i++) {
    g_autofree char *text = fanqi_variant_write_action(fanqi_state_get_variant(state), &actions[i]);

    g_assert_true(g_strv_contains((const char *const *)expected, text));
  }
  assert_only_these_pass(state, actions, n_actions);

  g_assert_cmpuint(perft(state, 2), ==, g_ascii_strtoull(fields[2], NULL, 10));
  if (perft_3 < QUICK_PERFT || g_test_thorough())
    g_assert_cmpuint(perft(state, 3), ==, perft_3);
}

static void
test_vectors(gconstpointer name)
{
  g_autofree char *contents = NULL;
  g_auto(GStrv) rows = NULL;

  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", name, NULL), &contents,
                                    NULL, NULL));
  rows = g_strsplit(g_strchomp(contents), "\n", -1);
  g_assert_cmpuint(g_strv_length(rows), >, 100);

  for (char **row = rows; *row; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);

    if (strchr(fields[0], '/'))
      assert_vector(fields);
  }
}

static void
assert_path_is_open(FanqiState *state, const FanqiReport *report)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int points[FANQI_MAX_POINTS];
  int length = fanqi_state_fill_path(state, &report->action, points);

  g_assert_cmpint(points[0], ==, report->action.origin);
  g_assert_cmpint(points[length - 1], ==, report->action.target);
  if (report->screen >= 0)
    g_assert_cmpint(fanqi_state_get_piece(state, report->screen), !=, FANQI_EMPTY);
  if (report->screen >= 0 ||
      fanqi_variant_has_option(variant, FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL)) {
    g_assert_cmpint(length, ==, 2);
    return;
  }
  for (int i = 1; i < length; i++) {
    guint64 links = length > 2 ? fanqi_variant_get_rail_neighbors(variant, points[i])
                               : fanqi_variant_get_neighbors(variant, points[i]);

    g_assert_true(links >> points[i - 1] & 1);
    g_assert_true(i == length - 1 || fanqi_state_get_piece(state, points[i]) == FANQI_EMPTY);
  }
}

static void
assert_report_is_true(FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  gboolean attacker_falls = report->clash == FANQI_CLASH_TRADE ||
                            report->clash == FANQI_CLASH_BOMB || report->miss == FANQI_MISS_FATAL;
  gboolean was_open = fanqi_state_get_turn(before) == FANQI_COLOR_NONE;

  for (FanqiPiece piece = 1; piece < FANQI_N_PIECE_VALUES; piece++) {
    int lost = (piece == report->victim) + (attacker_falls && piece == report->piece);

    g_assert_cmpint(fanqi_state_count_living(after, piece), ==,
                    fanqi_state_count_living(before, piece) - lost);
    g_assert_cmpint(fanqi_state_count_in_pool(after, piece), ==,
                    fanqi_state_count_in_pool(before, piece) - (piece == report->revealed));
  }
  g_assert_cmpint(report->decided_colors, ==,
                  was_open && fanqi_state_get_turn(after) != FANQI_COLOR_NONE);
  g_assert_cmpint(report->revealed != FANQI_EMPTY, ==,
                  fanqi_state_reveals(before, &report->action));
  g_assert_cmpint(report->link > 0, ==, fanqi_state_is_mid_turn(before));
  if (!was_open)
    g_assert_cmpint(fanqi_state_is_mid_turn(after), ==,
                    fanqi_state_get_turn(after) == fanqi_state_get_turn(before));

  if (report->action.kind == FANQI_ACTION_ATTACK && report->revealed)
    g_assert_true(
        fanqi_state_get_blind_reach(before, report->action.origin) >> report->action.target & 1);
  else if (report->action.kind == FANQI_ACTION_ATTACK)
    g_assert_true(
        fanqi_state_get_attackers(before, report->action.target) >> report->action.origin & 1);
  if (report->action.kind == FANQI_ACTION_STEP || report->action.kind == FANQI_ACTION_ATTACK)
    assert_path_is_open(before, report);
}

static void
assert_survives_notation(FanqiState *state)
{
  g_autofree char *text = fanqi_state_to_string_with_steps(state);
  g_autoptr(FanqiState) read = parse(text);

  g_assert_true(fanqi_state_equal(read, state));
  g_assert_cmpint(fanqi_state_get_cause(read), ==, fanqi_state_get_cause(state));
  g_assert_cmpint(fanqi_state_count_occurrences(read), ==, fanqi_state_count_occurrences(state));
}

static const FanqiVariant *
draw_options(const FanqiVariant *variant, GRand *random)
{
  for (int i = 0; i < FANQI_N_OPTIONS; i++) {
    if (!(fanqi_variant_get_allowed_options(variant) & 1 << i) || g_rand_boolean(random))
      continue;
    if (1 << i == FANQI_OPTION_QUIET)
      variant = fanqi_variant_with_quiet_limit(
          variant, g_rand_int_range(random, FANQI_MIN_QUIET_LIMIT, FANQI_MAX_QUIET_LIMIT + 1));
    else
      variant = fanqi_variant_with_option(variant, 1 << i, TRUE);
  }
  return variant;
}

/* Twenty games under the standard rules, and twenty under random options. */
static void
test_random_games(gconstpointer id)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int game = 0; game < 40; game++) {
    const FanqiVariant *standard = fanqi_variant_find(id);
    g_autoptr(FanqiState) state =
        fanqi_state_new(game < 20 ? standard : draw_options(standard, random));
    FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
    int n_actions;

    while ((n_actions = fanqi_state_fill_actions(state, actions)) > 0) {
      g_autoptr(FanqiState) before = state;
      const FanqiAction *action = &actions[g_rand_int_range(random, 0, n_actions)];
      FanqiPiece piece = FANQI_EMPTY;

      if (fanqi_state_reveals(before, action))
        piece = fanqi_state_get_pool_piece(
            before, g_rand_int_range(random, 0, fanqi_state_get_pool_size(before)));
      state = fanqi_state_play(before, action, piece);
      assert_report_is_true(before, state);
      assert_survives_notation(state);
      if (g_rand_int_range(random, 0, 20) == 0)
        assert_only_these_pass(before, actions, n_actions);
    }
    g_assert_cmpint(fanqi_state_get_result(state), !=, FANQI_RESULT_PLAYING);
  }
}

static void
test_bad_positions(void)
{
  static const char *const cases[][2] = {
    { "", "four fields" },
    { "...../...../...../...../Aa... - red 0 0", "“0” is not an action" },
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
    { "banqi", "four fields" },
    { "chess ...../...../...../...../Aa... - red 0", "The game “chess”" },
    { "banqi ...../...../...../...../Kk... - red 0", "8 × 4" },
    { BANQI("Ka......", "- red 0"), "KGMRNCP" },
    { BANQI("Kk?.....", "A red 0"), "The pool “A”" },
    { BANQI("Kk......", "- red 61"), "0 to 60" },
    { BANQI("KkGG?...", "G red 0"), "“G” appears too often: a colour has only 2" },
    { BANQI("Kk?.....", "G open:-- 0"), "after the first flip" },
    { BANQI("........", "- red 0"), "The board is empty" },
    { BANQI("K......k", "- red 0 a1-a3"), "“a1-a3” is not one" },
    { BANQI("Kk......", "- red 0 a1xb1"), "“a1xb1” is not one" },
    { BANQI("K......k", "- red 0 a1-a5"), "“a1-a5” is not an action" },
    { JUNQI("...../.K.../...../...../...../Aa...", "- red 0"), "in the camp b5" },
    { "junqi " EMPTY_ROWS_4 EMPTY_ROWS_4 "...../...../...../Aa... - red 0", "Both flags" },
    { "banqi+flying ......../......../......../Kk...... - red 0", "no rule option “flying”" },
    { BANQI("Kg......", "- red:a1 0"), "needs the option “chain”" },
    { HOUSE("chain", "Kg......", "- red:a9 0"), "The turn “red:a9”" },
    { HOUSE("chain", "Kg......", "- red:b1 0"), "A chain on b1" },
    { HOUSE("chain", "Kg......", "- red:a1 1"), "A chain on a1" },
    { HOUSE("chain", "Kp......", "- red:a1 0"), "A chain on a1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(fanqi_state_parse(cases[i][0], &error));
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
    { BANQI("Cp......", "- red 0"), "a1xb1", FANQI_REFUSAL_NEEDS_SCREEN },
    { BANQI("Cppk....", "- red 0"), "a1xd1", FANQI_REFUSAL_NEEDS_SCREEN },
    { BANQI("Kp......", "- red 0"), "a1xb1", FANQI_REFUSAL_KING_AND_PAWN },
    { BANQI("Pc......", "- red 0"), "a1xb1", FANQI_REFUSAL_STRONGER },
    { BANQI("Pc......", "- red 0"), "a1-b2", FANQI_REFUSAL_TOO_FAR },
    { BANQI("Pc......", "- red 0"), "pass", FANQI_REFUSAL_MUST_ACT },
    { JUNQI("A.b../...../...../...../...../K....", "- red 0"), "a1-b1", FANQI_REFUSAL_IMMOBILE },
    { JUNQI("A.b../...../...../...../...../K....", "- red 0"), "a6-b7", FANQI_REFUSAL_CORNER },
    { JUNQI("A.b../...../...../...../...../K....", "- red 0"), "a6-e6", FANQI_REFUSAL_BLOCKED },
    { JUNQI("A.b../...../...../...../...../K....", "- red 0"), "a6-c4", FANQI_REFUSAL_TOO_FAR },
    { JUNQI("Ak.../...../...../...../...../B....", "- red 0"), "a6xb6", FANQI_REFUSAL_MINE },
    { JUNQI("Bk.../...../...../...../...../A....", "- red 0"), "a6xb6", FANQI_REFUSAL_NONE },
    { "junqi LAl.k/" EMPTY_ROWS_4 EMPTY_ROWS_4 "...../...../a.... - red 0", "b12xc12",
      FANQI_REFUSAL_FLAG_GUARDED },
    { BANQI("K?.....k", "p red 0"), "a1xb1", FANQI_REFUSAL_NO_ENEMY },
    { HOUSE("chain", "Kg.Gp..?", "p red:a1 0"), "d1xe1", FANQI_REFUSAL_IN_CHAIN },
    { HOUSE("chain", "Kg.Gp..?", "p red:a1 0"), "a1-a2", FANQI_REFUSAL_IN_CHAIN },
    { HOUSE("chain", "Kg.Gp..?", "p red:a1 0"), "h1", FANQI_REFUSAL_IN_CHAIN },
    { HOUSE("chain", "Kg.Gp..?", "p red 0"), "done", FANQI_REFUSAL_NO_CHAIN },
    { HOUSE("blind", "C?.....k", "p red 0"), "a1xb1", FANQI_REFUSAL_NEEDS_SCREEN },
    { HOUSE("charge", "R.P.k...", "- red 0"), "a1xe1", FANQI_REFUSAL_BLOCKED },
    { HOUSE("charge", "Rk......", "- red 0"), "a1xb1", FANQI_REFUSAL_STRONGER },
    { HOUSE("charge", "R......k", "- red 0"), "a1-c1", FANQI_REFUSAL_TOO_FAR },
    { HOUSE("diagonal", "Np......", "- red 0"), "a1xb1", FANQI_REFUSAL_NOT_DIAGONAL },
    { "banqi+nochase ......../......../.G....../.p...... - black 0 b1-c1 b2-c2 c1-b1", "c2-b2",
      FANQI_REFUSAL_CHASE },
    { "junqi+weakflag LAl../" EMPTY_ROWS_4 EMPTY_ROWS_4 "...../...../a...B - red 0", "b12xc12",
      FANQI_REFUSAL_FLAG_TAKER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse(cases[i].position);
    FanqiAction action = parse_action(state, cases[i].action);

    g_assert_cmpint(fanqi_state_check(state, &action), ==, cases[i].refusal);
  }
}

static void
test_causes(void)
{
  static const struct {
    const char *position;
    FanqiCause cause;
  } cases[] = {
    { BANQI("K.......", "- black 0"), FANQI_CAUSE_WIPE_OUT },
    { BANQI("K......k", "- black 60"), FANQI_CAUSE_QUIET },
    { BANQI("K......k", "- red 0 a1-a2 h1-h2 a2-a1 h2-h1 a1-a2 h1-h2 a2-a1 h2-h1"),
      FANQI_CAUSE_REPETITION },
    { JUNQI("A..../...../...../...../...../.....", "- black 60"), FANQI_CAUSE_NO_ACTION },
    { "junqi L..../" EMPTY_ROWS_4 EMPTY_ROWS_4 "...../...../a.... - red 0", FANQI_CAUSE_FLAG },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse(cases[i].position);

    g_assert_cmpint(fanqi_state_get_cause(state), ==, cases[i].cause);
  }
}

static void
log_turn(GString *log, FanqiState *before, FanqiState *after)
{
  g_string_append_printf(log, "screen %d, ", fanqi_state_get_report(after)->screen);
}

static void
log_notification(GString *log)
{
  g_string_append(log, "state, ");
}

static void
test_board(void)
{
  g_autoptr(FanqiBoard) board = fanqi_board_new();
  g_autoptr(FanqiState) state = parse(BANQI("C.p...k.", "- red 0"));
  g_autoptr(GString) log = g_string_new(NULL);
  FanqiAction jump = parse_action(state, "a1xg1");

  g_signal_connect_swapped(board, "turned", G_CALLBACK(log_turn), log);
  g_signal_connect_swapped(board, "notify::state", G_CALLBACK(log_notification), log);

  fanqi_board_set_state(board, state);
  fanqi_board_set_state(board, state);
  fanqi_board_play(board, &jump, FANQI_EMPTY);

  g_assert_cmpstr(log->str, ==, "state, screen 2, state, ");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/state/vectors/pocket", "positions.tsv", test_vectors);
  g_test_add_data_func("/state/vectors/banqi", "banqi.tsv", test_vectors);
  g_test_add_data_func("/state/vectors/junqi", "junqi.tsv", test_vectors);
  g_test_add_data_func("/state/vectors/house-rules", "house-rules.tsv", test_vectors);
  g_test_add_data_func("/state/random-games/pocket", "pocket", test_random_games);
  g_test_add_data_func("/state/random-games/banqi", "banqi", test_random_games);
  g_test_add_data_func("/state/random-games/junqi", "junqi", test_random_games);
  g_test_add_func("/state/bad-positions", test_bad_positions);
  g_test_add_func("/state/refusals", test_refusals);
  g_test_add_func("/state/causes", test_causes);
  g_test_add_func("/state/board", test_board);
  return g_test_run();
}
