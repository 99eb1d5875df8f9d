/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the ways in which people annotate a game. All of them become comments. */

#include "fanqi-node-private.h"
#include "fanqi-reader-private.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* The length of @text up to one of @stops, looking no further than a comment can reach. */
static gsize
measure(const char *text, const char *stops)
{
  gsize length = 0;

  while (length <= FANQI_MAX_COMMENT + 1 && !strchr(stops, text[length]))
    length++;
  return length;
}

/* What stands between the next character and @close, or NULL if that does not come. */
static char *
take_enclosed(FanqiScanner *scanner, const char *close)
{
  FanqiScanner ahead = *scanner;
  gsize length;
  char *text;

  fanqi_scanner_take_char(&ahead);
  length = measure(ahead.at, close);
  if (ahead.at[length] != *close)
    return NULL;
  text = fanqi_scanner_take_text(&ahead, length);
  fanqi_scanner_take_char(&ahead);
  *scanner = ahead;
  return text;
}

char *
fanqi_reader_take_comment(FanqiScanner *scanner, const FanqiVariant *variant)
{
  FanqiTurnNumber number;

  if (*scanner->at == '{')
    return fanqi_scanner_take_braces(scanner);
  if (*scanner->at == '[')
    return take_enclosed(scanner, "]");
  if (fanqi_scanner_take(scanner, ";")) {
    /* Some people put a semicolon between turns. */
    if (fanqi_notation_sees_turn(*scanner, variant, &number))
      return g_strdup("");
  } else if (!fanqi_scanner_take(scanner, "//")) {
    return NULL;
  }
  return fanqi_scanner_take_text(scanner, scanner->starts_line ? 0 : measure(scanner->at, "\n"));
}

char *
fanqi_reader_take_glyph(FanqiScanner *scanner)
{
  static const char *const numbered[] = { "!", "?", "!!", "??", "!?", "?!" };
  FanqiScanner ahead = *scanner;
  gsize length = strspn(scanner->at, "!?+-=/#");
  int number;

  if (fanqi_scanner_take(&ahead, "$") && fanqi_scanner_take_number(&ahead, &number)) {
    *scanner = ahead;
    return number >= 1 && number <= (int)G_N_ELEMENTS(numbered) ? g_strdup(numbered[number - 1])
                                                                : g_strdup_printf("$%d", number);
  }
  return length > 0 ? fanqi_scanner_take_text(scanner, length) : NULL;
}

/* Whether this is a turn, or was meant for one. */
static gboolean
looks_like_turn(FanqiScanner scanner, const FanqiVariant *variant)
{
  FanqiTurnNumber number;

  return fanqi_notation_sees_turn(scanner, variant, &number) || number.is_given ||
         (g_ascii_isalpha(scanner.at[0]) && g_ascii_isdigit(scanner.at[1]));
}

static gboolean
ends_remark(Reader *self, FanqiScanner next)
{
  FanqiTurnNumber number;

  if (next.starts_line || *next.at == '{' || *next.at == '(' ||
      (*next.at == ')' && self->outer->len > 0))
    return TRUE;
  if (!next.starts_word)
    return FALSE;
  if (fanqi_notation_sees_turn(next, fanqi_game_get_variant(self->game), &number))
    return number.is_given &&
           fanqi_reader_is_number_of(self, number, fanqi_node_get_depth(self->node) + 1);
  return fanqi_scanner_sees(next, "Result:") || fanqi_notation_sees_heading(next) ||
         (next.is_rewrapped && fanqi_reader_sees_end(self, next));
}

/* Round brackets hold a variation if a turn comes first in them, after any comment. */
static char *
take_aside(Reader *self)
{
  FanqiScanner inside = *self->scanner;

  fanqi_scanner_take_char(&inside);
  if (*inside.at == '{' || looks_like_turn(inside, fanqi_game_get_variant(self->game)))
    return NULL;
  return take_enclosed(self->scanner, ")");
}

char *
fanqi_reader_take_remark(Reader *self)
{
  FanqiScanner end = *self->scanner;

  if (*end.at == '(')
    return take_aside(self);
  if (strchr("{})", *end.at) || looks_like_turn(end, fanqi_game_get_variant(self->game)))
    return NULL;
  do
    fanqi_scanner_take_char(&end);
  while (end.at - self->scanner->at <= FANQI_MAX_COMMENT && !ends_remark(self, end));
  return fanqi_scanner_take_text(self->scanner, end.taken - self->scanner->at);
}

gboolean
fanqi_reader_add_comment(Reader *self, const char *words, const FanqiScanner *start, GError **error)
{
  const char *earlier = fanqi_node_get_comment(self->node);
  g_autofree char *clean = fanqi_text_clean_lines(words, G_MAXINT);
  g_autofree char *comment = NULL;

  if (!*g_strstrip(clean))
    return TRUE;
  comment = g_strconcat(earlier, *earlier ? " " : "", clean, NULL);
  /* One that was cut to the limit has an ellipsis more. */
  if (strlen(comment) > FANQI_MAX_COMMENT &&
      g_utf8_strlen(comment, -1) > FANQI_MAX_COMMENT + g_str_has_suffix(comment, "…"))
    return fanqi_scanner_reject(start, error,
                                _("A turn’s comment can have 1,000 characters at most"));
  fanqi_node_set_comment(self->node, comment);
  return TRUE;
}
