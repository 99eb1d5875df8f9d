/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-protocol.h"

#include <string.h>

#define BLANKS " \t\r"

void
fanqi_protocol_split(GString *partial, const char *bytes, gsize length, FanqiLineFunc func,
                     gpointer user_data)
{
  for (gsize i = 0; i < length; i++) {
    if (bytes[i] == '\n') {
      func(partial->str, user_data);
      g_string_truncate(partial, 0);
    } else if (partial->len < FANQI_PROTOCOL_LINE_LIMIT) {
      g_string_append_c(partial, bytes[i] ? bytes[i] : ' ');
    }
  }
}

/* Returns the first word of @text, and moves @text to the next. */
static char *
take_word(const char **text)
{
  const char *start = *text + strspn(*text, BLANKS);
  gsize length = strcspn(start, BLANKS);

  *text = start + length + strspn(start + length, BLANKS);
  return g_strndup(start, length);
}

static gboolean
take_action(const char **text, FanqiAction *action)
{
  g_autofree char *word = take_word(text);

  return fanqi_action_parse(word, action, NULL);
}

static gboolean
take_score(const char **text, double *score)
{
  g_autofree char *word = take_word(text);
  char *end;

  *score = g_ascii_strtod(word, &end);
  return end != word && *end == '\0' && *score >= 0 && *score <= 1;
}

FanqiReply
fanqi_protocol_parse_reply(const char *line)
{
  g_autofree char *word = take_word(&line);
  FanqiReply reply = { .kind = FANQI_REPLY_UNKNOWN, .text = line };

  if (g_str_equal(word, "ready"))
    reply.kind = FANQI_REPLY_READY;
  else if (g_str_equal(word, "error"))
    reply.kind = FANQI_REPLY_ERROR;
  else if (g_str_equal(word, "action"))
    reply.kind = take_action(&line, &reply.action) ? FANQI_REPLY_ACTION : FANQI_REPLY_BAD_ACTION;
  else if (g_str_equal(word, "proved") && take_action(&line, &reply.action))
    reply.kind = FANQI_REPLY_PROVED;
  else if (g_str_equal(word, "value") && take_action(&line, &reply.action) &&
           take_score(&line, &reply.score))
    reply.kind = FANQI_REPLY_VALUE;
  return reply;
}

static FanqiCommandKind
take_command(const char **text)
{
  static const char *const names[] = {
    [FANQI_COMMAND_SEED] = "seed", [FANQI_COMMAND_POSITION] = "position",
    [FANQI_COMMAND_GO] = "go",     [FANQI_COMMAND_ANALYSE] = "analyse",
    [FANQI_COMMAND_STOP] = "stop", [FANQI_COMMAND_QUIT] = "quit",
  };
  g_autofree char *word = take_word(text);

  for (guint kind = FANQI_COMMAND_SEED; kind < G_N_ELEMENTS(names); kind++)
    if (g_str_equal(word, names[kind]))
      return kind;
  return FANQI_COMMAND_UNKNOWN;
}

gboolean
fanqi_protocol_parse_command(const char *line, FanqiCommand *command, GError **error)
{
  g_autofree char *argument = NULL;
  guint64 number;

  *command = (FanqiCommand){ .kind = take_command(&line) };
  argument = g_strchomp(g_utf8_make_valid(line, -1));

  switch (command->kind) {
  case FANQI_COMMAND_POSITION:
    return fanqi_position_parse(argument, &command->position, error);
  case FANQI_COMMAND_SEED:
    /* The protocol has no answer to a seed, so any text must do as one. */
    command->seed = g_str_hash(argument);
    return TRUE;
  case FANQI_COMMAND_GO:
  case FANQI_COMMAND_ANALYSE:
    if (!g_ascii_string_to_unsigned(argument, 10, 0, G_MAXINT, &number, error))
      return FALSE;
    command->milliseconds = (int)number;
    return TRUE;
  default:
    return TRUE;
  }
}
