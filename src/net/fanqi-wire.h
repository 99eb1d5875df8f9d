/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One way to pass frames to the other side. It may lose them, and anyone may be on it.
 *
 * Signals:
 *   opened                   Frames may now get through.
 *   received (GBytes *frame)
 *   refused (const char *cause)
 *   closed                   Frames no longer get through. Only a lasting wire opens again. */

#pragma once

#include "fanqi-seal.h"

#define FANQI_TYPE_WIRE (fanqi_wire_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiWire, fanqi_wire, FANQI, WIRE, GObject)

struct _FanqiWireClass {
  GObjectClass parent_class;

  /* Neither waits, nor emits a signal before it returns. */
  void (*send)(FanqiWire *self, GBytes *frame);
  void (*close)(FanqiWire *self);

  /* It is shared by all comers, so it must not be closed because of one. */
  gboolean is_lasting;
};

void fanqi_wire_send(FanqiWire *self, GBytes *frame);

/* For good. Its owner must call this before dropping it. */
void fanqi_wire_close(FanqiWire *self);

gboolean fanqi_wire_is_lasting(FanqiWire *self);
