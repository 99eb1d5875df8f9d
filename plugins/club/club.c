/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "level.h"

void
peas_register_types(PeasObjectModule *module)
{
  static const Level level = { "FanqiClub", { { 300, 440 }, { 300, 220 }, { 900, 100 } } };

  level_register(module, &level);
}
