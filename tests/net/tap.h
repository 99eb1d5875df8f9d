/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands between a guest and a host on loopback, as a bad network would. */

#pragma once

#include "fanqi-listener.h"

typedef struct {
  FanqiListener *listener;
  guint16 port;
  guint16 host_port;
  FanqiTransport *transports[FANQI_N_SIDES];
  GPtrArray *frames; /* All that the guest has sent. */

  /* If set, frames are doubled, and the connection is cut with frames on their way. */
  GRand *random;
  int n_cuts;

  /* If above 0, the network goes down in place of passing on that frame from now. */
  int countdown;
  gboolean is_down;
} Tap;

Tap *tap_new(guint16 host_port);
void tap_free(Tap *self);

/* A plain connection to a port on loopback. */
GSocketConnection *tap_connect(guint16 port);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tap, tap_free)
