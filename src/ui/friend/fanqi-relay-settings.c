/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-relay-settings.h"

#include "fanqi-keyring.h"
#include "fanqi-services.h"

typedef struct {
  GUri *relay;
  FanqiLoginFunc found;
  GObject *object;
} Lookup;

static GUri *
read_relay(const char *key, GError **error)
{
  g_autofree char *text = g_settings_get_string(fanqi_services_get()->settings, key);

  return fanqi_relay_parse(text, error);
}

GUri *
fanqi_relay_settings_get_public(GError **error)
{
  return read_relay("public-relay", error);
}

GUri *
fanqi_relay_settings_get_own(void)
{
  g_autofree char *user = g_settings_get_string(fanqi_services_get()->settings, "relay-user");
  g_autoptr(GUri) relay = read_relay("relay", NULL);

  if (!relay || g_uri_get_user(relay))
    return g_steal_pointer(&relay);
  return fanqi_relay_with_login(relay, user, NULL);
}

void
fanqi_relay_settings_set_own(GUri *login)
{
  GSettings *settings = fanqi_services_get()->settings;
  g_autofree char *address = login ? g_uri_to_string_partial(login, G_URI_HIDE_USERINFO) : NULL;
  const char *user = login ? g_uri_get_user(login) : NULL;

  if (login && g_uri_get_password(login))
    FANQI_KEYRING(fanqi_keyring_store)(login);
  g_settings_set_string(settings, "relay-user", user ? user : "");
  g_settings_set_string(settings, "relay", address ? address : "");
}

void
fanqi_relay_settings_migrate(void)
{
  g_autoptr(GUri) relay = read_relay("relay", NULL);

  if (relay && g_uri_get_user(relay))
    fanqi_relay_settings_set_own(relay);
}

static void
on_looked_up(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Lookup *lookup = data;
  g_autoptr(GUri) relay = lookup->relay;
  g_autofree char *password = FANQI_KEYRING(fanqi_keyring_lookup_finish)(result);
  g_autoptr(GUri) login =
      password ? fanqi_relay_with_login(relay, g_uri_get_user(relay), password) : NULL;

  lookup->found(lookup->object, login);
  g_object_unref(lookup->object);
}

void
fanqi_relay_settings_find_login(FanqiLoginFunc found, gpointer object)
{
  g_autoptr(GUri) relay = fanqi_relay_settings_get_own();
  Lookup *lookup;

  if (!relay || !g_uri_get_user(relay) || g_uri_get_password(relay)) {
    found(object, relay);
    return;
  }
  lookup = g_new(Lookup, 1);
  *lookup = (Lookup){ g_uri_ref(relay), found, g_object_ref(object) };
  FANQI_KEYRING(fanqi_keyring_lookup_async)(relay, on_looked_up, lookup);
}
