/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What seated players send each other: a line of numbers, and then messages, one a line. */

#pragma once

#include "fanqi-cipher.h"

typedef struct {
  guint64 launch; /* Which start of the sender's program this is, and then which frame of that. */
  guint64 serial;
  guint64 n_heard; /* How many of the reader's messages the sender has. */
  guint64 first;   /* The number of the first message here, counted from 0. */
  guint64 wants_answer;
  guint64
      readers_launch; /* As far as the sender knows. It shows that the packet is not an old one. */
} FanqiPacketHeader;

/* Remembers which packets have come, so that none counts twice. All zeros to begin with. */
typedef struct {
  guint64 launch;
  guint64 serial;
  guint64 seen; /* Bit N is for the frame N before the latest. */
} FanqiReplayWindow;

typedef enum {
  FANQI_ARRIVAL_NEW,
  FANQI_ARRIVAL_LATE, /* Overtaken by a later frame, on another transport. */
  FANQI_ARRIVAL_REPLAYED,
} FanqiArrival;

/* Holds as many of @messages, from @header's first on, as fit in a frame. */
char *fanqi_packet_write(const FanqiPacketHeader *header, GPtrArray *messages);

/* Returns the messages, or NULL if @text is no packet. */
char **fanqi_packet_read(const char *text, FanqiPacketHeader *header);

FanqiArrival fanqi_replay_window_add(FanqiReplayWindow *self, const FanqiPacketHeader *header);
