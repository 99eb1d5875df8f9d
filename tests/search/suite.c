/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "suite.h"

void
add_test_for_rules(const char *path, GTestDataFunc test)
{
  static const char *const all_rules[] = {
    "pocket",
    "banqi",
    "banqi+chain+blind+charge+diagonal+nochase",
    "banqi+chain+quiet20",
    "banqi+blind+fatal+repeats+quiet180",
    "junqi",
    "junqi+weakflag+nochase",
    "junqi+engineers+repeats+quiet40",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(all_rules); i++) {
    const FanqiVariant *variant = fanqi_variant_find(all_rules[i]);
    g_autofree char *name = g_strconcat(path, "/", all_rules[i], NULL);

    if (fanqi_variant_get_standard(variant) == STANDARD)
      g_test_add_data_func(name, variant, test);
  }
}

State
state_of(const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) parsed = fanqi_state_parse(text, &error);
  State state;

  g_assert_no_error(error);
  state_import(&state, parsed);
  return state;
}

gboolean
is_listed(const State *state, Move move, const char *list)
{
  FanqiAction action = move_to_action(move, state);
  g_autofree char *text = fanqi_variant_write_action(fanqi_variant_find(GAME_ID), &action);
  g_auto(GStrv) words = g_strsplit(list, " ", -1);

  return g_strv_contains((const char *const *)words, text);
}

/* The first argument is the path of the game's trainer. */
int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_state_tests();
  add_network_tests();
  add_search_tests();
  add_ending_tests();
  add_proof_tests();
  if (argc > 1)
    add_trainer_tests(argv[1]);
  return g_test_run();
}
