/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "choices.h"

#define N_GAMES 20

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

int
main(int argc, char **argv)
{
  const FanqiVariant *variant;

  g_test_init(&argc, &argv, NULL);
  add_beginner_tests();
  add_floyd_tests();
  add_sparring_tests();
  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    g_autofree char *path = g_strconcat("/order/", fanqi_variant_get_id(variant), NULL);

    g_test_add_data_func(path, variant, test_order);
  }
  return g_test_run();
}
