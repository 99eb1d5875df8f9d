/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-net.h"

#include <sodium.h>
#include <string.h>

G_DEFINE_QUARK(fanqi - net - error - quark, fanqi_net_error)

gboolean
fanqi_net_fail(GError **error, FanqiNetError code, const char *message)
{
  g_set_error_literal(error, FANQI_NET_ERROR, code, message);
  return FALSE;
}

char *
fanqi_hex_encode(const void *bytes, gsize size)
{
  return sodium_bin2hex(g_malloc(2 * size + 1), 2 * size + 1, bytes, size);
}

gboolean
fanqi_hex_decode(const char *text, void *bytes, gsize size)
{
  return strlen(text) == 2 * size &&
         sodium_hex2bin(bytes, size, text, 2 * size, NULL, NULL, NULL) == 0;
}
