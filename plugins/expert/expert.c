/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "level.h"

void
peas_register_types(PeasObjectModule *module)
{
  static const Level level = { .type_name = "FanqiExpert", .nodes = 2000, .noise = 290 };

  level_register(module, &level);
}
