/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tap.h"

#include "fanqi-tcp-transport.h"

#define CUT_ONE_IN 150
#define DOUBLE_ONE_IN 10

GSocketConnection *
tap_connect(guint16 port)
{
  g_autoptr(GSocketClient) client = g_object_new(G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr(GSocketAddress) address = g_inet_socket_address_new_from_string("127.0.0.1", port);

  return g_socket_client_connect(client, G_SOCKET_CONNECTABLE(address), NULL, NULL);
}

static void
tap_cut(Tap *self)
{
  for (int side = 0; side < FANQI_N_SIDES; side++) {
    if (!self->transports[side])
      continue;
    g_signal_handlers_disconnect_by_data(self->transports[side], self);
    fanqi_transport_close(self->transports[side]);
    g_clear_object(&self->transports[side]);
  }
}

static void
pass_on(Tap *self, GBytes *frame, FanqiTransport *from)
{
  FanqiSide reader = from == self->transports[FANQI_HOST] ? FANQI_GUEST : FANQI_HOST;

  if (reader == FANQI_HOST)
    g_ptr_array_add(self->frames, g_bytes_ref(frame));
  self->is_down |= self->countdown > 0 && --self->countdown == 0;
  if (self->is_down || (self->random && g_rand_int_range(self->random, 0, CUT_ONE_IN) == 0)) {
    self->n_cuts++;
    tap_cut(self);
    return;
  }

  fanqi_transport_send(self->transports[reader], frame);
  if (self->random && g_rand_int_range(self->random, 0, DOUBLE_ONE_IN) == 0)
    fanqi_transport_send(self->transports[reader], frame);
}

static void
on_connected(FanqiTransport *transport, gpointer data)
{
  Tap *self = data;
  g_autoptr(GSocketConnection) connection = self->is_down ? NULL : tap_connect(self->host_port);

  tap_cut(self);
  if (!connection)
    return;

  self->transports[FANQI_GUEST] = g_object_ref(transport);
  self->transports[FANQI_HOST] = fanqi_tcp_transport_new(connection);
  for (int side = 0; side < FANQI_N_SIDES; side++) {
    g_signal_connect_swapped(self->transports[side], "received", G_CALLBACK(pass_on), self);
    g_signal_connect_swapped(self->transports[side], "closed", G_CALLBACK(tap_cut), self);
  }
}

Tap *
tap_new(guint16 host_port)
{
  g_autoptr(GPtrArray) addresses = g_ptr_array_new_with_free_func(g_object_unref);
  Tap *self = g_new0(Tap, 1);

  self->host_port = host_port;
  self->frames = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  self->listener = fanqi_listener_new("127.0.0.1:0", "tap", on_connected, self, NULL);
  fanqi_listener_list_addresses(self->listener, addresses);
  self->port = g_inet_socket_address_get_port(addresses->pdata[0]);
  return self;
}

void
tap_free(Tap *self)
{
  tap_cut(self);
  fanqi_listener_free(self->listener);
  g_ptr_array_unref(self->frames);
  g_free(self);
}
