/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art-tests.h"
#include "fanqi-motion.h"
#include "helpers.h"

#include <math.h>

static FanqiGeometry geometry;

static FanqiMotion
motion_in(const char *position, const char *action_text)
{
  g_autoptr(FanqiState) before = parse_state(position);
  FanqiAction action = parse_action_in(fanqi_state_get_variant(before), action_text);
  g_autoptr(FanqiState) after = fanqi_state_play(before, &action, pick_piece(before, NULL));
  FanqiMotion undo = fanqi_motion_for_undo(before, after);

  g_assert_true(undo.backwards && fanqi_motion_is_turn(&undo));
  g_assert_cmpint(fanqi_motion_for_undo(after, after).kind, ==, FANQI_MOTION_NONE);
  geometry = fanqi_geometry_make(fanqi_state_get_variant(before), FALSE, 1);
  return fanqi_motion_for_turn(before, after);
}

static FanqiMotion
motion_of(const char *board_row, const char *action_text)
{
  g_autofree char *text = g_strdup_printf("....?/...../...../...../%s i red 0", board_row);

  return motion_in(text, action_text);
}

static FanqiPose
top_pose_at(FanqiMotion motion, double elapsed)
{
  FanqiPose poses[FANQI_MAX_POSES];

  motion.elapsed = elapsed;
  return poses[fanqi_motion_get_poses(&motion, &geometry, poses) - 1];
}

static FanqiVector
locate(const char *point)
{
  return fanqi_geometry_locate(&geometry, parse_action_in(geometry.variant, point).origin);
}

static void
test_hop_or_slide(void)
{
  for (int number = 1; number <= 10; number++) {
    char row[] = { (char)('A' + number - 1), '.', '.', '.', '.', '\0' };
    FanqiMotion motion = motion_of(row, "a1-b1");
    FanqiPose halfway = top_pose_at(motion, 140), landed = top_pose_at(motion, 1000);

    g_assert_cmpfloat(halfway.place.x, >, locate("a1").x + 20);
    g_assert_cmpfloat(halfway.place.x, <, locate("b1").x - 20);
    g_assert_cmpint(halfway.lift > 20, ==, number >= 2 && number <= 8);
    g_assert_cmpfloat(landed.place.x, ==, locate("b1").x);
    g_assert_cmpfloat(landed.lift, ==, 0);
  }
}

static void
test_flip_turns_over(void)
{
  FanqiMotion motion = motion_of("A....", "e5");

  g_assert_cmpint(top_pose_at(motion, 100).piece, ==, FANQI_FACE_DOWN);
  g_assert_cmpfloat(top_pose_at(motion, 160).width, <, 0.1);
  g_assert_cmpint(top_pose_at(motion, 220).piece, ==,
                  fanqi_variant_get_piece(fanqi_variant_get_default(), FANQI_COLOR_BLACK, 9));

  motion.backwards = TRUE;
  g_assert_cmpint(top_pose_at(motion, 220).piece, ==, FANQI_FACE_DOWN);
}

