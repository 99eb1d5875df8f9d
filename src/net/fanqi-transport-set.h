/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every transport to the other side, and the one on which the friend was last heard. It opens the
 * frames that come in, and drops the transports that bring only noise. */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-transport.h"

typedef struct _FanqiTransportSet FanqiTransportSet;

/* None of these may free the set. */
typedef struct {
  /* It is time to say something on @transport: it has just opened, or some seconds have gone by. */
  void (*greet)(FanqiTransport *transport, gboolean wants_answer, gpointer data);

  /* For a sealed frame. Returns whether it brought anything new. Too many that do not are a flood.
   */
  gboolean (*received)(FanqiTransport *transport, FanqiFrameKind kind, const char *text,
                       gpointer data);

  /* Whether something that was sent has not been answered yet. */
  gboolean (*awaits_answer)(gpointer data);

  void (*refused)(const char *cause, gpointer data);
  void (*changed)(gpointer data);
} FanqiTransportSetEvents;

/* Starts listening or calling, as @journal says, and writes a new port there. @relay is NULL, or a
 * broker with the login for it; that is used only if the invitation names the same broker. */
FanqiTransportSet *fanqi_transport_set_new(FanqiJournal *journal, const FanqiCipher *cipher,
                                           GUri *relay, const FanqiTransportSetEvents *events,
                                           gpointer data, GError **error);
void fanqi_transport_set_free(FanqiTransportSet *self);

/* The friend has just been heard on @transport. */
void fanqi_transport_set_set_route(FanqiTransportSet *self, FanqiTransport *transport);

/* The friend seems to have left @transport. It is asked whether that is so. */
void fanqi_transport_set_doubt(FanqiTransportSet *self, FanqiTransport *transport);

/* Whether there is a route, or a host has a port or a broker at which a guest could arrive. */
gboolean fanqi_transport_set_is_reachable(FanqiTransportSet *self);

/* Whether a guest could find this host from the code alone. */
gboolean fanqi_transport_set_is_advertised(FanqiTransportSet *self);

/* Whether a guest has no way at all to look for the host. */
gboolean fanqi_transport_set_is_hopeless(FanqiTransportSet *self);

/* NULL while the friend is out of reach. */
FanqiTransport *fanqi_transport_set_get_route(FanqiTransportSet *self);

/* Why there is no route, and what to try; NULL if nothing is known to be wrong. */
char *fanqi_transport_set_advise(FanqiTransportSet *self);
