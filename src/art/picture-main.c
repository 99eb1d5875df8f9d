/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Does the painting for "fanqi-cli picture", so that an engine never loads Cairo and Pango.
 *
 *   fanqi-picture FILE POSITION SIZE light|dark numbers|ranks THEME */

#include "fanqi-export.h"
#include "fanqi-paths.h"

#include <glib/gi18n.h>

#define N_ARGUMENTS 7

static void
refuse_theme(const char *id, GError **error)
{
  g_autoptr(GString) known = g_string_new(NULL);

  for (int i = 0; fanqi_board_theme_get_nth(i); i++)
    g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", fanqi_board_theme_get_nth(i)->id);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
              _("There is no theme “%s”. Choose from %s."), id, known->str);
}

static gboolean
write_picture(char **argv, GError **error)
{
  g_autoptr(FanqiState) state = fanqi_state_parse(argv[2], error);
  g_autoptr(GFile) file = g_file_new_for_path(argv[1]);
  g_autoptr(GBytes) bytes = NULL;
  FanqiLook look = { .dark = g_str_equal(argv[4], "dark"),
                     .ranks = g_str_equal(argv[5], "ranks"),
                     .theme = fanqi_board_theme_find(argv[6]) };
  FanqiExportFormat format;
  gint64 size;

  if (!state || !fanqi_export_format_for_name(argv[1], &format, error) ||
      !g_ascii_string_to_signed(argv[3], 10, FANQI_EXPORT_LEAST_SIZE, FANQI_EXPORT_GREATEST_SIZE,
                                &size, error))
    return FALSE;

  if (!look.theme) {
    refuse_theme(argv[6], error);
    return FALSE;
  }

  bytes = fanqi_export_state(state, &look, format, (int)size);
  return g_file_replace_contents(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL,
                                 FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;

  fanqi_paths_init_locale();
  if (argc != N_ARGUMENTS)
    g_printerr("fanqi-cli picture --help\n");
  else if (!write_picture(argv, &error))
    g_printerr("%s\n", error->message);
  else
    return EXIT_SUCCESS;
  return EXIT_FAILURE;
}
