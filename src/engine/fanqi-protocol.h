/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of the engine protocol, in both directions. Pure functions that take any bytes. */

#pragma once

#include <fanqi.h>

/* A line is cut after this many bytes. */
#define FANQI_PROTOCOL_LINE_LIMIT 4096

typedef enum {
  FANQI_REPLY_UNKNOWN,
  FANQI_REPLY_READY,
  FANQI_REPLY_ACTION,
  FANQI_REPLY_BAD_ACTION, /* An `action` line that names none. */
  FANQI_REPLY_VALUE,
  FANQI_REPLY_PROVED,
  FANQI_REPLY_ERROR,
} FanqiReplyKind;

typedef struct {
  FanqiReplyKind kind;
  FanqiAction action;
  double score;
  const char *text; /* What follows the first word; it points into the line. */
} FanqiReply;

typedef enum {
  FANQI_COMMAND_UNKNOWN,
  FANQI_COMMAND_SEED,
  FANQI_COMMAND_POSITION,
  FANQI_COMMAND_GO,
  FANQI_COMMAND_ANALYSE,
  FANQI_COMMAND_STOP,
  FANQI_COMMAND_QUIT,
} FanqiCommandKind;

typedef struct {
  FanqiCommandKind kind;
  FanqiPosition position;
  guint32 seed;
  int milliseconds;
} FanqiCommand;

typedef void (*FanqiLineFunc)(const char *line, gpointer user_data);

/* Calls @func for each line that @bytes completes. @partial keeps the rest for the next call. */
void fanqi_protocol_split(GString *partial, const char *bytes, gsize length, FanqiLineFunc func,
                          gpointer user_data);

FanqiReply fanqi_protocol_parse_reply(const char *line);

/* Fails for a known command with a bad argument, and sets the kind even then. */
gboolean fanqi_protocol_parse_command(const char *line, FanqiCommand *command, GError **error);
