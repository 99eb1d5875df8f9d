/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-transport.h"

G_DEFINE_ABSTRACT_TYPE(FanqiTransport, fanqi_transport, G_TYPE_OBJECT)

static void
fanqi_transport_class_init(FanqiTransportClass *klass)
{
  g_signal_new("opened", FANQI_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("received", FANQI_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_BYTES);
  g_signal_new("refused", FANQI_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
  g_signal_new("closed", FANQI_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
fanqi_transport_init(FanqiTransport *self)
{
}

void
fanqi_transport_send(FanqiTransport *self, GBytes *frame)
{
  FANQI_TRANSPORT_GET_CLASS(self)->send(self, frame);
}

void
fanqi_transport_close(FanqiTransport *self)
{
  FANQI_TRANSPORT_GET_CLASS(self)->close(self);
}

gboolean
fanqi_transport_is_shared(FanqiTransport *self)
{
  return FANQI_TRANSPORT_GET_CLASS(self)->is_shared;
}
