/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "choices.h"

#define N_GAMES 12

/* Whole games, in which every action is checked to be legal. */
static void
test_order(gconstpointer variant)
{
  static const char *const pairs[][2] = {
    { "casual", "novice" },
    { "floyd", "casual" },
    { "sparring:1100", "sparring:500" },
  };
  g_autoptr(FanqiState) start = fanqi_state_new(variant);
  g_autofree char *position = fanqi_state_to_string(start);

  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_assert_cmpint(opponent_get_rating(pairs[i][0], variant), >,
                    opponent_get_rating(pairs[i][1], variant));
    g_assert_cmpfloat(get_score(pairs[i][0], pairs[i][1], position, N_GAMES), >=, 0.62);
  }
  g_assert_cmpint(opponent_get_rating("floyd", variant), ==, 1500);
}

/* How the last of ten seeded games against itself ended in release 1.0. One different choice
 * anywhere would change every later flip. */
static void
test_pocket_is_unchanged(void)
{
  static const char *const endings[][2] = {
    { "novice", "...../I..B./...../...a./..... - black 20" },
    { "casual", "...../...../...../...I./..... - black 0" },
    { "floyd", "...../.F.B./...../eH.E./d...b - black 20" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *ending = NULL;

    for (int game = 0; game < 10; game++) {
      g_autoptr(FanqiState) state = fanqi_state_new(fanqi_variant_get_default());

      while (fanqi_state_get_result(state) == FANQI_RESULT_PLAYING)
        opponent_play(endings[i][0], &state, random);
      g_free(ending);
      ending = fanqi_state_to_string(state);
    }
    g_assert_cmpstr(ending, ==, endings[i][1]);
  }
}

int
main(int argc, char **argv)
{
  const FanqiVariant *variant;

  g_test_init(&argc, &argv, NULL);
  add_beginner_tests();
  add_floyd_tests();
  add_sparring_tests();
  g_test_add_func("/pocket-is-unchanged", test_pocket_is_unchanged);
  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    g_autofree char *path = g_strconcat("/order/", fanqi_variant_get_id(variant), NULL);

    g_test_add_data_func(path, variant, test_order);
  }
  return g_test_run();
}
