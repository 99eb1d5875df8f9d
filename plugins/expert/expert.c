/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "level.h"

void
peas_register_types(PeasObjectModule *module)
{
  static const Level level = { "FanqiExpert", { { 2000, 290 }, { 1400, 150 }, { 2500, 50 } } };

  level_register(module, &level);
}
