/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "opponent.h"

#include <string.h>

static gboolean
ever_plays(const char *id, const char *position, const char *action)
{
  g_autofree char *choices = opponent_list_choices(id, position);

  return strstr(choices, action) != NULL;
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
  g_autofree char *choices =
      opponent_list_choices("casual", "....I/...../...../...../aB..b - red 0");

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

/* The points of @stronger in seeded games, in which every action is checked to be legal. */
static double
play_games(const char *stronger, const char *weaker, int games)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  double points = 0;

  for (int game = 0; game < games; game++) {
    gboolean stronger_acts = game % 2;
    FanqiPosition position;
    FanqiResult result;

    fanqi_position_init(&position);
    while ((result = fanqi_position_get_result(&position)) == FANQI_RESULT_PLAYING) {
      opponent_play(stronger_acts ? stronger : weaker, &position, random);
      stronger_acts = !stronger_acts;
    }
    if (result == FANQI_RESULT_DRAW)
      points += 0.5;
    else if (stronger_acts == ((result == FANQI_RESULT_RED) ==
                               (fanqi_position_get_turn(&position) == FANQI_COLOR_RED)))
      points += 1;
  }
  return points;
}

static void
test_order(void)
{
  g_assert_cmpfloat(play_games("casual", "novice", 100), >=, 70);
  g_assert_cmpfloat(play_games("floyd", "casual", 100), >=, 70);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/novice/misses-threats", test_novice_misses_threats);
  g_test_add_func("/novice/does-nothing-absurd", test_novice_does_nothing_absurd);
  g_test_add_func("/casual/sees-one-threat", test_casual_sees_one_threat);
  g_test_add_func("/casual/does-not-weigh-two-threats", test_casual_does_not_weigh_two_threats);
  g_test_add_func("/casual/takes-the-better-piece", test_casual_takes_the_better_piece);
  g_test_add_func("/beginners/order", test_order);
  return g_test_run();
}
