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
  g_test_add_func("/pocket/turns", test_turns);
  return g_test_run();
}
