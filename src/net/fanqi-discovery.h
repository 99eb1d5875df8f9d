/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a host on the local network through Avahi, by the tag of its game. Without the Avahi daemon
 * it does nothing, and starts to work if the daemon appears. */

#pragma once

#include "fanqi-module.h"
#include "fanqi-net.h"

/* Call the functions below through this, since they are in a module. */
#define FANQI_DISCOVERY(function) FANQI_MODULE_FUNC("net/discovery", function)

typedef struct _FanqiDiscovery FanqiDiscovery;

typedef void (*FanqiFoundFunc)(GInetSocketAddress *address, gpointer data);

/* @interface is an index, or 0 for all. @family is G_SOCKET_FAMILY_INVALID for both. */
FanqiDiscovery *fanqi_discovery_advertise(const char *tag, guint16 port, guint interface,
                                          GSocketFamily family);
FanqiDiscovery *fanqi_discovery_browse(const char *tag, FanqiFoundFunc found, gpointer data);
void fanqi_discovery_free(FanqiDiscovery *self);

/* Looks the host up again, since it may have another address by now. */
void fanqi_discovery_refresh(FanqiDiscovery *self);

gboolean fanqi_discovery_is_running(FanqiDiscovery *self);
