/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art-tests.h"
#include "fanqi-geometry.h"

#include <math.h>

static void
check_points(const FanqiGeometry *geometry)
{
  FanqiVector cell = fanqi_geometry_get_cell(geometry);

  for (int point = 0; point < fanqi_variant_get_n_points(geometry->variant); point++) {
    FanqiVector centre = fanqi_geometry_locate(geometry, point);
    FanqiVector corner = { centre.x + cell.x * 0.45, centre.y - cell.y * 0.45 };
    FanqiVector right = fanqi_geometry_locate(geometry, fanqi_geometry_step(geometry, point, 1, 0));
    FanqiVector below = fanqi_geometry_locate(geometry, fanqi_geometry_step(geometry, point, 0, 1));

    g_assert_cmpfloat_with_epsilon(centre.x * geometry->scale, round(centre.x * geometry->scale),
                                   1e-6);
    g_assert_cmpint(fanqi_geometry_point_at(geometry, corner), ==, point);
    g_assert_true(right.x >= centre.x && right.y == centre.y);
    g_assert_true(below.y >= centre.y && below.x == centre.x);
  }
  g_assert_cmpint(fanqi_geometry_point_at(geometry, (FanqiVector){ 0 }), ==, -1);
}

static void
test_fit(void)
{
  for (int i = 0; i < 600; i++) {
    const FanqiVariant *variant = fanqi_variant_get_nth(i % 3);
    int width = 230 + i * 37 % 1900, height = 230 + i * 91 % 1300;
    FanqiGeometry geometry = fanqi_geometry_fit(variant, i % 4, width, height);
    FanqiGeometry again = fanqi_geometry_fit(variant, i % 4, geometry.width, geometry.height);

    g_assert_true(geometry.width <= width && geometry.height <= height);
    g_assert_true(geometry.width >= width - 1 || geometry.height >= height - 1);
    g_assert_true(again.scale == geometry.scale && again.turned == geometry.turned);
    check_points(&geometry);
  }
}

static void
test_turning(void)
{
  const FanqiVariant *banqi = fanqi_variant_find("banqi"), *junqi = fanqi_variant_find("junqi");
  FanqiGeometry tall = fanqi_geometry_fit(banqi, 0, 348, 420);

  g_assert_false(fanqi_geometry_fit(fanqi_variant_get_default(), 0, 300, 900).turned);
  g_assert_false(fanqi_geometry_fit(banqi, 0, 640, 630).turned);
  g_assert_false(fanqi_geometry_fit(junqi, 0, 640, 630).turned);
  g_assert_false(fanqi_geometry_fit(junqi, 0, 1900, 1000).turned);
  g_assert_true(fanqi_geometry_fit(junqi, 1, 300, 1000).turned);

  /* Each turn takes a1 to the next corner, clockwise from the bottom left. */
  for (int turns = 0; turns < 4; turns++) {
    FanqiGeometry geometry = fanqi_geometry_make(junqi, turns, 1);
    FanqiVector a1 = fanqi_geometry_locate(&geometry, 0);

    g_assert_cmpint(2 * a1.x > geometry.width, ==, turns >= 2);
    g_assert_cmpint(2 * a1.y > geometry.height, ==, turns == 0 || turns == 3);
  }

  /* A turn and not a mirror image: from a1 the rows run rightwards, and the columns down. */
  g_assert_true(tall.turned);
  g_assert_cmpstr(fanqi_variant_get_point_name(banqi, fanqi_geometry_step(&tall, 0, 1, 0)), ==,
                  "a2");
  g_assert_cmpstr(fanqi_variant_get_point_name(banqi, fanqi_geometry_step(&tall, 0, 0, 1)), ==,
                  "b1");
  g_assert_cmpint(fanqi_geometry_step(&tall, 0, -1, -1), ==, 0);
  g_assert_cmpfloat(fanqi_geometry_get_cell(&tall).x * tall.scale, >=, 44);
}

void
add_geometry_tests(void)
{
  g_test_add_func("/geometry/fit", test_fit);
  g_test_add_func("/geometry/turning", test_turning);
}
