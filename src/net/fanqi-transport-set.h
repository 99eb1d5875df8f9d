/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every transport to the other side, and the one on which the friend was last heard. It opens the
 * frames that come in, and drops the transports that bring only noise. */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-transport.h"

typedef struct _FanqiTransportSet FanqiTransportSet;

/* None of these may free the transport_set. */
typedef struct {
  /* It is time to say something on @transport: it has just opened, or some seconds have gone by. */
  void (*greet)(FanqiTransport *transport, gpointer data);

  /* Returns whether the frame brought anything new. Too many that do not are a flood. */
  gboolean (*received)(FanqiTransport *transport, FanqiFrameKind kind, const char *text,
                       gpointer data);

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

/* NULL while the friend is out of reach. */
FanqiTransport *fanqi_transport_set_get_route(FanqiTransportSet *self);

/* Why there is no route, and what to try; NULL if nothing is known to be wrong. */
char *fanqi_transport_set_advise(FanqiTransportSet *self);
