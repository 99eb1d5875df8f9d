/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sparring-scale.h"

#include "fanqi-presets.h"

/* The skill at each step of the rating. tests/plugins/bench-ladder prints a corrected row. */
static const struct {
  const char *preset;
  int skills[SPARRING_N_STEPS];
} scales[] = {
  { "pocket", { 185, 295, 440, 595, 785, 1000, 1430, 1850, 2250 } },
  { "banqi", { 120, 185, 340, 525, 785, 1000, 1340, 1700, 1950 } },
  { "junqi", { 125, 195, 300, 455, 665, 1000, 1460, 1860, 2500 } },
  { "banqi+chain+blind+nochase", { 45, 80, 155, 290, 570, 1000, 1570, 2080, 6000 } },
  { "banqi+chain+blind+charge+diagonal+nochase",
    { 66, 100, 156, 268, 520, 1000, 1540, 2080, 5000 } },
  { "junqi+weakflag", { 115, 175, 290, 455, 665, 1000, 1430, 1860, 2300 } },
};

static const int *
find_skills(const FanqiVariant *variant)
{
  for (gsize i = 0; i < G_N_ELEMENTS(scales); i++)
    if (g_str_equal(scales[i].preset, fanqi_variant_get_id(fanqi_find_nearest_preset(variant))))
      return scales[i].skills;
  return scales[0].skills;
}

int
sparring_get_skill(const FanqiVariant *variant, int rating)
{
  const int *skills = find_skills(variant);
  int wanted = rating == 0 ? SPARRING_DEFAULT : rating;
  int above = CLAMP(wanted, SPARRING_LOWEST, SPARRING_HIGHEST) - SPARRING_LOWEST;
  int step = MIN(above / SPARRING_STEP, SPARRING_N_STEPS - 2);

  return skills[step] +
         (skills[step + 1] - skills[step]) * (above - step * SPARRING_STEP) / SPARRING_STEP;
}
