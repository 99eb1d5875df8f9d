/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic: scores every action by rules of thumb, and never searches. */

#include "fanqi-plugin.h"
#include "floyd-choice.h"

static FanqiAction *
choose(FanqiStrategy *self, FanqiRequest *request, GError **error)
{
  static const FloydLapse none = { 0 };
  g_auto(FanqiTactics) now = { 0 };

  fanqi_tactics_init(&now, fanqi_request_get_state(request));
  return floyd_choose(&now, request, &none);
}

void
peas_register_types(PeasObjectModule *module)
{
  fanqi_plugin_register_function(module, "FanqiFloyd", choose);
}
