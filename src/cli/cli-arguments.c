/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the kinds of argument that several commands take. */

#include "cli.h"
#include "fanqi-record.h"

gboolean
cli_parse_number(const char *option, const char *text, gint64 lowest, gint64 highest,
                 gint64 *number, GError **error)
{
  g_autofree char *digits = text ? g_strstrip(g_utf8_make_valid(text, -1)) : NULL;

  if (!text || g_ascii_string_to_signed(digits, 10, lowest, highest, number, error))
    return TRUE;
  g_prefix_error(error, "%s: ", option);
  return FALSE;
}

const FanqiVariant *
cli_parse_game(const char *id, GError **error)
{
  return id ? fanqi_variant_parse(id, error) : fanqi_variant_get_default();
}

FanqiState *
cli_parse_state(char **words, GError **error)
{
  g_autofree char *text = g_strjoinv(" ", words);

  return fanqi_state_parse(text, error);
}

FanqiGame *
cli_load_game(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(g_str_equal(path, "-") ? "/dev/stdin" : path);
  g_autofree char *name = g_filename_display_name(path);
  FanqiGame *game = fanqi_record_load(file, NULL, error);

  /* GIO's own messages name the file. */
  if (!game && error && (*error)->domain == FANQI_RECORD_ERROR)
    g_prefix_error(error, "%s: ", name);
  return game;
}
