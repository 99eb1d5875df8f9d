/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The address of an MQTT broker, and a login for it. */

#pragma once

#include "fanqi-net.h"

/* Reads mqtt://USER:PASSWORD@HOST:PORT or the same with mqtts, in which only the host is needed. */
GUri *fanqi_relay_parse(const char *text, GError **error);

/* Fails if @relay has a login that would cross the network in clear. */
gboolean fanqi_relay_check_login(GUri *relay, GError **error);

/* A NULL or empty @user gives no login. */
GUri *fanqi_relay_with_login(GUri *relay, const char *user, const char *password);
GUri *fanqi_relay_without_login(GUri *relay);

/* Whatever their logins. */
gboolean fanqi_relay_equal(GUri *relay, GUri *other);
