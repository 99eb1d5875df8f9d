/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A broker's password in the desktop's keyring. With no keyring, nothing is kept or found. */

#pragma once

#include "fanqi-module.h"

#include <gio/gio.h>

/* Call the functions below through this, since they are in a module. */
#define FANQI_KEYRING(function) FANQI_MODULE_FUNC("net/keyring", function)

/* Keeps the password of @login, for its broker and user. */
void fanqi_keyring_store(GUri *login);

/* Finds the password for the broker and user of @login. The result is NULL if there is none. */
void fanqi_keyring_lookup_async(GUri *login, GAsyncReadyCallback callback, gpointer user_data);
char *fanqi_keyring_lookup_finish(GAsyncResult *result);
