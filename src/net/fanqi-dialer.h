/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The guest's calls to the host: to the addresses of the link, and to any that Avahi finds. */

#pragma once

#include "fanqi-listener.h"

typedef struct _FanqiDialer FanqiDialer;

/* @addresses are GInetSocketAddresses. It starts calling at once. */
FanqiDialer *fanqi_dialer_new(GPtrArray *addresses, const char *tag, FanqiTransportFunc connected,
                              gpointer data);
void fanqi_dialer_free(FanqiDialer *self);

/* While it is active, it keeps calling each address that has no transport. */
void fanqi_dialer_set_active(FanqiDialer *self, gboolean active);

/* Whether it has an address to call, or Avahi to find one. */
gboolean fanqi_dialer_has_a_way(FanqiDialer *self);
const char *fanqi_dialer_describe_no_avahi(void);

/* Why the host may not have been reached, and what to try. @self may be NULL. */
char *fanqi_dialer_advise(FanqiDialer *self);
