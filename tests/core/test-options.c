/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets of rules as values, and what the house rules report and say. */

#include "fanqi-rule-words.h"
#include "support.h"

static void
test_text(void)
{
  static const char *const cases[][2] = {
    { "Banqi+QUIET40+blind+chain", "banqi+chain+blind+quiet40" },
    { "banqi + chain + chain", "banqi+chain" },
    { "junqi+quiet60", "junqi" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const FanqiVariant *variant = fanqi_variant_parse(cases[i][0], NULL);

    g_assert_cmpstr(fanqi_variant_get_id(variant), ==, cases[i][1]);
    g_assert_true(variant == fanqi_variant_find(cases[i][1]));
  }
}

static void
test_bad_text(void)
{
  static const struct {
    const char *text;
    const char *cause;
    FanqiError code;
  } cases[] = {
    { "", "The game “”", FANQI_ERROR_UNKNOWN_RULES },
    { "banqi+", "option “”", FANQI_ERROR_UNKNOWN_RULES },
    { "banqi+flying", "option “flying”", FANQI_ERROR_UNKNOWN_RULES },
    { "banqi+chain2", "option “chain2”", FANQI_ERROR_UNKNOWN_RULES },
    { "junqi+chain", "“chain” is not an option of junqi", FANQI_ERROR_IMPOSSIBLE },
    { "pocket+quiet40", "not an option of pocket", FANQI_ERROR_IMPOSSIBLE },
    { "banqi+fatal", "“fatal” needs “blind”", FANQI_ERROR_IMPOSSIBLE },
    { "junqi+engineers+weakflag", "“weakflag” and “engineers”", FANQI_ERROR_IMPOSSIBLE },
    { "banqi+quiet", "quiet20 to quiet180", FANQI_ERROR_IMPOSSIBLE },
    { "banqi+quiet19", "quiet20 to quiet180", FANQI_ERROR_IMPOSSIBLE },
    { "banqi+quiet181", "quiet20 to quiet180", FANQI_ERROR_IMPOSSIBLE },
    { "banqi+quiet40+quiet50", "one quiet limit", FANQI_ERROR_IMPOSSIBLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(fanqi_variant_parse(cases[i].text, &error));
    g_assert_error(error, FANQI_ERROR, (int)cases[i].code);
    g_assert_nonnull(strstr(error->message, cases[i].cause));
  }
}

static const char *
switch_option(const char *id, FanqiOption option, gboolean on)
{
  return fanqi_variant_get_id(fanqi_variant_with_option(fanqi_variant_find(id), option, on));
}

static void
test_switching(void)
{
  g_assert_cmpstr(switch_option("banqi", FANQI_OPTION_FATAL, TRUE), ==, "banqi+blind+fatal");
  g_assert_cmpstr(switch_option("banqi+blind+fatal+quiet40", FANQI_OPTION_BLIND, FALSE), ==,
                  "banqi+quiet40");
  g_assert_cmpstr(switch_option("junqi+weakflag", FANQI_OPTION_ENGINEERS, TRUE), ==,
                  "junqi+engineers");
}

static void
test_names(void)
{
  g_autofree char *preset = fanqi_words_rules(fanqi_variant_find("banqi+chain+blind+nochase"));
  g_autofree char *custom = fanqi_words_rules(fanqi_variant_find("banqi+chain+quiet40"));
  const FanqiVariant *variant;

  for (int i = 0; (variant = fanqi_variant_get_preset(i)); i++) {
    g_assert_true(fanqi_variant_is_preset(variant));
    g_assert_nonnull(fanqi_words_preset(variant));
  }
  g_assert_cmpstr(preset, ==, "Banqi: Chain and Blind");
  g_assert_cmpstr(custom, ==, "Banqi: Chain captures, Draw after 40 turns");
}

static void
test_blind_attacks(void)
{
  static const struct {
    const char *position;
    char revealed;
    FanqiMiss miss;
    const char *after;
    const char *words;
  } cases[] = {
    { HOUSE("chain+blind", "R??...Pk", "gp red 0"), 'p', FANQI_MISS_NONE, "/.R?...Pk g red:b1 0",
      "blind and takes Black pawn" },
    { HOUSE("chain+blind", "R??...Pk", "gp red 0"), 'g', FANQI_MISS_TOO_STRONG,
      "/Rg?...Pk p black 0", "but cannot take Black guard" },
    { HOUSE("blind+fatal", "R??...Pk", "gp red 0"), 'g', FANQI_MISS_FATAL, "/.g?...Pk p black 0",
      "and is lost" },
    { HOUSE("blind+fatal", "R??...Pk", "Gp red 5"), 'G', FANQI_MISS_OWN_PIECE,
      "/RG?...Pk p black 0", "finds Red guard" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) before = parse(cases[i].position);
    g_autoptr(FanqiState) after = play(before, "a1xb1", cases[i].revealed);
    const FanqiReport *report = fanqi_state_get_report(after);
    g_autofree char *text = fanqi_state_to_string(after);
    g_autofree char *words = fanqi_words_action(before, &report->action, report->revealed);

    g_assert_cmpint(report->miss, ==, cases[i].miss);
    g_assert_true(g_str_has_suffix(text, cases[i].after));
    g_assert_nonnull(strstr(words, cases[i].words));
  }
}

static void
test_takers(void)
{
  static const char *const cases[][4] = {
    { "junqi", "AHIJ.", "A Red engineer or a bomb can", "Any piece" },
    { "junqi", "AH...", "no engineer left, Red 8 can be traded", "Any piece" },
    { "junqi+weakflag", "AC.J.", "Red 3 or a bomb", "Only Red 3" },
    { "junqi+weakflag", "...J.", "only with a bomb", "no piece left" },
    { "junqi+engineers", "A.I..", "Only a Red engineer", "Only Red engineer" },
    { "junqi+engineers", "AH...", "no piece left", "no piece left" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf(
        "%s L.akl/" EMPTY_ROWS_4 EMPTY_ROWS_4 "...../...../%s - red 0", cases[i][0], cases[i][1]);
    g_autoptr(FanqiState) state = parse(text);
    g_autofree char *mine = fanqi_words_mine_takers(state, FANQI_COLOR_RED);
    g_autofree char *flag = fanqi_words_flag_takers(state, FANQI_COLOR_RED);

    g_assert_nonnull(strstr(mine, cases[i][2]));
    g_assert_nonnull(strstr(flag, cases[i][3]));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/options/text", test_text);
  g_test_add_func("/options/bad-text", test_bad_text);
  g_test_add_func("/options/switching", test_switching);
  g_test_add_func("/options/names", test_names);
  g_test_add_func("/options/blind-attacks", test_blind_attacks);
  g_test_add_func("/options/takers", test_takers);
  return g_test_run();
}
