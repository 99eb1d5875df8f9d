/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-plugin.h"

void
fanqi_plugin_register_type(PeasObjectModule *module, GType type)
{
  peas_object_module_register_extension_type(module, FANQI_TYPE_STRATEGY, type);
}

static void
set_choose(gpointer iface, gpointer choose)
{
  ((FanqiStrategyInterface *)iface)->choose = (FanqiChooseFunc)choose;
}

void
fanqi_plugin_register_function(PeasObjectModule *module, const char *type_name,
                               FanqiChooseFunc choose)
{
  const GInterfaceInfo strategy = { set_choose, NULL, (gpointer)choose };
  GType type = g_type_register_static_simple(G_TYPE_OBJECT, type_name, sizeof(GObjectClass), NULL,
                                             sizeof(GObject), NULL, G_TYPE_FLAG_FINAL);

  g_type_add_interface_static(type, FANQI_TYPE_STRATEGY, &strategy);
  fanqi_plugin_register_type(module, type);
}
