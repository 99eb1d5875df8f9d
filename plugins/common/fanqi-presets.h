/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The opponents are trained and measured for the presets. Other rules borrow from the nearest. */

#pragma once

#include <fanqi.h>

static inline const FanqiVariant *
fanqi_find_nearest_preset(const FanqiVariant *variant)
{
  FanqiOption options = fanqi_variant_get_options(variant);

  if (options & (FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS))
    return fanqi_variant_find("junqi+weakflag");
  if (!(options & (FANQI_OPTION_CHAIN | FANQI_OPTION_BLIND)))
    return fanqi_variant_get_standard(variant);
  if (options & (FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL))
    return fanqi_variant_find("banqi+chain+blind+charge+diagonal+nochase");
  return fanqi_variant_find("banqi+chain+blind+nochase");
}
