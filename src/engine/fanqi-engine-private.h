/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-child.h"
#include "fanqi-engine.h"
#include "fanqi-mgtp-client.h"

typedef enum {
  STATE_ABSENT,
  STATE_STARTING,
  STATE_IDLE,
  STATE_THINKING,
  STATE_STOPPING, /* The answer to come belongs to a cancelled request. */
} State;

typedef struct {
  const char *command;     /* "go" or "analyse"; NULL only starts the child. */
  FanqiAnalysis *analysis; /* The state that is asked about, and the replies so far. */
  FanqiLimit limit;
  GSource *cancel_source;
  gboolean is_settled;
  GError *error;
} Request;

struct _FanqiEngine {
  GObject parent_instance;

  FanqiProgram *program;
  FanqiTranscript *transcript;
  char *name;
  int rating;
  int grace;
  guint32 seed;
  gboolean has_seed;
  gboolean child_has_seed;
  char *log;

  State state;
  FanqiChild *child;
  FanqiMgtpClient *mgtp; /* NULL unless the child speaks MGTP. */
  char *games;           /* The child's `games` and `rules` lines, or NULL. */
  char *rules;
  GSource *watchdog;
  GTask *task; /* The latest request, until its callback runs. */
};

/* fanqi-engine-request.c */

/* Sends @request to the idle child. Returns how many milliseconds its answer may take, or fails if
 * the child cannot be asked that. */
gint64 fanqi_engine_send_request(FanqiEngine *self, const Request *request, GError **error);

/* Reads a line of the child's, in either protocol. @asked is the request that is out, or NULL. */
FanqiReply fanqi_engine_read_reply(FanqiEngine *self, const Request *asked, const char *line);

/* MGTP has one command out at a time. This sends the next, if one is due. */
void fanqi_engine_continue_mgtp(FanqiEngine *self);
