/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "choices.h"

#include <string.h>

static gboolean
ever_plays(const char *name, const char *position, const char *action)
{
  return get_share(name, position, action) > 0;
}

static void
test_novice_misses_threats(void)
{
  g_assert_true(ever_plays("novice", "....I/...../...../...../aB..b - red 0", "e5-d5"));
}

static void
test_novice_does_nothing_absurd(void)
{
  /* It keeps its bomb for better than a 9, finishes a won game, and does not end a lost one. */
  g_assert_false(ever_plays("novice", "e.f.g/...../....h/...../Ji..B - red 0", "a1xb1"));
  assert_choices("novice", "....I/...../...../...../Bc... - red 0", "a1xb1");
  g_assert_false(ever_plays("novice", "....i/...../...../...../Bb... - red 0", "a1xb1"));
}

static void
test_casual_sees_one_threat(void)
{
  g_autofree char *choices = list_choices("casual", "....I/...../...../...../aB..b - red 0");

  g_assert_nonnull(strstr(choices, "b1-b2"));
  g_assert_null(strstr(choices, "e5-"));
}

static void
test_casual_does_not_weigh_two_threats(void)
{
  const char *position = "bI..c/...../...../...../aB..d - red 0";

  g_assert_true(ever_plays("casual", position, "b1-b2"));
  g_assert_true(ever_plays("casual", position, "b5-b4"));
}

static void
test_casual_takes_the_better_piece(void)
{
  assert_choices("casual", "I...a/...../...../i..../Bc... - red 0", "a1xb1");
}

void
add_beginner_tests(void)
{
  g_test_add_func("/novice/misses-threats", test_novice_misses_threats);
  g_test_add_func("/novice/does-nothing-absurd", test_novice_does_nothing_absurd);
  g_test_add_func("/casual/sees-one-threat", test_casual_sees_one_threat);
  g_test_add_func("/casual/does-not-weigh-two-threats", test_casual_does_not_weigh_two_threats);
  g_test_add_func("/casual/takes-the-better-piece", test_casual_takes_the_better_piece);
}
