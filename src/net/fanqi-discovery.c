/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-discovery.h"

#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/error.h>
#include <avahi-glib/glib-watch.h>

#define SERVICE_TYPE "_fanqi._tcp"

struct _FanqiDiscovery {
  char *tag;
  AvahiGLibPoll *poll;
  AvahiClient *client; /* Freeing it frees all that was made from it. */
  guint restart_source;

  guint16 port;
  AvahiIfIndex interface;
  AvahiProtocol protocol;
  AvahiEntryGroup *group;

  FanqiFoundFunc found; /* NULL for a host. */
  gpointer data;
  AvahiServiceResolver *resolvers[2];
};

static void
on_resolved(AvahiServiceResolver *resolver, AvahiIfIndex interface, AvahiProtocol protocol,
            AvahiResolverEvent event, const char *name, const char *type, const char *domain,
            const char *host_name, const AvahiAddress *address, uint16_t port,
            AvahiStringList *text, AvahiLookupResultFlags flags, void *data)
{
  FanqiDiscovery *self = data;
  g_autoptr(GInetAddress) host = NULL;
  g_autoptr(GInetSocketAddress) found = NULL;

  if (event != AVAHI_RESOLVER_FOUND)
    return;

  host = g_inet_address_new_from_bytes(address->data.data, address->proto == AVAHI_PROTO_INET
                                                               ? G_SOCKET_FAMILY_IPV4
                                                               : G_SOCKET_FAMILY_IPV6);
  found = g_object_new(
      G_TYPE_INET_SOCKET_ADDRESS, "address", host, "port", port, "scope-id",
      address->proto == AVAHI_PROTO_INET6 && g_inet_address_get_is_link_local(host) ? interface : 0,
      NULL);
  self->found(found, self->data);
}

/* The name is known, so there is no need to list everybody's games. */
static void
resolve(FanqiDiscovery *self, AvahiClient *client)
{
  static const AvahiProtocol protocols[] = { AVAHI_PROTO_INET, AVAHI_PROTO_INET6 };

  for (gsize i = 0; i < G_N_ELEMENTS(protocols); i++) {
    g_clear_pointer(&self->resolvers[i], avahi_service_resolver_free);
    self->resolvers[i] =
        avahi_service_resolver_new(client, AVAHI_IF_UNSPEC, protocols[i], self->tag, SERVICE_TYPE,
                                   NULL, protocols[i], AVAHI_LOOKUP_NO_TXT, on_resolved, self);
  }
}

static void
publish(FanqiDiscovery *self, AvahiClient *client)
{
  g_clear_pointer(&self->group, avahi_entry_group_free);
  self->group = avahi_entry_group_new(client, NULL, NULL);
  if (self->group && avahi_entry_group_add_service_strlst(
                         self->group, self->interface, self->protocol, 0, self->tag, SERVICE_TYPE,
                         NULL, NULL, self->port, NULL) == AVAHI_OK)
    avahi_entry_group_commit(self->group);
}

static gboolean start_client(gpointer data);

static void
on_client_changed(AvahiClient *client, AvahiClientState state, void *data)
{
  FanqiDiscovery *self = data;

  if (state == AVAHI_CLIENT_S_RUNNING)
    (self->found ? resolve : publish)(self, client);
  else if (state == AVAHI_CLIENT_FAILURE && !self->restart_source)
    self->restart_source = g_timeout_add_seconds(1, start_client, self);
}

static gboolean
start_client(gpointer data)
{
  FanqiDiscovery *self = data;

  self->restart_source = 0;
  g_clear_pointer(&self->client, avahi_client_free);
  self->group = NULL;
  self->resolvers[0] = self->resolvers[1] = NULL;
  self->client = avahi_client_new(avahi_glib_poll_get(self->poll), AVAHI_CLIENT_NO_FAIL,
                                  on_client_changed, self, NULL);
  return G_SOURCE_REMOVE;
}

static FanqiDiscovery *
start(const FanqiDiscovery *settings, const char *tag)
{
  FanqiDiscovery *self = g_memdup2(settings, sizeof *settings);

  self->tag = g_strdup(tag);
  self->poll = avahi_glib_poll_new(NULL, G_PRIORITY_DEFAULT);
  start_client(self);
  return self;
}

FanqiDiscovery *
fanqi_discovery_advertise(const char *tag, guint16 port, guint interface, GSocketFamily family)
{
  FanqiDiscovery settings = {
    .port = port,
    .interface = interface > 0 ? (AvahiIfIndex)interface : AVAHI_IF_UNSPEC,
    .protocol = AVAHI_PROTO_UNSPEC,
  };

  if (family != G_SOCKET_FAMILY_INVALID)
    settings.protocol = family == G_SOCKET_FAMILY_IPV4 ? AVAHI_PROTO_INET : AVAHI_PROTO_INET6;
  return start(&settings, tag);
}

FanqiDiscovery *
fanqi_discovery_browse(const char *tag, FanqiFoundFunc found, gpointer data)
{
  return start(&(FanqiDiscovery){ .found = found, .data = data }, tag);
}

void
fanqi_discovery_free(FanqiDiscovery *self)
{
  g_clear_handle_id(&self->restart_source, g_source_remove);
  g_clear_pointer(&self->client, avahi_client_free);
  avahi_glib_poll_free(self->poll);
  g_free(self->tag);
  g_free(self);
}

void
fanqi_discovery_refresh(FanqiDiscovery *self)
{
  if (fanqi_discovery_is_running(self))
    resolve(self, self->client);
}

gboolean
fanqi_discovery_is_running(FanqiDiscovery *self)
{
  AvahiClientState state =
      self->client ? avahi_client_get_state(self->client) : AVAHI_CLIENT_FAILURE;

  return state != AVAHI_CLIENT_FAILURE && state != AVAHI_CLIENT_CONNECTING;
}
