/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-listener.h"

#include "fanqi-discovery.h"
#include "fanqi-invitation.h"
#include "fanqi-tcp-transport.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

struct _FanqiListener {
  GSocketService *service;
  GInetAddress *host; /* NULL for every address of both families. */
  guint16 port;
  FanqiDiscovery *discovery;
  FanqiTransportFunc connected;
  gpointer data;
};

static gboolean
on_incoming(FanqiListener *self, GSocketConnection *connection)
{
  g_autoptr(FanqiTransport) transport = fanqi_tcp_transport_new(connection);

  self->connected(transport, self->data);
  return TRUE;
}

static GInetAddress *
get_address(const struct ifaddrs *interface)
{
  g_autoptr(GSocketAddress) address = NULL;
  int family = interface->ifa_addr ? interface->ifa_addr->sa_family : AF_UNSPEC;

  if (!(interface->ifa_flags & IFF_UP) || (family != AF_INET && family != AF_INET6))
    return NULL;
  address = g_socket_address_new_from_native(interface->ifa_addr,
                                             family == AF_INET ? sizeof(struct sockaddr_in)
                                                               : sizeof(struct sockaddr_in6));
  return g_object_ref(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)));
}

/* The index of the interface that has @host; 0 if none has. */
static guint
find_interface(GInetAddress *host)
{
  struct ifaddrs *interfaces = NULL;
  guint index = 0;

  getifaddrs(&interfaces);
  for (struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
    g_autoptr(GInetAddress) address = get_address(interface);

    if (address && g_inet_address_equal(address, host))
      index = if_nametoindex(interface->ifa_name);
  }
  freeifaddrs(interfaces);
  return index;
}

static gboolean
listen_everywhere(FanqiListener *self, guint16 port, GError **error)
{
  GSocketListener *listener = G_SOCKET_LISTENER(self->service);

  if (port == 0)
    self->port = g_socket_listener_add_any_inet_port(listener, NULL, error);
  else if (g_socket_listener_add_inet_port(listener, port, NULL, error))
    self->port = port;
  return self->port > 0;
}

static gboolean
open_port(FanqiListener *self, const char *where, GError **error)
{
  g_autoptr(GInetSocketAddress) wanted = fanqi_address_parse(where);
  g_autoptr(GSocketAddress) bound = NULL;
  g_autofree char *excerpt = fanqi_text_clean(where, FANQI_TEXT_QUOTE);
  guint64 port;

  if (where[0] == ':' && g_ascii_string_to_unsigned(where + 1, 10, 0, G_MAXUINT16, &port, NULL))
    return listen_everywhere(self, (guint16)port, error);
  if (!wanted) {
    g_set_error(error, FANQI_NET_ERROR, FANQI_NET_ERROR_INVITATION,
                _("“%s” is not an address and a port, such as 192.0.2.7:40123"), excerpt);
    return FALSE;
  }
  if (!g_socket_listener_add_address(G_SOCKET_LISTENER(self->service), G_SOCKET_ADDRESS(wanted),
                                     G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL, &bound,
                                     error))
    return FALSE;

  self->host = g_object_ref(g_inet_socket_address_get_address(wanted));
  self->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
  return TRUE;
}

static void
advertise(FanqiListener *self, const char *tag)
{
  GSocketFamily family =
      self->host ? g_inet_address_get_family(self->host) : G_SOCKET_FAMILY_INVALID;
  gboolean everywhere = !self->host || g_inet_address_get_is_any(self->host);
  guint interface = everywhere ? 0 : find_interface(self->host);

  if (everywhere || (interface > 0 && !g_inet_address_get_is_loopback(self->host)))
    self->discovery =
        FANQI_DISCOVERY(fanqi_discovery_advertise)(tag, self->port, interface, family);
}

FanqiListener *
fanqi_listener_new(const char *where, const char *tag, FanqiTransportFunc connected, gpointer data,
                   GError **error)
{
  FanqiListener *self = g_new0(FanqiListener, 1);

  self->service = g_socket_service_new();
  self->connected = connected;
  self->data = data;
  if (!open_port(self, where, error)) {
    fanqi_listener_free(self);
    return NULL;
  }

  g_signal_connect_swapped(self->service, "incoming", G_CALLBACK(on_incoming), self);
  advertise(self, tag);
  return self;
}

void
fanqi_listener_free(FanqiListener *self)
{
  if (self->discovery)
    FANQI_DISCOVERY(fanqi_discovery_free)(g_steal_pointer(&self->discovery));
  g_signal_handlers_disconnect_by_data(self->service, self);
  g_socket_service_stop(self->service);
  g_socket_listener_close(G_SOCKET_LISTENER(self->service));
  g_object_unref(self->service);
  g_clear_object(&self->host);
  g_free(self);
}

gboolean
fanqi_listener_is_advertised(FanqiListener *self)
{
  return self->discovery && FANQI_DISCOVERY(fanqi_discovery_is_running)(self->discovery);
}

char *
fanqi_listener_to_string(FanqiListener *self)
{
  g_autoptr(GSocketAddress) address = NULL;

  if (!self->host)
    return g_strdup_printf(":%u", self->port);
  address = g_inet_socket_address_new(self->host, self->port);
  return fanqi_address_to_string(G_INET_SOCKET_ADDRESS(address));
}

static void
list_own_addresses(FanqiListener *self, GPtrArray *addresses, gboolean loopback)
{
  struct ifaddrs *interfaces = NULL;

  getifaddrs(&interfaces);
  for (struct ifaddrs *interface = interfaces;
       interface && addresses->len < FANQI_LINK_MAX_ADDRESSES; interface = interface->ifa_next) {
    g_autoptr(GInetAddress) address = get_address(interface);

    /* A link-local address means nothing without the guest's own name for the link. */
    if (!address || g_inet_address_get_is_link_local(address) ||
        g_inet_address_get_is_loopback(address) != loopback)
      continue;
    if (!self->host || g_inet_address_get_family(address) == g_inet_address_get_family(self->host))
      g_ptr_array_add(addresses, g_inet_socket_address_new(address, self->port));
  }
  freeifaddrs(interfaces);
}

void
fanqi_listener_list_addresses(FanqiListener *self, GPtrArray *addresses)
{
  if (self->host && !g_inet_address_get_is_any(self->host))
    g_ptr_array_add(addresses, g_inet_socket_address_new(self->host, self->port));
  if (addresses->len == 0)
    list_own_addresses(self, addresses, FALSE);
  if (addresses->len == 0)
    list_own_addresses(self, addresses, TRUE);
}
