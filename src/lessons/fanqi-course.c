/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-course-private.h"

typedef struct {
  const char *game;
  const FanqiLesson *lessons;
  const FanqiSection *sections;
} Course;

static const Course courses[] = {
  { "pocket", fanqi_pocket_lessons, fanqi_pocket_sections },
  { "banqi", fanqi_banqi_lessons, fanqi_banqi_sections },
  { "junqi", fanqi_junqi_lessons, fanqi_junqi_sections },
};

static const Course *
find_course(const FanqiVariant *variant)
{
  for (gsize i = 0; i < G_N_ELEMENTS(courses); i++)
    if (g_str_equal(courses[i].game, fanqi_variant_get_id(variant)))
      return &courses[i];
  g_return_val_if_reached(courses);
}

const FanqiLesson *
fanqi_course_get_lessons(const FanqiVariant *variant)
{
  return find_course(variant)->lessons;
}

const FanqiSection *
fanqi_course_get_sections(const FanqiVariant *variant)
{
  return find_course(variant)->sections;
}
