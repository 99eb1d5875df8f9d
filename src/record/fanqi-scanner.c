/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-scanner.h"

#include "fanqi-record-error.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DIGITS 9

/* Far more than any comment takes. It bounds the search for a brace that never closes. */
#define MAX_BRACES_LENGTH 4000

/* Stands for a character that looks like nothing in ASCII. */
#define FOREIGN '\x1A'

/* A reply quotes with ">", and a chat fences with backticks. */
#define FILLERS " >`"

struct _FanqiSource {
  const char *text;
  GString *ascii;
  GArray *offsets; /* Where in the text each byte of the ASCII comes from, and then its length. */
};

/* Returns 0 for a character that cannot be seen. */
static char
to_ascii(gunichar character)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if ((character >= ' ' && character <= '~') || character == '\n')
    return (char)character;
  if (character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029)
    return '\n';
  if (g_unichar_isspace(character) || character < 0x80)
    return ' ';
  if (g_unichar_type(character) == G_UNICODE_FORMAT || character == 0xFE0F)
    return 0;
  if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || g_utf8_strchr("−", -1, character))
    return '-';
  if (g_utf8_strchr("×✕✖⨯", -1, character))
    return 'x';
  if (g_utf8_strchr("。｡、", -1, character))
    return '.';
  if (g_utf8_strchr("•◦▪●‣·・", -1, character))
    return '*';
  if (g_utf8_strchr("±∓∞⩲⩱□‼⁉⁈⁇", -1, character))
    return '=';
  if (g_unichar_fully_decompose(character, TRUE, plain, G_N_ELEMENTS(plain)) == 1 &&
      plain[0] < 0x80)
    return (char)plain[0];
  return FOREIGN;
}

static void
add_ascii(FanqiSource *self, const char *ascii, guint offset)
{
  for (; *ascii; ascii++) {
    g_string_append_c(self->ascii, *ascii);
    g_array_append_val(self->offsets, offset);
  }
}

FanqiSource *
fanqi_source_new(const char *text)
{
  FanqiSource *self = g_new(FanqiSource, 1);
  guint length = strlen(text);

  self->text = text;
  self->ascii = g_string_sized_new(length);
  self->offsets = g_array_sized_new(FALSE, FALSE, sizeof length, length + 1);

  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    if (character == U'…')
      add_ascii(self, "...", at - text);
    else if (character == U'½')
      add_ascii(self, "1/2", at - text);
    else if (!(*at == '\n' && at > text && at[-1] == '\r'))
      add_ascii(self, (char[]){ to_ascii(character), '\0' }, at - text);
  }
  g_array_append_val(self->offsets, length);
  return self;
}

void
fanqi_source_free(FanqiSource *self)
{
  g_string_free(self->ascii, TRUE);
  g_array_unref(self->offsets);
  g_free(self);
}

static guint
get_offset(const FanqiSource *source, const char *at)
{
  return g_array_index(source->offsets, guint, at - source->ascii->str);
}

/* Appends the character at @at as it was written, with any invisible ones that follow it. */
static void
append_original(GString *string, const FanqiSource *source, const char *at)
{
  guint offset = get_offset(source, at);

  g_string_append_len(string, source->text + offset, get_offset(source, at + 1) - offset);
}

static void
move_to(FanqiScanner *self, const char *at)
{
  int n_breaks = 0;

  self->taken = at;
  self->starts_line = at == self->source->ascii->str;
  for (self->at = at;; self->at++) {
    if (*self->at == '#' && self->starts_line)
      self->at += strcspn(self->at, "\n");
    if (*self->at == '\n') {
      self->starts_line = TRUE;
      n_breaks++;
    } else if (!*self->at || !strchr(FILLERS, *self->at)) {
      break;
    }
  }
  self->starts_line |= !*self->at;
  self->starts_paragraph = n_breaks > 1;
  self->starts_word = self->starts_line || self->at != at;
}

FanqiScanner
fanqi_scanner_new(const FanqiSource *source)
{
  FanqiScanner self = { source };

  move_to(&self, source->ascii->str);
  return self;
}

char
fanqi_scanner_take_char(FanqiScanner *self)
{
  char character = g_ascii_tolower(*self->at);

  if (character)
    move_to(self, self->at + 1);
  return character;
}

gboolean
fanqi_scanner_take(FanqiScanner *self, const char *words)
{
  FanqiScanner ahead = *self;

  for (; *words; words++) {
    if (*words == ' ')
      continue;
    if (g_ascii_tolower(*ahead.at) != g_ascii_tolower(*words))
      return FALSE;
    move_to(&ahead, ahead.at + 1);
  }
  *self = ahead;
  return TRUE;
}

gboolean
fanqi_scanner_take_whole(FanqiScanner *self, const char *words)
{
  FanqiScanner ahead = *self;

  if (!fanqi_scanner_take(&ahead, words) || g_ascii_isalnum(*ahead.taken))
    return FALSE;
  *self = ahead;
  return TRUE;
}

gboolean
fanqi_scanner_sees(FanqiScanner self, const char *words)
{
  return fanqi_scanner_take(&self, words);
}

gboolean
fanqi_scanner_take_bullet(FanqiScanner *self)
{
  gboolean is_bullet =
      *self->at == '*' || (self->starts_line && (*self->at == '-' || *self->at == '+') &&
                           (self->at[1] == ' ' || g_ascii_isalnum(self->at[1])));

  if (is_bullet)
    move_to(self, self->at + 1);
  return is_bullet;
}

