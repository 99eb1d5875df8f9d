/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of the engine protocol, in both directions. Pure functions that take any bytes. */

#pragma once

#include "fanqi-analysis.h"

/* A line is cut after this many bytes. */
#define FANQI_PROTOCOL_LINE_LIMIT 4096

#define FANQI_PROTOCOL_MOST_WORK G_GINT64_CONSTANT(1000000000000)

typedef enum {
  FANQI_REPLY_UNKNOWN,
  FANQI_REPLY_GAMES,
  FANQI_REPLY_RULES,
  FANQI_REPLY_READY,
  FANQI_REPLY_ACTION,
  FANQI_REPLY_VALUE,
  FANQI_REPLY_PROVED,
  FANQI_REPLY_LINE,
  FANQI_REPLY_ERROR,
} FanqiReplyKind;

typedef struct {
  FanqiReplyKind kind;
  int n_actions; /* Only a line has several, and only a bad `action` has none where one is due. */
  FanqiAction actions[FANQI_MAX_LINE];
  double score;
  const char *text; /* What follows the first word; it points into the line. */
} FanqiReply;

typedef enum {
  FANQI_COMMAND_UNKNOWN,
  FANQI_COMMAND_SEED,
  FANQI_COMMAND_RATING,
  FANQI_COMMAND_WORK,
  FANQI_COMMAND_POSITION,
  FANQI_COMMAND_GO,
  FANQI_COMMAND_ANALYSE,
  FANQI_COMMAND_STOP,
  FANQI_COMMAND_QUIT,
} FanqiCommandKind;

typedef struct {
  FanqiCommandKind kind;
  FanqiState *state; /* Of `position`; the caller owns it. */
  gint64 number;     /* Of the other commands that have an argument. */
} FanqiCommand;

typedef void (*FanqiLineFunc)(const char *line, gpointer user_data);

/* Calls @func for each line that @bytes completes. @partial keeps the rest for the next call. */
void fanqi_protocol_split(GString *partial, const char *bytes, gsize length, FanqiLineFunc func,
                          gpointer user_data);

/* Actions are read as those of @variant. */
FanqiReply fanqi_protocol_parse_reply(const char *line, const FanqiVariant *variant);

/* Whether an engine that lists @games and the options @rules knows all of @variant. The lists are
 * those of the protocol or of a plugin's file. With no games, or NULL, it plays the pocket game. */
gboolean fanqi_protocol_supports(const char *games, const char *rules, const FanqiVariant *variant);

/* Fails for a known command with a bad argument, and sets the kind even then. */
gboolean fanqi_protocol_parse_command(const char *line, FanqiCommand *command, GError **error);
