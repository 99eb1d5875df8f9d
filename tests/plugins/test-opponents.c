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

/* Each of them plays whole games under random options, and every action is checked to be legal. */
static void
test_any_options(void)
{
  static const char *const names[] = { "novice",       "casual",        "floyd",
                                       "sparring:700", "sparring:1900", "club" };
  g_autoptr(GRand) random = g_rand_new_with_seed(21);

  for (int game = 0; game < 24; game++) {
    const FanqiVariant *variant =
        fanqi_variant_get_nth(game % 4 ? FANQI_GAME_BANQI : FANQI_GAME_JUNQI);
    g_autoptr(FanqiState) start = NULL;

    variant = fanqi_variant_with_quiet_limit(variant, g_rand_int_range(random, 20, 80));
    for (FanqiOption option = 1; option < FANQI_OPTION_QUIET; option <<= 1)
      if (fanqi_variant_get_allowed_options(variant) & option)
        variant = fanqi_variant_with_option(variant, option, g_rand_boolean(random));
    start = fanqi_state_new(variant);
    opponent_play_out(names[game % 6], names[g_rand_int_range(random, 0, 6)], start, random);
  }
}

/* A position, and every action that Classic and the opponents above it may choose in it. */
static void
test_house_rules(gconstpointer name)
{
  static const char *const cases[][2] = {
    /* The smaller piece leads on to two more. */
    { "banqi+chain k......g/......../r......./Gpmm...K - red 0", "a1xb1" },
    /* The next link would end beside the king. */
    { "banqi+chain ..g....M/......../.......R/Gpk..... - red:a1 0", "done" },
    /* Whatever turns up is prey. */
    { "banqi+blind r......k/......../......../G?..R..K g red 0", "a1xb1" },
    { "banqi+charge .......g/P......./......../R...k... - red 0", "a1xe1" },
    { "banqi+diagonal .......g/......../.k....../N......P - red 0", "a1xb2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("%s", cases[i][0]);
    assert_choices(name, cases[i][0], cases[i][1]);
  }
  g_assert_cmpfloat(
      get_share(name, "banqi+blind+fatal .......g/......../.......G/R?...... k red 0", "a1xb1"), ==,
      0);
}

int
main(int argc, char **argv)
{
  const FanqiVariant *variant;

  g_test_init(&argc, &argv, NULL);
  add_beginner_tests();
  add_floyd_tests();
  add_sparring_tests();
  g_test_add_func("/any-options", test_any_options);
  g_test_add_data_func("/house-rules/floyd", "floyd", test_house_rules);
  g_test_add_data_func("/house-rules/expert", "expert", test_house_rules);

  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    g_autofree char *path = g_strconcat("/order/", fanqi_variant_get_id(variant), NULL);

    g_test_add_data_func(path, variant, test_order);
  }
  return g_test_run();
}
