/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The host's open port, and its advertisement on the local network. */

#pragma once

#include "fanqi-transport.h"

typedef struct _FanqiListener FanqiListener;

typedef void (*FanqiTransportFunc)(FanqiTransport *transport, gpointer data);

/* @where is "ADDRESS:PORT", or ":PORT" for every address. Port 0 picks a free one. */
FanqiListener *fanqi_listener_new(const char *where, const char *tag, FanqiTransportFunc connected,
                                  gpointer data, GError **error);
void fanqi_listener_free(FanqiListener *self);

gboolean fanqi_listener_is_advertised(FanqiListener *self);

/* In the form of @where, with the port that was picked. */
char *fanqi_listener_to_string(FanqiListener *self);

/* Adds the GInetSocketAddresses at which a guest can reach it. */
void fanqi_listener_list_addresses(FanqiListener *self, GPtrArray *addresses);
