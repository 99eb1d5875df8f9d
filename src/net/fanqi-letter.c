/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-letter.h"

#include <string.h>

#define WINDOW_SIZE 64
#define NUMBER "%" G_GUINT64_FORMAT

char *
fanqi_letter_write(const FanqiHeading *heading, GPtrArray *messages)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, NUMBER " " NUMBER " " NUMBER " " NUMBER " " NUMBER, heading->launch,
                  heading->serial, heading->n_heard, heading->first, heading->wants_answer);
  for (guint64 i = heading->first; i < messages->len; i++) {
    if (text->len + 1 + strlen(messages->pdata[i]) > FANQI_FRAME_MAX_TEXT)
      break;
    g_string_append(g_string_append_c(text, '\n'), messages->pdata[i]);
  }
  return g_string_free(text, FALSE);
}

char **
fanqi_letter_read(const char *text, FanqiHeading *heading)
{
  guint64 *const fields[] = { &heading->launch, &heading->serial, &heading->n_heard,
                              &heading->first, &heading->wants_answer };
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_auto(GStrv) numbers = g_strsplit(lines[0] ? lines[0] : "", " ", -1);

  if (g_strv_length(numbers) != G_N_ELEMENTS(fields))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
    if (!g_ascii_string_to_unsigned(numbers[i], 10, 0, G_MAXINT64, fields[i], NULL))
      return NULL;
  return g_strdupv(lines + 1);
}

FanqiArrival
fanqi_frame_window_add(FanqiFrameWindow *self, const FanqiHeading *heading)
{
  guint64 distance;

  if (heading->launch > self->launch)
    *self = (FanqiFrameWindow){ .launch = heading->launch };
  if (heading->launch < self->launch)
    return FANQI_ARRIVAL_REPLAYED;

  if (heading->serial > self->serial) {
    distance = heading->serial - self->serial;
    self->seen = (distance < WINDOW_SIZE ? self->seen << distance : 0) | 1;
    self->serial = heading->serial;
    return FANQI_ARRIVAL_NEW;
  }

  distance = self->serial - heading->serial;
  if (distance >= WINDOW_SIZE || (self->seen >> distance & 1))
    return FANQI_ARRIVAL_REPLAYED;
  self->seen |= G_GUINT64_CONSTANT(1) << distance;
  return FANQI_ARRIVAL_LATE;
}
