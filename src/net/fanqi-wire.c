/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-wire.h"

G_DEFINE_ABSTRACT_TYPE(FanqiWire, fanqi_wire, G_TYPE_OBJECT)

static void
fanqi_wire_class_init(FanqiWireClass *klass)
{
  g_signal_new("opened", FANQI_TYPE_WIRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("received", FANQI_TYPE_WIRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_BYTES);
  g_signal_new("refused", FANQI_TYPE_WIRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("closed", FANQI_TYPE_WIRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fanqi_wire_init(FanqiWire *self)
{
}

void
fanqi_wire_send(FanqiWire *self, GBytes *frame)
{
  FANQI_WIRE_GET_CLASS(self)->send(self, frame);
}

void
fanqi_wire_close(FanqiWire *self)
{
  FANQI_WIRE_GET_CLASS(self)->close(self);
}

gboolean
fanqi_wire_is_lasting(FanqiWire *self)
{
  return FANQI_WIRE_GET_CLASS(self)->is_lasting;
}
