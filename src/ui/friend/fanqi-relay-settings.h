/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The brokers of the settings: the public one, and the player's own. A password is never in the
 * settings, only in the keyring. */

#pragma once

#include "fanqi-relay.h"

GUri *fanqi_relay_settings_get_public(GError **error);

/* With its user and no password; NULL if there is none. */
GUri *fanqi_relay_settings_get_own(void);

/* @login may be NULL. */
void fanqi_relay_settings_set_own(GUri *login);

/* Moves a login that an earlier release kept in the broker's address to the keyring. */
void fanqi_relay_settings_migrate(void);

/* Calls @found with the own broker and its whole login, or with NULL. It holds @object meanwhile.
 */
typedef void (*FanqiLoginFunc)(gpointer object, GUri *login);
void fanqi_relay_settings_find_login(FanqiLoginFunc found, gpointer object);
