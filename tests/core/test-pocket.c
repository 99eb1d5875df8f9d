/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that only the pocket game has. */

#include "support.h"

static void
test_lines(void)
{
  const FanqiVariant *pocket = fanqi_variant_get_default();
  int ends = 0;

  for (int point = 0; point < fanqi_variant_get_n_points(pocket); point++)
    ends += __builtin_popcountll(fanqi_variant_get_neighbors(pocket, point));
  g_assert_cmpint(ends / 2, ==, 56);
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
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse(cases[i].position);
    FanqiAction action = parse_action(state, cases[i].action);

    g_assert_cmpint(fanqi_state_check(state, &action), ==, cases[i].refusal);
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
    g_autoptr(FanqiState) state = parse(cases[i][0]);
    g_autoptr(FanqiState) next = play(state, cases[i][1], cases[i][2][0]);
    g_autofree char *after = fanqi_state_to_string(next);

    g_assert_cmpstr(after, ==, cases[i][3]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pocket/lines", test_lines);
  g_test_add_func("/pocket/bad-positions", test_bad_positions);
  g_test_add_func("/pocket/refusals", test_refusals);
  g_test_add_func("/pocket/turns", test_turns);
  return g_test_run();
}
