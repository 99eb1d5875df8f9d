/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-scanner.h"

#include "fanqi-record-error.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#define MAX_DIGITS 9

/* Stands for a character that looks like nothing in ASCII. */
#define FOREIGN '\x1A'

/* A reply quotes with ">", and a chat fences with backticks. */
#define FILLERS " >`"

struct _FanqiSource {
  GString *text; /* UTF-8. */
  GString *ascii;
  GArray *offsets; /* Where in the text each byte of the ASCII comes from, and then its length. */
  gboolean is_guessed;
};

static GString *
decode(const char *data, gsize length)
{
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  /* No byte of any encoding needs more than three in UTF-8. */
  GString *text = g_string_set_size(g_string_new(NULL), 3 * length);
  const UCharsetMatch *match;
  int size = 0;

  ucsdet_setText(detector, data, (int32_t)length, &status);
  match = ucsdet_detect(detector, &status);
  if (match)
    size = ucnv_convert("UTF-8", ucsdet_getName(match, &status), text->str, (int32_t)text->len,
                        data, (int32_t)length, &status);
  ucsdet_close(detector);
  return g_string_truncate(text, U_SUCCESS(status) ? size : 0);
}

/* Returns 0 for a character that cannot be seen. */
static char
to_ascii(gunichar character)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if ((character >= ' ' && character <= '~') || character == 0 || character == '\n')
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
  if (g_unichar_fully_decompose(character, TRUE, plain, G_N_ELEMENTS(plain)) == 1 &&
      plain[0] < 0x80)
    return (char)plain[0];
  return FOREIGN;
}

FanqiSource *
fanqi_source_new(const char *data, gsize length)
{
  FanqiSource *self = g_new(FanqiSource, 1);
  guint offset = 0;

  /* Fanqi writes UTF-8, so that is never left to a guess: ICU takes English prose with one or two
   * accents for Latin-1. */
  self->is_guessed = !g_utf8_validate_len(data, length, NULL);
  self->text = self->is_guessed ? decode(data, length) : g_string_new_len(data, (gssize)length);
  self->ascii = g_string_sized_new(length);
  self->offsets = g_array_sized_new(FALSE, FALSE, sizeof offset, length + 1);

  while (offset < self->text->len) {
    const char *character = self->text->str + offset;
    char ascii = to_ascii(g_utf8_get_char(character));

    if (ascii && !(*character == '\n' && offset > 0 && character[-1] == '\r')) {
      g_string_append_c(self->ascii, ascii);
      g_array_append_val(self->offsets, offset);
    }
    offset += g_utf8_next_char(character) - character;
  }
  g_array_append_val(self->offsets, offset);
  return self;
}

void
fanqi_source_free(FanqiSource *self)
{
  g_string_free(self->text, TRUE);
  g_string_free(self->ascii, TRUE);
  g_array_unref(self->offsets);
  g_free(self);
}

/* Appends the character at @at as it was written, with any invisible ones that follow it. */
static void
append_original(GString *string, const FanqiSource *source, const char *at)
{
  const guint *offset = &g_array_index(source->offsets, guint, at - source->ascii->str);
  const char *start = source->text->str + offset[0];

  g_string_append_len(string, start, (gssize)strnlen(start, offset[1] - offset[0]));
}

static void
move_to(FanqiScanner *self, const char *at)
{
  self->starts_line = at == self->source->ascii->str;
  for (self->at = at;; self->at++) {
    if (*self->at == '#' && self->starts_line)
      self->at += strcspn(self->at, "\n");
    if (*self->at == '\n')
      self->starts_line = TRUE;
    else if (!*self->at || !strchr(FILLERS, *self->at))
      break;
  }
  self->starts_line |= !*self->at;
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

static gboolean
is_wide(const FanqiSource *source, const char *at)
{
  return source->text->str[g_array_index(source->offsets, guint, at - source->ascii->str)] != *at;
}

char *
fanqi_scanner_take_braces(FanqiScanner *self, int limit)
{
  g_autoptr(GString) text = NULL;

  if (*self->at != '{')
    return NULL;
  text = g_string_new(NULL);
  for (const char *at = self->at + 1; *at && limit >= 0; at++) {
    /* A full-width brace closes only a full-width one. */
    if (*at == '}' && is_wide(self->source, at) == is_wide(self->source, self->at)) {
      if (at[1] != '}' || is_wide(self->source, at + 1) != is_wide(self->source, at)) {
        move_to(self, at + 1);
        return g_string_free(g_steal_pointer(&text), FALSE);
      }
      at++;
    }
    if (*at != '\n') {
      append_original(text, self->source, at);
      limit--;
      continue;
    }
    at += strspn(at + 1, " >\n");
    if (text->len > 0 && text->str[text->len - 1] != ' ')
      g_string_append_c(text, ' ');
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

/* Whether a guessed encoding may have garbled what would be quoted from @at. */
static gboolean
may_be_garbled(const FanqiSource *source, const char *at)
{
  gsize next = g_array_index(source->offsets, guint, at - source->ascii->str) + 1;

  /* UTF-16 that was taken for something else has a zero beside each letter. */
  if (next < source->text->len && source->text->str[next] == '\0' && at[1] != '\0')
    return TRUE;
  for (int i = 0; source->is_guessed && i < FANQI_TEXT_QUOTE && at[i] && at[i] != '\n'; i++) {
    if (at[i] == FOREIGN)
      return TRUE;
  }
  return FALSE;
}

gboolean
fanqi_scanner_reject(const FanqiScanner *self, GError **error, const char *cause)
{
  const char *at = *self->at ? self->at : find_last_line(self->source);
  g_autofree char *text = NULL;

  if (!error)
    return FALSE;
  if (may_be_garbled(self->source, self->at))
    cause = _("The file’s encoding cannot be told for certain. Save it as UTF-8");
  text = quote(self->source, at);
  /* Translators: a line's number in a game file, its text, then a sentence on what is wrong. */
  g_set_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_DAMAGED, _("Line %d, “%s”: %s"),
              find_line(self->source, at), text, cause);
  return FALSE;
}

gboolean
fanqi_scanner_reject_unknown(const FanqiScanner *self, GError **error)
{
  if (!*self->at)
    /* Translators: keep End as it is. */
    return fanqi_scanner_reject(self, error, _("The game is cut short, with no “End” line"));
  return fanqi_scanner_reject(self, error, _("This line is cut short, misspelt or out of place"));
}

gboolean
fanqi_scanner_reject_missing(const FanqiScanner *self, GError **error, const char *expected)
{
  /* Translators: %s is how a line of a game file begins, such as "Row 3:" or "12.". */
  g_autofree char *cause =
      g_strdup_printf(_("A line that starts “%s” was expected here"), expected);

  return fanqi_scanner_reject(self, error, cause);
}