static void
test_clashes_end_as_the_rules_say(void)
{
  static const struct {
    const char *position;
    FanqiClash clash;
    double attacker_opacity;
  } cases[] = {
    { "...../...../...../...../Bc..a - red 0", FANQI_CLASH_CAPTURE, 1 },
    { "...../...../...../...../Cc..a - red 0", FANQI_CLASH_TRADE, 0 },
    { "...../...../...../...../Cj..a - red 0", FANQI_CLASH_BOMB, 0 },
    { "banqi ......../......../......../Rr.....k - red 0", FANQI_CLASH_CAPTURE, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiMotion motion = motion_in(cases[i].position, "a1xb1");
    FanqiPose poses[FANQI_MAX_POSES];

    g_assert_cmpint(motion.clash, ==, cases[i].clash);
    motion.elapsed = 400;
    g_assert_true(fanqi_motion_has_landed(&motion) && !fanqi_motion_is_over(&motion));
    motion.elapsed = 1000;
    g_assert_true(fanqi_motion_is_over(&motion));
    g_assert_cmpint(fanqi_motion_get_poses(&motion, &geometry, poses), ==, 2);
    g_assert_cmpfloat(poses[0].opacity, ==, 0);
    g_assert_cmpfloat(poses[1].opacity, ==, cases[i].attacker_opacity);
  }
}

static void
test_cannon_clears_its_screen(void)
{
  FanqiMotion motion = motion_in("banqi ......../......../......../C.P.k..g - red 0", "a1xe1");
  FanqiPose top = top_pose_at(motion, 230);

  g_assert_cmpfloat_with_epsilon(top.place.x, locate("c1").x, 1);
  g_assert_cmpfloat(top.lift, >, 65);
}

static void
test_engineer_follows_the_railway(void)
{
  FanqiMotion motion = motion_in(
      "junqi al.../...../...../...../...../...../...../...../...../...../IB.../L.... - red 0",
      "a2-c6");
  FanqiVector corner = locate("a6");

  while (!fanqi_motion_is_over(&motion)) {
    FanqiPose pose = top_pose_at(motion, motion.elapsed);

    g_assert_true(fabs(pose.place.x - corner.x) < 0.01 || fabs(pose.place.y - corner.y) < 0.01);
    motion.elapsed += 5;
  }
  g_assert_cmpfloat(top_pose_at(motion, motion.elapsed).place.x, ==, locate("c6").x);
}

static void
test_blind_attacks_turn_up_first(void)
{
  static const struct {
    const char *position, *mover_ends_on;
    double mover_opacity, target_opacity;
  } cases[] = {
    { "banqi+blind P......./......../......../R?.....k p red 0", "b1", 1, 0 },
    { "banqi+blind P......./......../......../R?.....k g red 0", "a1", 1, 1 },
    { "banqi+blind+fatal P......./......../......../R?.....k G red 0", "a1", 1, 1 },
    { "banqi+blind+fatal P......./......../......../R?.....k g red 0", NULL, 0, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiMotion motion = motion_in(cases[i].position, "a1xb1");
    FanqiPose poses[FANQI_MAX_POSES];

    fanqi_motion_get_poses(&motion, &geometry, poses);
    g_assert_cmpint(poses[0].piece, ==, FANQI_FACE_DOWN);
    motion.elapsed = 230;
    fanqi_motion_get_poses(&motion, &geometry, poses);
    g_assert_cmpint(fanqi_piece_get_color(poses[0].piece), !=, FANQI_COLOR_NONE);
    g_assert_cmpfloat(poses[1].place.x, ==, locate("a1").x);
    g_assert_cmpfloat(top_pose_at(motion, 400).place.x, >, locate("a1").x + 20);

    motion.elapsed = 2000;
    fanqi_motion_get_poses(&motion, &geometry, poses);
    g_assert_cmpfloat(poses[0].opacity, ==, cases[i].target_opacity);
    g_assert_cmpfloat(poses[1].opacity, ==, cases[i].mover_opacity);
    if (cases[i].mover_ends_on)
      g_assert_cmpfloat(poses[1].place.x, ==, locate(cases[i].mover_ends_on).x);
  }
}

static void
test_house_moves(void)
{
  FanqiMotion motion =
      motion_in("banqi+charge .......p/......../......../R...k... - red 0", "a1xe1");
  FanqiPose pose = top_pose_at(motion, 150);

  /* A charge stays on the board, and gathers speed. */
  g_assert_cmpfloat(pose.lift, ==, 0);
  g_assert_cmpfloat(pose.place.x, <, locate("c1").x - 20);

  motion = motion_in("banqi+diagonal .......p/......../.k....../N....... - red 0", "a1xb2");
  pose = top_pose_at(motion, 170);
  g_assert_cmpfloat_with_epsilon(pose.place.x - locate("a1").x, locate("a1").y - pose.place.y, 1);
  g_assert_cmpint(motion.link, ==, 0);

  motion = motion_in("banqi+chain .......p/......../......../Rpp..... - red 0", "a1xb1");
  g_assert_cmpint(motion.link, ==, 1);
  motion = motion_in("banqi+chain .......p/......../......../.Rp..... - red:b1 0", "b1xc1");
  g_assert_cmpint(motion.link, ==, 2);
}

void
add_motion_tests(void)
{
  g_test_add_func("/motion/blind", test_blind_attacks_turn_up_first);
  g_test_add_func("/motion/house-moves", test_house_moves);
  g_test_add_func("/motion/hop-or-slide", test_hop_or_slide);
  g_test_add_func("/motion/flip", test_flip_turns_over);
  g_test_add_func("/motion/clashes", test_clashes_end_as_the_rules_say);
  g_test_add_func("/motion/cannon", test_cannon_clears_its_screen);
  g_test_add_func("/motion/railway", test_engineer_follows_the_railway);
}
