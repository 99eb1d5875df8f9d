/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One way to pass frames to the other side. It may lose them, and anyone may be on it.
 *
 * Signals:
 *   opened                   Frames may now get through.
 *   received (GBytes *frame)
 *   refused (const char *cause)
 *   closed                   Frames no longer get through. Only a shared transport opens again. */

#pragma once

#include "fanqi-cipher.h"
#include "fanqi-module.h"

#define FANQI_TYPE_TRANSPORT (fanqi_transport_get_type())

/* The MQTT module derives from it. */
G_MODULE_EXPORT
G_DECLARE_DERIVABLE_TYPE(FanqiTransport, fanqi_transport, FANQI, TRANSPORT, GObject)

struct _FanqiTransportClass {
  GObjectClass parent_class;

  /* Neither waits, nor emits a signal before it returns. */
  void (*send)(FanqiTransport *self, GBytes *frame);
  void (*close)(FanqiTransport *self);

  /* It is shared by all comers, so it must not be closed because of one. */
  gboolean is_shared;
};

void fanqi_transport_send(FanqiTransport *self, GBytes *frame);

/* For good. Its owner must call this before dropping it. */
void fanqi_transport_close(FanqiTransport *self);

gboolean fanqi_transport_is_shared(FanqiTransport *self);
