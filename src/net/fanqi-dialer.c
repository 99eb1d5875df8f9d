/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-dialer.h"

#include "fanqi-discovery.h"
#include "fanqi-invitation.h"
#include "fanqi-tcp-transport.h"

#include <glib/gi18n.h>

#define CALL_SECONDS 5
#define FIRST_DELAY_MS 10
#define LAST_DELAY_MS 3000

/* Anyone on the network can announce addresses. */
#define MAX_NUMBERS (2 * FANQI_LINK_MAX_ADDRESSES)

typedef struct {
  FanqiDialer *dialer;
  GSocketAddress *address;
  GCancellable *call;        /* While it rings. */
  FanqiTransport *transport; /* A weak pointer. */
} Number;

struct _FanqiDialer {
  GSocketClient *client;
  FanqiDiscovery *discovery;
  GPtrArray *numbers; /* Those of the link come first. */
  guint n_in_link;
  guint delay;
  guint redial_source;
  char *last_failure;
  FanqiTransportFunc connected;
  gpointer data;
};

static void
free_number(gpointer data)
{
  Number *number = data;

  g_cancellable_cancel(number->call);
  g_clear_object(&number->call);
  g_clear_weak_pointer(&number->transport);
  g_object_unref(number->address);
  g_free(number);
}

static void
on_answered(GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GSocketConnection) connection =
      g_socket_client_connect_finish(G_SOCKET_CLIENT(client), result, &error);
  g_autoptr(FanqiTransport) transport = NULL;
  Number *number = data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object(&number->call);
  if (!connection) {
    g_free(number->dialer->last_failure);
    number->dialer->last_failure = g_strdup(error->message);
    return;
  }
  transport = fanqi_tcp_transport_new(connection);
  g_set_weak_pointer(&number->transport, transport);
  number->dialer->connected(transport, number->dialer->data);
}

static void
call(gpointer data, gpointer unused)
{
  Number *number = data;

  if (number->call || number->transport)
    return;
  number->call = g_cancellable_new();
  g_socket_client_connect_async(number->dialer->client, G_SOCKET_CONNECTABLE(number->address),
                                number->call, on_answered, number);
}

static gboolean
redial(gpointer data)
{
  FanqiDialer *self = data;

  g_ptr_array_foreach(self->numbers, call, NULL);
  if (self->delay == LAST_DELAY_MS)
    FANQI_DISCOVERY(fanqi_discovery_refresh)(self->discovery);
  self->delay = MIN(2 * self->delay, LAST_DELAY_MS);
  self->redial_source = g_timeout_add(self->delay, redial, self);
  return G_SOURCE_REMOVE;
}

static void
add_number(GInetSocketAddress *address, gpointer data)
{
  FanqiDialer *self = data;
  g_autofree char *text = fanqi_address_to_string(address);
  Number *number;

  for (guint i = 0; i < self->numbers->len; i++) {
    g_autofree char *known = fanqi_address_to_string(
        G_INET_SOCKET_ADDRESS(((Number *)self->numbers->pdata[i])->address));

    if (g_str_equal(known, text))
      return;
  }
  if (self->numbers->len == MAX_NUMBERS)
    g_ptr_array_remove_index(self->numbers, self->n_in_link);

  number = g_new0(Number, 1);
  number->dialer = self;
  number->address = G_SOCKET_ADDRESS(g_object_ref(address));
  g_ptr_array_add(self->numbers, number);
  if (self->redial_source)
    call(number, NULL);
}

FanqiDialer *
fanqi_dialer_new(GPtrArray *addresses, const char *tag, FanqiTransportFunc connected, gpointer data)
{
  FanqiDialer *self = g_new0(FanqiDialer, 1);

  self->client =
      g_object_new(G_TYPE_SOCKET_CLIENT, "timeout", CALL_SECONDS, "enable-proxy", FALSE, NULL);
  self->numbers = g_ptr_array_new_with_free_func(free_number);
  self->connected = connected;
  self->data = data;
  for (guint i = 0; i < addresses->len; i++)
    add_number(addresses->pdata[i], self);
  self->n_in_link = self->numbers->len;
  self->discovery = FANQI_DISCOVERY(fanqi_discovery_browse)(tag, add_number, self);
  fanqi_dialer_set_active(self, TRUE);
  return self;
}

void
fanqi_dialer_free(FanqiDialer *self)
{
  fanqi_dialer_set_active(self, FALSE);
  FANQI_DISCOVERY(fanqi_discovery_free)(self->discovery);
  g_ptr_array_unref(self->numbers);
  g_object_unref(self->client);
  g_free(self->last_failure);
  g_free(self);
}

void
fanqi_dialer_set_active(FanqiDialer *self, gboolean active)
{
  if (!active) {
    g_clear_handle_id(&self->redial_source, g_source_remove);
  } else if (!self->redial_source) {
    self->delay = FIRST_DELAY_MS;
    self->redial_source = g_idle_add(redial, self);
  }
}

char *
fanqi_dialer_advise(FanqiDialer *self, gboolean has_relay)
{
  if (self->last_failure && !has_relay)
    /* Translators: %s is the cause. */
    return g_strdup_printf(
        _("Your friend’s computer cannot be reached (%s). Check that the invitation is still open and that no firewall is in the way. Between two networks you need a broker."),
        self->last_failure);
  if (self->numbers->len == 0 && !has_relay &&
      !FANQI_DISCOVERY(fanqi_discovery_is_running)(self->discovery))
    return g_strdup(
        _("A code alone needs Avahi, which is not running here. Ask your friend for the link."));
  return g_strdup(_(
      "Nobody has answered. Check the code and that the invitation is still open, or ask your friend for the link."));
}
