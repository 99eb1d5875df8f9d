/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-relay.h"

#include <glib/gi18n.h>

#define MQTT_PORT 1883
#define MQTTS_PORT 8883

static gboolean
is_secure(GUri *relay)
{
  return g_str_equal(g_uri_get_scheme(relay), "mqtts");
}

static char *
fetch_unescaped(GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named(match, name);
  char *plain = g_uri_unescape_string(text, NULL);

  return plain ? plain : g_steal_pointer(&text);
}

GUri *
fanqi_relay_parse(const char *text, GError **error)
{
  /* The login runs to the last @, so that no part of a password can be taken for the host. The host
   * is shown to the guest, so it has only characters that cannot pass for others. */
  static const char pattern[] = "^\\s*(?<scheme>mqtts?://)(?:(?<user>[^:]*)(?::(?<password>.*))?@)?"
                                "(?<place>(?:[0-9a-z._-]+|\\[[0-9a-f:.]+\\])(?::[0-9]+)?)/?\\s*$";
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GUri) uri = NULL;
  g_autofree char *user = NULL;
  g_autofree char *password = NULL;

  if (g_regex_match(regex, valid, 0, &match)) {
    g_autofree char *address = g_match_info_expand_references(match, "\\g<scheme>\\g<place>", NULL);

    uri = g_uri_parse(address, G_URI_FLAGS_NONE, NULL);
  }
  if (!uri) {
    /* Translators: a broker is a server that passes messages on. Keep mqtt and mqtts as they are.
     */
    fanqi_net_fail(error, FANQI_NET_ERROR_INVITATION,
                   _("Write a broker as mqtt://HOST:PORT, or as mqtts://HOST:PORT for TLS"));
    return NULL;
  }
  user = fetch_unescaped(match, "user");
  password = fetch_unescaped(match, "password");
  return fanqi_relay_with_login(uri, user, password);
}

gboolean
fanqi_relay_check_login(GUri *relay, GError **error)
{
  g_autoptr(GInetAddress) address = g_inet_address_new_from_string(g_uri_get_host(relay));
  gboolean is_loopback = address ? g_inet_address_get_is_loopback(address)
                                 : g_ascii_strcasecmp(g_uri_get_host(relay), "localhost") == 0;

  return !g_uri_get_user(relay) || is_secure(relay) || is_loopback ||
         fanqi_net_fail(error, FANQI_NET_ERROR_INVITATION,
                        _("A login is sent only over TLS. Write the broker as mqtts://HOST."));
}

GUri *
fanqi_relay_with_login(GUri *relay, const char *user, const char *password)
{
  gboolean has_login = user && *user;
  int port = g_uri_get_port(relay);

  if (port <= 0)
    port = is_secure(relay) ? MQTTS_PORT : MQTT_PORT;
  return g_uri_build_with_user(G_URI_FLAGS_NONE, g_uri_get_scheme(relay), has_login ? user : NULL,
                               has_login && password && *password ? password : NULL, NULL,
                               g_uri_get_host(relay), port, "", NULL, NULL);
}

GUri *
fanqi_relay_without_login(GUri *relay)
{
  return fanqi_relay_with_login(relay, NULL, NULL);
}

gboolean
fanqi_relay_equal(GUri *relay, GUri *other)
{
  return g_ascii_strcasecmp(g_uri_get_host(relay), g_uri_get_host(other)) == 0 &&
         g_uri_get_port(relay) == g_uri_get_port(other) && is_secure(relay) == is_secure(other);
}
