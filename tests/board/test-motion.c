/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-motion.h"

static FanqiMotion
motion_of(const char *board_row, const char *action_text)
{
  g_autofree char *text = g_strdup_printf("....?/...../...../...../%s i red 0", board_row);
  FanqiPosition before, after;
  FanqiAction action;

  g_assert_true(fanqi_position_parse(text, &before, NULL));
  g_assert_true(fanqi_action_parse(action_text, &action, NULL));
  after = before;
  fanqi_position_play(&after, &action, fanqi_piece_make(FANQI_COLOR_BLACK, 9));
  return fanqi_motion_for_turn(&before, &action, &after);
}

static FanqiPose
top_pose_at(FanqiMotion motion, double elapsed)
{
  FanqiPose poses[FANQI_MAX_POSES];

  motion.elapsed = elapsed;
  return poses[fanqi_motion_get_poses(&motion, poses) - 1];
}

static void
test_hop_or_slide(void)
{
  for (int number = 1; number <= FANQI_BOMB; number++) {
    char row[] = { (char)('A' + number - 1), '.', '.', '.', '.', '\0' };
    FanqiMotion motion = motion_of(row, "a1-b1");
    FanqiPose halfway = top_pose_at(motion, 140), landed = top_pose_at(motion, 1000);

    g_assert_cmpfloat(halfway.place.x, >, 0.2);
    g_assert_cmpfloat(halfway.place.x, <, 0.8);
    g_assert_cmpint(halfway.lift > 0.2, ==, number >= 2 && number <= 8);
    g_assert_cmpfloat(landed.place.x, ==, 1);
    g_assert_cmpfloat(landed.lift, ==, 0);
  }
}

static void
test_flip_turns_over(void)
{
  FanqiMotion motion = motion_of("A....", "e5");

  g_assert_cmpint(top_pose_at(motion, 100).piece, ==, FANQI_FACE_DOWN);
  g_assert_cmpfloat(top_pose_at(motion, 160).width, <, 0.1);
  g_assert_cmpint(top_pose_at(motion, 220).piece, ==, fanqi_piece_make(FANQI_COLOR_BLACK, 9));

  motion.backwards = TRUE;
  g_assert_cmpint(top_pose_at(motion, 220).piece, ==, FANQI_FACE_DOWN);
}

static void
test_clashes_end_as_the_rules_say(void)
{
  static const struct {
    const char *row;
    FanqiClash clash;
    float attacker_opacity;
  } cases[] = {
    { "Bc...", FANQI_CLASH_CAPTURE, 1 },
    { "Cc...", FANQI_CLASH_TRADE, 0 },
    { "Cj...", FANQI_CLASH_BOMB, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiMotion motion = motion_of(cases[i].row, "a1xb1");
    FanqiPose poses[FANQI_MAX_POSES];

    g_assert_cmpint(motion.clash, ==, cases[i].clash);
    motion.elapsed = 400;
    g_assert_true(fanqi_motion_has_landed(&motion) && !fanqi_motion_is_over(&motion));
    motion.elapsed = 1000;
    g_assert_true(fanqi_motion_is_over(&motion));
    g_assert_cmpint(fanqi_motion_get_poses(&motion, poses), ==, 2);
    g_assert_cmpfloat(poses[0].opacity, ==, 0);
    g_assert_cmpfloat(poses[1].opacity, ==, cases[i].attacker_opacity);
  }
}

static void
test_geometry(void)
{
  for (int room = 228; room < 2200; room += 7) {
    FanqiGeometry geometry = fanqi_geometry_fit(room + 31, room);

    g_assert_cmpint(geometry.cell, >=, 44);
    g_assert_cmpint(geometry.side, <=, room);
    g_assert_cmpint(fanqi_geometry_fit(geometry.side, geometry.side).side, ==, geometry.side);

    for (int point = 0; point < FANQI_N_POINTS; point++) {
      graphene_point_t centre =
          fanqi_geometry_to_pixels(&geometry, fanqi_geometry_place_of_point(point));

      g_assert_cmpfloat(centre.x, ==, (float)(int)centre.x);
      g_assert_cmpint(
          fanqi_geometry_point_at(fanqi_geometry_to_place(&geometry, centre.x + 21, centre.y - 21)),
          ==, point);
    }
    g_assert_cmpint(fanqi_geometry_point_at(fanqi_geometry_to_place(&geometry, 0, 0)), ==, -1);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/motion/hop-or-slide", test_hop_or_slide);
  g_test_add_func("/motion/flip", test_flip_turns_over);
  g_test_add_func("/motion/clashes", test_clashes_end_as_the_rules_say);
  g_test_add_func("/geometry/fit", test_geometry);
  return g_test_run();
}
