/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-packet.h"

#include <string.h>

#define WINDOW_SIZE 64
#define NUMBER "%" G_GUINT64_FORMAT

char *
fanqi_packet_write(const FanqiPacketHeader *header, GPtrArray *messages)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, NUMBER " " NUMBER " " NUMBER " " NUMBER " " NUMBER " " NUMBER,
                  header->launch, header->serial, header->n_heard, header->first,
                  header->wants_answer, header->readers_launch);
  for (guint64 i = header->first; i < messages->len; i++) {
    if (text->len + 1 + strlen(messages->pdata[i]) > FANQI_FRAME_MAX_TEXT)
      break;
    g_string_append(g_string_append_c(text, '\n'), messages->pdata[i]);
  }
  return g_string_free(text, FALSE);
}

char **
fanqi_packet_read(const char *text, FanqiPacketHeader *header)
{
  guint64 *const fields[] = { &header->launch, &header->serial,       &header->n_heard,
                              &header->first,  &header->wants_answer, &header->readers_launch };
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
fanqi_replay_window_add(FanqiReplayWindow *self, const FanqiPacketHeader *header)
{
  guint64 distance;

  if (header->launch > self->launch)
    *self = (FanqiReplayWindow){ .launch = header->launch };
  if (header->launch < self->launch)
    return FANQI_ARRIVAL_REPLAYED;

  if (header->serial > self->serial) {
    distance = header->serial - self->serial;
    self->seen = (distance < WINDOW_SIZE ? self->seen << distance : 0) | 1;
    self->serial = header->serial;
    return FANQI_ARRIVAL_NEW;
  }

  distance = self->serial - header->serial;
  if (distance >= WINDOW_SIZE || (self->seen >> distance & 1))
    return FANQI_ARRIVAL_REPLAYED;
  self->seen |= G_GUINT64_CONSTANT(1) << distance;
  return FANQI_ARRIVAL_LATE;
}
