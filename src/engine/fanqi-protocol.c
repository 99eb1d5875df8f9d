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

/* Moves @text past its first word, and returns that word's place in @names, or 0. */
static guint
take_keyword(const char **text, const char *const *names, guint n_names)
{
  g_autofree char *word = take_word(text);

  for (guint i = 1; i < n_names; i++)
    if (g_str_equal(word, names[i]))
      return i;
  return 0;
}

static gboolean
take_action(const char **text, const FanqiVariant *variant, FanqiReply *reply)
{
  g_autofree char *word = take_word(text);
  gboolean is_action =
      fanqi_variant_parse_action(variant, word, &reply->actions[reply->n_actions], NULL);

  reply->n_actions += is_action;
  return is_action;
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
fanqi_protocol_parse_reply(const char *line, const FanqiVariant *variant)
{
  static const char *const names[] = {
    [FANQI_REPLY_GAMES] = "games", [FANQI_REPLY_READY] = "ready",   [FANQI_REPLY_ACTION] = "action",
    [FANQI_REPLY_VALUE] = "value", [FANQI_REPLY_PROVED] = "proved", [FANQI_REPLY_LINE] = "line",
    [FANQI_REPLY_ERROR] = "error", [FANQI_REPLY_RULES] = "rules",
  };
  FanqiReply reply = { .kind = take_keyword(&line, names, G_N_ELEMENTS(names)) };
  gboolean is_whole = TRUE;

  reply.text = line;
  switch (reply.kind) {
  case FANQI_REPLY_ACTION:
    take_action(&line, variant, &reply);
    break;
  case FANQI_REPLY_VALUE:
    is_whole = take_action(&line, variant, &reply) && take_score(&line, &reply.score);
    break;
  case FANQI_REPLY_PROVED:
    is_whole = take_action(&line, variant, &reply);
    break;
  case FANQI_REPLY_LINE:
    while (reply.n_actions < FANQI_MAX_LINE && take_action(&line, variant, &reply))
      continue;
    is_whole = reply.n_actions > 0;
    break;
  default:
    break;
  }
  if (!is_whole)
    reply.kind = FANQI_REPLY_UNKNOWN;
  return reply;
}

gboolean
fanqi_protocol_supports(const char *games, const char *rules, const FanqiVariant *variant)
{
  g_auto(GStrv) game_ids = g_strsplit_set(games && *games ? games : "pocket", BLANKS ";,", -1);
  g_auto(GStrv) option_ids = g_strsplit_set(rules ? rules : "", BLANKS ";,", -1);
  FanqiOption unknown = fanqi_variant_get_options(variant);

  for (char **id = option_ids; *id; id++)
    unknown &= ~fanqi_option_find(*id);
  return unknown == 0 && g_strv_contains((const char *const *)game_ids,
                                         fanqi_variant_get_id(fanqi_variant_get_standard(variant)));
}

gboolean
fanqi_protocol_parse_command(const char *line, FanqiCommand *command, GError **error)
{
  static const char *const names[] = {
    [FANQI_COMMAND_SEED] = "seed", [FANQI_COMMAND_RATING] = "rating",
    [FANQI_COMMAND_WORK] = "work", [FANQI_COMMAND_POSITION] = "position",
    [FANQI_COMMAND_GO] = "go",     [FANQI_COMMAND_ANALYSE] = "analyse",
    [FANQI_COMMAND_STOP] = "stop", [FANQI_COMMAND_QUIT] = "quit",
  };
  g_autofree char *argument = NULL;

  *command = (FanqiCommand){ .kind = take_keyword(&line, names, G_N_ELEMENTS(names)) };
  argument = g_strchomp(g_utf8_make_valid(line, -1));

  switch (command->kind) {
  case FANQI_COMMAND_POSITION:
    command->state = fanqi_state_parse(argument, error);
    return command->state != NULL;
  case FANQI_COMMAND_SEED:
    /* The protocol has no answer to a seed, so any text must do as one. */
    command->number = g_str_hash(argument);
    return TRUE;
  case FANQI_COMMAND_WORK:
    return g_ascii_string_to_signed(argument, 10, 0, FANQI_PROTOCOL_MOST_WORK, &command->number,
                                    error);
  case FANQI_COMMAND_RATING:
  case FANQI_COMMAND_GO:
  case FANQI_COMMAND_ANALYSE:
    return g_ascii_string_to_signed(argument, 10, 0, G_MAXINT, &command->number, error);
  default:
    return TRUE;
  }
}
