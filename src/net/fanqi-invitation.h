/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A secret code, and the ways to reach whoever made it:
 *
 *   fanqi:K7QM-2XPD-9HVA?at=192.0.2.7:40123&relay=mqtts://example.org:8883 */

#pragma once

#include "fanqi-relay.h"

#define FANQI_LINK_SCHEME "fanqi"
#define FANQI_LINK_MAX_SIZE 2000
#define FANQI_LINK_MAX_ADDRESSES 8

typedef struct {
  char *code;           /* In its written form, with dashes. */
  GPtrArray *addresses; /* Of GInetSocketAddress. */
  GUri *relay;          /* NULL for none. It never has a login. */
} FanqiInvitation;

/* With a fresh code, and no way to reach it yet. */
FanqiInvitation *fanqi_invitation_new(void);
void fanqi_invitation_free(FanqiInvitation *self);

/* Reads a link, alone or in a message, or a code in any case and spacing. */
FanqiInvitation *fanqi_invitation_parse(const char *text, GError **error);
char *fanqi_invitation_to_link(const FanqiInvitation *self);

/* Keeps the address of @relay, which may be NULL, and leaves its login out. */
void fanqi_invitation_set_relay(FanqiInvitation *self, GUri *relay);

/* Reads "192.0.2.7:40123" or "[2001:db8::7]:40123"; NULL for anything else, names included. */
GInetSocketAddress *fanqi_address_parse(const char *text);
char *fanqi_address_to_string(GInetSocketAddress *address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiInvitation, fanqi_invitation_free)
