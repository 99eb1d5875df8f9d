/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record-lines.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_QUOTED_LENGTH 40
#define MAX_DIGITS 9

void
record_lines_init(RecordLines *self, const char *data, gsize length)
{
  char *buffer = fanqi_record_clean_text(data, length);

  *self = (RecordLines){ buffer, buffer, 0, "", g_string_new(NULL) };
}

void
record_lines_clear(RecordLines *self)
{
  g_free(self->buffer);
  g_string_free(self->bare, TRUE);
}

gboolean
record_lines_next(RecordLines *self)
{
  for (int number = self->number + 1; self->rest; number++) {
    char *line = strsep(&self->rest, "\n");
    gsize length;

    /* A reply quotes with ">", and a chat fences with backticks. */
    line += strspn(line, " >`");
    for (length = strlen(line); length > 0 && strchr(" `", line[length - 1]); length--)
      line[length - 1] = '\0';
    if (length == 0 || *line == '#')
      continue;

    self->number = number;
    self->text = line;
    g_string_truncate(self->bare, 0);
    for (; *line; line++) {
      if (*line != ' ')
        g_string_append_c(self->bare, g_ascii_tolower(*line));
    }
    return TRUE;
  }
  return FALSE;
}

gboolean
record_lines_advance(RecordLines *self, GError **error)
{
  /* Translators: keep End as it is. */
  return record_lines_next(self) ||
         record_lines_reject(self, error, _("The game is cut short, with no “End” line"));
}

gboolean
record_lines_reject_before(const RecordLines *self, GError **error, const char *expected)
{
  /* Translators: %s is how a line of a game file begins, such as "Row 3:" or "12.". */
  g_autofree char *cause =
      g_strdup_printf(_("A line that starts “%s” was expected here"), expected);

  return record_lines_reject(self, error, cause);
}

gboolean
record_lines_reject(const RecordLines *self, GError **error, const char *cause)
{
  gboolean is_long = g_utf8_strlen(self->text, -1) > MAX_QUOTED_LENGTH;
  g_autofree char *start = g_utf8_substring(self->text, 0, is_long ? MAX_QUOTED_LENGTH : -1);
  g_autofree char *quote = g_strconcat(start, is_long ? "…" : "", NULL);

  if (self->number == 0) {
    g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_DAMAGED, cause);
    return FALSE;
  }
  /* Translators: a line's number in a game file, its text, then a sentence on what is wrong. */
  g_set_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_DAMAGED, _("Line %d, “%s”: %s"),
              self->number, quote, cause);
  return FALSE;
}

gboolean
record_lines_reject_unknown(const RecordLines *self, GError **error)
{
  return record_lines_reject(self, error, _("This line is cut short, misspelt or out of place"));
}

gboolean
record_check_version(int version, int latest_known, GError **error)
{
  if (version > latest_known)
    g_set_error(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NEWER,
                _("This game was saved by a newer version of Fanqi, in format %d"), version);
  return version <= latest_known;
}

gboolean
record_take_words(const char **text, const char *words)
{
  const char *rest = *text;

  for (; *words; words++) {
    if (*words != ' ' && *rest++ != g_ascii_tolower(*words))
      return FALSE;
  }
  *text = rest;
  return TRUE;
}

gboolean
record_take_number(const char **text, int *number)
{
  gsize length = strspn(*text, "0123456789");

  if (length == 0 || length > MAX_DIGITS)
    return FALSE;
  *number = (int)g_ascii_strtoll(*text, NULL, 10);
  *text += length;
  return TRUE;
}

gboolean
record_take_piece(const char **text, FanqiPiece *piece)
{
  const char *rest = *text;
  gboolean red = record_take_words(&rest, "r");
  int number;

  if (!red && !record_take_words(&rest, "b"))
    return FALSE;
  if (!record_take_number(&rest, &number) || number < 1 || number > FANQI_BOMB)
    return FALSE;
  *piece = fanqi_piece_make(red ? FANQI_COLOR_RED : FANQI_COLOR_BLACK, number);
  *text = rest;
  return TRUE;
}
