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
#define MAX_TARGETS (2 * FANQI_LINK_MAX_ADDRESSES)

typedef struct {
  FanqiDialer *dialer;
  GSocketAddress *address;
  GCancellable *call;        /* While it connects. */
  FanqiTransport *transport; /* A weak pointer. */
} Target;

struct _FanqiDialer {
  GSocketClient *client;
  FanqiDiscovery *discovery;
  GPtrArray *targets; /* Those of the link come first. */
  guint n_in_link;
  guint delay;
  guint redial_source;
  char *last_failure;
  FanqiTransportFunc connected;
  gpointer data;
};

static void
free_target(gpointer data)
{
  Target *target = data;

  g_cancellable_cancel(target->call);
  g_clear_object(&target->call);
  g_clear_weak_pointer(&target->transport);
  g_object_unref(target->address);
  g_free(target);
}

static void
on_answered(GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GSocketConnection) connection =
      g_socket_client_connect_finish(G_SOCKET_CLIENT(client), result, &error);
  g_autoptr(FanqiTransport) transport = NULL;
  Target *target = data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object(&target->call);
  if (!connection) {
    g_free(target->dialer->last_failure);
    target->dialer->last_failure = g_strdup(error->message);
    return;
  }
  transport = fanqi_tcp_transport_new(connection);
  g_set_weak_pointer(&target->transport, transport);
  target->dialer->connected(transport, target->dialer->data);
}

static void
call(gpointer data, gpointer unused)
{
  Target *target = data;

  if (target->call || target->transport)
    return;
  target->call = g_cancellable_new();
  g_socket_client_connect_async(target->dialer->client, G_SOCKET_CONNECTABLE(target->address),
                                target->call, on_answered, target);
}

static gboolean
redial(gpointer data)
{
  FanqiDialer *self = data;

  g_ptr_array_foreach(self->targets, call, NULL);
  if (self->delay == LAST_DELAY_MS)
    FANQI_DISCOVERY(fanqi_discovery_refresh)(self->discovery);
  self->delay = MIN(2 * self->delay, LAST_DELAY_MS);
  self->redial_source = g_timeout_add(self->delay, redial, self);
  return G_SOURCE_REMOVE;
}

static void
add_target(GInetSocketAddress *address, gpointer data)
{
  FanqiDialer *self = data;
  g_autofree char *text = fanqi_address_to_string(address);
  Target *target;

  for (guint i = 0; i < self->targets->len; i++) {
    g_autofree char *known = fanqi_address_to_string(
        G_INET_SOCKET_ADDRESS(((Target *)self->targets->pdata[i])->address));

    if (g_str_equal(known, text))
      return;
  }
  if (self->targets->len == MAX_TARGETS)
    g_ptr_array_remove_index(self->targets, self->n_in_link);

  target = g_new0(Target, 1);
  target->dialer = self;
  target->address = G_SOCKET_ADDRESS(g_object_ref(address));
  g_ptr_array_add(self->targets, target);
  if (self->redial_source)
    call(target, NULL);
}

FanqiDialer *
fanqi_dialer_new(GPtrArray *addresses, const char *tag, FanqiTransportFunc connected, gpointer data)
{
  FanqiDialer *self = g_new0(FanqiDialer, 1);

  self->client =
      g_object_new(G_TYPE_SOCKET_CLIENT, "timeout", CALL_SECONDS, "enable-proxy", FALSE, NULL);
  self->targets = g_ptr_array_new_with_free_func(free_target);
  self->connected = connected;
  self->data = data;
  for (guint i = 0; i < addresses->len; i++)
    add_target(addresses->pdata[i], self);
  self->n_in_link = self->targets->len;
  self->discovery = FANQI_DISCOVERY(fanqi_discovery_browse)(tag, add_target, self);
  fanqi_dialer_set_active(self, TRUE);
  return self;
}

void
fanqi_dialer_free(FanqiDialer *self)
{
  fanqi_dialer_set_active(self, FALSE);
  FANQI_DISCOVERY(fanqi_discovery_free)(self->discovery);
  g_ptr_array_unref(self->targets);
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

gboolean
fanqi_dialer_has_a_way(FanqiDialer *self)
{
  return self->targets->len > 0 || FANQI_DISCOVERY(fanqi_discovery_is_running)(self->discovery);
}

const char *
fanqi_dialer_describe_no_avahi(void)
{
  return _("A code alone needs Avahi, which is not running here. Ask your friend for the link.");
}

char *
fanqi_dialer_advise(FanqiDialer *self)
{
  if (self && self->last_failure)
    /* Translators: %s is the cause. */
    return g_strdup_printf(
        _("Your friend’s computer cannot be reached (%s). Check that the invitation is still open and that no firewall is in the way. Between two networks you need a broker."),
        self->last_failure);
  if (self && !fanqi_dialer_has_a_way(self))
    return g_strdup(fanqi_dialer_describe_no_avahi());
  return g_strdup(_(
      "Nobody has answered. Check the code and that the invitation is still open, or ask your friend for the link."));
}
