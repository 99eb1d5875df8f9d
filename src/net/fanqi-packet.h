/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of a frame at the table: a line of numbers, and then messages, one a line. */

#pragma once

#include "fanqi-cipher.h"

typedef struct {
  guint64 launch; /* Which start of the sender's program this is, and then which frame of that. */
  guint64 serial;
  guint64 n_heard; /* How many of the reader's messages the sender has. */
  guint64 first;   /* The number of the first message here, counted from 0. */
  guint64 wants_answer;
} FanqiPacketHeader;

/* Remembers which frames have come, so that none counts twice. All zeros to begin with. */
typedef struct {
  guint64 launch;
  guint64 serial;
  guint64 seen; /* Bit N is for the frame N before the latest. */
} FanqiFrameWindow;

typedef enum {
  FANQI_ARRIVAL_NEW,
  FANQI_ARRIVAL_LATE, /* Overtaken by a later frame, on another transport. */
  FANQI_ARRIVAL_REPLAYED,
} FanqiArrival;

/* Holds as many of @messages, from @header's first on, as fit in a frame. */
char *fanqi_packet_write(const FanqiPacketHeader *header, GPtrArray *messages);

/* Returns the messages, or NULL if @text is no packet. */
char **fanqi_packet_read(const char *text, FanqiPacketHeader *header);

FanqiArrival fanqi_frame_window_add(FanqiFrameWindow *self, const FanqiPacketHeader *header);
