/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-keyring.h"

#include <libsecret/secret.h>

static const SecretSchema schema = {
  "io.github.fanqi.Fanqi.Broker",
  SECRET_SCHEMA_NONE,
  { { "broker", SECRET_SCHEMA_ATTRIBUTE_STRING }, { "user", SECRET_SCHEMA_ATTRIBUTE_STRING } },
};

void
fanqi_keyring_store(GUri *login)
{
  g_autofree char *broker = g_uri_to_string_partial(login, G_URI_HIDE_USERINFO);
  g_autofree char *label = g_strconcat("Fanqi: ", broker, NULL);

  secret_password_store(&schema, SECRET_COLLECTION_DEFAULT, label, g_uri_get_password(login), NULL,
                        NULL, NULL, "broker", broker, "user", g_uri_get_user(login), NULL);
}

void
fanqi_keyring_lookup_async(GUri *login, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autofree char *broker = g_uri_to_string_partial(login, G_URI_HIDE_USERINFO);

  secret_password_lookup(&schema, NULL, callback, user_data, "broker", broker, "user",
                         g_uri_get_user(login), NULL);
}

char *
fanqi_keyring_lookup_finish(GAsyncResult *result)
{
  char *secret = secret_password_lookup_finish(result, NULL);
  char *password = g_strdup(secret);

  secret_password_free(secret);
  return password;
}
