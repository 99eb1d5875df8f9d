/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "handmade.h"
#include "level.h"

void
peas_register_types(PeasObjectModule *module)
{
  static const Level level = { .type_name = "FanqiHandmade", .make_judge = handmade_judge_new };

  level_register(module, &level);
}
