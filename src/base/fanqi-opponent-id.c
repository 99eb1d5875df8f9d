/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-opponent-id.h"

#include <string.h>

char *
fanqi_opponent_split_id(const char *id, int *rating)
{
  const char *colon = strchr(id, ':');
  guint64 number = 0;
  gboolean has_rating =
      colon && g_ascii_string_to_unsigned(colon + 1, 10, 1, G_MAXINT, &number, NULL);

  if (rating)
    *rating = has_rating ? (int)number : 0;
  return has_rating ? g_strndup(id, colon - id) : g_strdup(id);
}
