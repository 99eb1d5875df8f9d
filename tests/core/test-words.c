/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-text.h"
#include "fanqi-words.h"

static void
assert_told(const char *position, const char *notation, const char *expected)
{
  g_autoptr(FanqiState) state = fanqi_state_parse(position, NULL);
  g_autofree char *words = NULL;
  FanqiAction action;

  g_assert_true(
      fanqi_variant_parse_action(fanqi_state_get_variant(state), notation, &action, NULL));
  words = fanqi_words_action(state, &action, FANQI_FACE_DOWN);
  g_assert_cmpstr(words, ==, expected);
}

static void
test_actions(void)
{
  const char *pocket = "...../...../...../j..../Ai... - red 0";

  assert_told(pocket, "a1xb1", "Red 1 on a1 takes Black 9 on b1");
  assert_told(pocket, "a1xa2", "Red 1 on a1 and Black bomb blow up on a2");
  assert_told("banqi ......../......../......../C?k..... p red 0", "a1xc1",
              "Red cannon on a1 takes Black king on c1");
  assert_told("banqi ......../......../......../C?k..... p red 0", "b1", "Flip b1");

  fanqi_words_use_ranks(TRUE);
  assert_told(pocket, "a1xb1", "Red marshal on a1 takes Black engineer on b1");
  fanqi_words_use_ranks(FALSE);
}

static void
test_every_refusal_has_its_own_words(void)
{
  g_autoptr(GEnumClass) refusals = g_type_class_ref(FANQI_TYPE_REFUSAL);

  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (int refusal = FANQI_REFUSAL_NONE + 1; refusal <= refusals->maximum; refusal++)
      g_assert_true(
          g_hash_table_add(seen, (char *)fanqi_words_refusal(fanqi_variant_get_nth(i), refusal)));
  }
}

static void
test_cleaning(void)
{
  g_autofree char *cleaned = fanqi_text_clean(" a\n\033[2J\xff翻\xe2\x80\xaeZ\r", FANQI_TEXT_NAME);
  g_autofree char *cut = fanqi_text_clean("翻棋翻棋", 3);

  g_assert_cmpstr(cleaned, ==, "a  [2J\uFFFD翻 Z");
  g_assert_cmpstr(cut, ==, "翻棋翻…");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/words/actions", test_actions);
  g_test_add_func("/words/refusals", test_every_refusal_has_its_own_words);
  g_test_add_func("/text/cleaning", test_cleaning);
  return g_test_run();
}
