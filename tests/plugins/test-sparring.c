/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "choices.h"

/* Red 2 on b1 can step away from Black 1, and b2 is the camp. */
#define THREAT "....I/...../...../...../aB..b - red 0"

static void
test_misses_fewer_threats_as_it_rises(void)
{
  double before = 0;

  for (int rating = 500; rating <= 1300; rating += 400) {
    g_autofree char *name = g_strdup_printf("sparring:%d", rating);
    double escapes = get_share(name, THREAT, "b1-b2");

    g_assert_cmpfloat(escapes, >, before);
    g_assert_cmpfloat(escapes, <, 1);
    before = escapes;
  }
}

static void
test_is_sometimes_greedy(void)
{
  const char *defended = "b...A/...../...../a..../iC... - red 0";

  g_assert_cmpfloat(get_share("sparring:900", defended, "b1xa1"), >, 0.1);
  g_assert_cmpfloat(get_share("sparring:1500", defended, "b1xa1"), <, 0.02);
}

static void
test_does_nothing_absurd(void)
{
  const char *weakest = "sparring:500";

  /* It keeps its bomb for better than a 9, finishes a won game, and does not end a lost one. */
  g_assert_cmpfloat(get_share(weakest, "e.f.g/...../....h/...../Ji..B - red 0", "a1xb1"), ==, 0);
  assert_choices(weakest, "....I/...../...../...../Bc... - red 0", "a1xb1");
  g_assert_cmpfloat(get_share(weakest, "....i/...../...../...../Bb... - red 0", "a1xb1"), ==, 0);

  /* It does not walk its king up to a pawn, or watch its flag be taken. */
  g_assert_cmpfloat(
      get_share(weakest, "banqi kgg....N/......../......../K.p..... - red 0", "a1-b1"), ==, 0);
  assert_choices(
      weakest,
      "junqi alb../...../...../...../...../...../...../...../...../....E/...../CgL.. - red 0",
      "a1xb1");
}

/* The same threat is missed as often with a winning lead as with none. */
static void
test_does_not_ease_off(void)
{
  double behind = get_share("sparring:900", "cde.I/fg.../...../...../aB..b - red 0", "b1-b2");
  double ahead = get_share("sparring:900", "....I/.C.D./..E../...F./aB... - red 0", "b1-b2");

  g_assert_cmpfloat(ahead, >=, behind - 0.1);
  g_assert_cmpfloat(
      get_score("sparring:500", "novice", "banqi .......m/......../......../GG...... - red 0", 10),
      ==, 1);
}

static void
assert_plays_alike(const char *name, const char *other)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  const FanqiVariant *variant;

  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    g_autoptr(FanqiState) state = fanqi_state_new(variant);

    for (guint32 turn = 0; turn < 60 && fanqi_state_get_result(state) == FANQI_RESULT_PLAYING;
         turn++) {
      FanqiAction action = opponent_choose(name, state, turn);
      FanqiAction twin = opponent_choose(other, state, turn);

      g_assert_true(fanqi_action_equal(&action, &twin));
      opponent_play("casual", &state, random);
    }
  }
}

static void
test_ends_of_the_scale(void)
{
  assert_plays_alike("sparring", "sparring:1500");
  assert_plays_alike("sparring:1", "sparring:500");
  assert_plays_alike("sparring:9999", "sparring:2100");
}

void
add_sparring_tests(void)
{
  g_test_add_func("/sparring/misses-fewer-threats-as-it-rises",
                  test_misses_fewer_threats_as_it_rises);
  g_test_add_func("/sparring/is-sometimes-greedy", test_is_sometimes_greedy);
  g_test_add_func("/sparring/does-nothing-absurd", test_does_nothing_absurd);
  g_test_add_func("/sparring/does-not-ease-off", test_does_not_ease_off);
  g_test_add_func("/sparring/ends-of-the-scale", test_ends_of_the_scale);
}