gboolean
fanqi_scanner_take_number(FanqiScanner *self, int *number)
{
  gsize length = 0;

  while (length <= MAX_DIGITS && g_ascii_isdigit(self->at[length]))
    length++;
  if (length == 0 || length > MAX_DIGITS)
    return FALSE;
  *number = (int)g_ascii_strtoll(self->at, NULL, 10);
  move_to(self, self->at + length);
  return TRUE;
}

char *
fanqi_scanner_take_word(FanqiScanner *self)
{
  GString *word = g_string_new(NULL);
  const char *at = self->at;

  for (; *at && !strchr(" \n`", *at); at++) {
    if (*at == FOREIGN)
      append_original(word, self->source, at);
    else
      g_string_append_c(word, *at);
  }
  move_to(self, at);
  return g_string_free(word, FALSE);
}

char *
fanqi_scanner_take_text(FanqiScanner *self, gsize length)
{
  guint start = get_offset(self->source, self->at);
  char *text =
      g_strndup(self->source->text + start, get_offset(self->source, self->at + length) - start);

  if (length > 0)
    move_to(self, self->at + length);
  return g_strstrip(text);
}

gsize
fanqi_scanner_locate(const FanqiScanner *self, const char *at)
{
  return get_offset(self->source, at);
}

static gboolean
is_wide(const FanqiSource *source, const char *at)
{
  return source->text[get_offset(source, at)] != *at;
}

/* Whether the line of @at is part of a reply, which puts ">" before every line. */
static gboolean
is_quoted(const FanqiSource *source, const char *at)
{
  while (at > source->ascii->str && at[-1] != '\n')
    at--;
  return at[strspn(at, " ")] == '>';
}

/* Appends the line break at @at, within the braces that open at the scanner. Returns the last
 * character that belongs to the break. */
static const char *
append_line_break(GString *text, const FanqiScanner *self, const char *at)
{
  if (self->is_rewrapped) {
    if (text->len > 0 && text->str[text->len - 1] != ' ')
      g_string_append_c(text, ' ');
    return at + strspn(at + 1, " >\n");
  }
  g_string_append_c(text, '\n');
  return at[1] == '>' && is_quoted(self->source, self->at) ? at + strspn(at + 1, " >") : at;
}

char *
fanqi_scanner_take_braces(FanqiScanner *self)
{
  g_autoptr(GString) text = NULL;

  if (*self->at != '{' || !memchr(self->at, '}', strnlen(self->at, MAX_BRACES_LENGTH)))
    return NULL;
  text = g_string_new(NULL);
  for (const char *at = self->at + 1; *at && at - self->at < MAX_BRACES_LENGTH; at++) {
    /* A full-width brace closes only a full-width one. */
    if (*at == '}' && is_wide(self->source, at) == is_wide(self->source, self->at)) {
      if (at[1] != '}' || is_wide(self->source, at + 1) != is_wide(self->source, at)) {
        move_to(self, at + 1);
        return g_string_free(g_steal_pointer(&text), FALSE);
      }
      at++;
    }
    if (*at == '\n')
      at = append_line_break(text, self, at);
    else
      append_original(text, self->source, at);
  }
  return NULL;
}

static int
find_line(const FanqiSource *source, const char *at)
{
  int line = 1;

  for (const char *before = source->ascii->str; before < at; before++)
    line += *before == '\n';
  return line;
}

/* What stands from @at to the end of its line. */
static char *
quote(const FanqiSource *source, const char *at)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (int i = 0; i <= FANQI_TEXT_QUOTE && at[i] && at[i] != '\n'; i++)
    append_original(text, source, at + i);
  return fanqi_text_clean(text->str, FANQI_TEXT_QUOTE);
}

static const char *
find_last_line(const FanqiSource *source)
{
  const char *at = source->ascii->str + source->ascii->len;

  while (at > source->ascii->str && strchr(" \n", at[-1]))
    at--;
  while (at > source->ascii->str && at[-1] != '\n')
    at--;
  return at;
}

gboolean
fanqi_scanner_reject(const FanqiScanner *self, GError **error, const char *cause)
{
  const char *at = *self->at ? self->at : find_last_line(self->source);
  g_autofree char *text = NULL;

  if (!error)
    return FALSE;
  text = quote(self->source, at);
  /* Translators: a line's number in a game file, its text, then a sentence on what is wrong. */
  g_set_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_DAMAGED, _("Line %d, “%s”: %s"),
              find_line(self->source, at), text, cause);
  return FALSE;
}

gboolean
fanqi_scanner_reject_unlike(const FanqiScanner *self, GError **error, const char *example)
{
  /* Translators: %s is an example from a game file, such as "Date: 2026-12-25". */
  g_autofree char *cause = g_strdup_printf(_("Something like “%s” was expected here"), example);

  return fanqi_scanner_reject(self, error, cause);
}

gboolean
fanqi_scanner_reject_missing(const FanqiScanner *self, GError **error, const char *expected)
{
  /* Translators: %s is how a line of a game file begins, such as "Row 3:" or "12.". */
  g_autofree char *cause =
      g_strdup_printf(_("A line that starts “%s” was expected here"), expected);

  return fanqi_scanner_reject(self, error, cause);
}
