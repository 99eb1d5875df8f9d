/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-text.h"

static gboolean
disturbs_the_line(gunichar character)
{
  GUnicodeType type = g_unichar_type(character);

  /* Overrides and isolates of the writing direction would reorder the text that follows. */
  if ((character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069))
    return TRUE;
  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static char *
clean(const char *text, int limit, gboolean keeps_lines)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *line = g_string_new(NULL);
  const char *rest = g_strstrip(valid);

  for (int i = 0; *rest && i < limit; i++, rest = g_utf8_next_char(rest)) {
    gunichar character = g_utf8_get_char(rest);

    if (keeps_lines && character == '\r' && rest[1] == '\n')
      continue;
    if (disturbs_the_line(character) && !(keeps_lines && character == '\n'))
      character = ' ';
    g_string_append_unichar(line, character);
  }
  if (*rest)
    g_string_append(line, "…");
  return g_string_free(line, FALSE);
}

char *
fanqi_text_clean(const char *text, int limit)
{
  return clean(text, limit, FALSE);
}

char *
fanqi_text_clean_lines(const char *text, int limit)
{
  return clean(text, limit, TRUE);
}
