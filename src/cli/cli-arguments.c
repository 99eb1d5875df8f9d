/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the kinds of argument that several commands take. */

#include "cli.h"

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

void
cli_tell_about(const char *path, const char *message)
{
  g_autofree char *name = g_filename_display_name(path);

  g_printerr("%s: %s\n", name, message);
}

FanqiGameFile *
cli_load_games(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(g_str_equal(path, "-") ? "/dev/stdin" : path);
  g_autofree char *name = g_filename_display_name(path);
  FanqiGameFile *contents = fanqi_game_file_load(file, NULL, error);

  /* GIO's own messages name the file. */
  if (!contents && error && (*error)->domain == FANQI_RECORD_ERROR)
    g_prefix_error(error, "%s: ", name);
  if (contents && contents->guess)
    cli_tell_about(path, contents->guess);
  return contents;
}

FanqiGame *
cli_load_game(const char *path, GError **error)
{
  g_autoptr(FanqiGameFile) contents = cli_load_games(path, error);

  if (contents && contents->damage)
    cli_tell_about(path, contents->damage);
  return contents ? g_object_ref(contents->games->pdata[0]) : NULL;
}
