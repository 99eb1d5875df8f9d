/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-course-private.h"

static const struct {
  const FanqiLesson *lessons;
  const FanqiSection *sections;
} courses[] = {
  [FANQI_GAME_POCKET] = { fanqi_pocket_lessons, fanqi_pocket_sections },
  [FANQI_GAME_BANQI] = { fanqi_banqi_lessons, fanqi_banqi_sections },
  [FANQI_GAME_JUNQI] = { fanqi_junqi_lessons, fanqi_junqi_sections },
};

gboolean
fanqi_condition_holds(FanqiCondition self, const FanqiVariant *variant)
{
  FanqiOption options = fanqi_variant_get_options(variant);

  return (self.needs == 0 || options & self.needs) && !(options & self.unless);
}

FanqiDiagram
fanqi_course_get_option_diagram(FanqiOption option)
{
  switch (option) {
  case FANQI_OPTION_CHAIN:
    return (FanqiDiagram){ "banqi+chain ?......./......../..Mrn.../........ P red 0", "c2", "e2",
                           .hint = "c2xd2" };
  case FANQI_OPTION_BLIND:
    return (FanqiDiagram){ "banqi+blind ......../......../...G?.../........ p red 0", "d2", "e2",
                           .hint = "d2xe2" };
  case FANQI_OPTION_CHARGE:
    return (FanqiDiagram){ "banqi+charge ?......./......../..R..k../........ P red 0", "c2", "f2",
                           .selected = "c2" };
  case FANQI_OPTION_DIAGONAL:
    return (FanqiDiagram){ "banqi+diagonal ?......./...N..../....g.../........ P red 0", "d3", "e2",
                           .selected = "d3" };
  default:
    return (FanqiDiagram){ NULL };
  }
}

const FanqiLesson *
fanqi_course_get_lessons(const FanqiVariant *variant)
{
  return courses[fanqi_variant_get_game(variant)].lessons;
}

const FanqiSection *
fanqi_course_get_sections(const FanqiVariant *variant)
{
  return courses[fanqi_variant_get_game(variant)].sections;
}
