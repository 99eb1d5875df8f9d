/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every part of play with a friend shares. docs/friend-protocol.md describes the protocol. */

#pragma once

#include <gio/gio.h>

#define FANQI_NET_VERSION 2

/* The size of a key, a secret, or a link of a hash chain. */
#define FANQI_KEY_SIZE 32

typedef struct {
  guint8 bytes[FANQI_KEY_SIZE];
} FanqiKey;

typedef enum {
  FANQI_HOST,
  FANQI_GUEST,
} FanqiSide;

#define FANQI_N_SIDES 2

static inline FanqiSide
fanqi_side_get_other(FanqiSide side)
{
  return side == FANQI_HOST ? FANQI_GUEST : FANQI_HOST;
}

#define FANQI_NET_ERROR (fanqi_net_error_quark())

/* Each comes with a translated message. */
typedef enum {
  FANQI_NET_ERROR_INVITATION, /* A code, a link or a broker's address cannot be read. */
  FANQI_NET_ERROR_MESSAGE,    /* The friend sent what the protocol does not allow. */
  FANQI_NET_ERROR_PROOF,
  FANQI_NET_ERROR_JOURNAL,
} FanqiNetError;

GQuark fanqi_net_error_quark(void);

/* Sets @error, and returns FALSE. */
gboolean fanqi_net_fail(GError **error, FanqiNetError code, const char *message);

char *fanqi_hex_encode(const void *bytes, gsize size);

/* Fails unless @text is exactly @size bytes. */
gboolean fanqi_hex_decode(const char *text, void *bytes, gsize size);
