/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "level.h"

void
peas_register_types(PeasObjectModule *module)
{
  static const Level level = { .type_name = "FanqiClub", .nodes = 300, .noise = 440 };

  level_register(module, &level);
}
