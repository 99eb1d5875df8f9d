/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"

#include <glib/gi18n.h>

/* As in fanqi-export.h, which this program does not see. */
#define LEAST_SIZE 64
#define USUAL_SIZE 1040
#define GREATEST_SIZE 4096

int
cli_picture(int argc, char **argv)
{
  g_autofree char *size_text = NULL, *theme = NULL;
  gboolean dark = FALSE, ranks = FALSE;
  const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_("Pixels along the longer side"), "N" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_("Use the dark board"), NULL },
    { "ranks", 0, 0, G_OPTION_ARG_NONE, &ranks, N_("Show the Chinese characters"), NULL },
    { "theme", 0, 0, G_OPTION_ARG_STRING, &theme, N_("Theme"), "wood|paper|jade|slate" },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *position = NULL, *pixels = NULL;
  g_autoptr(GError) error = NULL;
  gint64 size = USUAL_SIZE;

  if (!cli_parse(&argc, &argv, options, 2, G_MAXINT))
    return CLI_EXIT_USAGE;
  if (!cli_parse_number("--size", size_text, LEAST_SIZE, GREATEST_SIZE, &size, &error))
    return cli_fail(error->message);

  position = g_strjoinv(" ", argv + 2);
  pixels = g_strdup_printf("%d", (int)size);
  return cli_hand_over(FANQI_PATH_PICTURE,
                       (const char *[]){ "fanqi-picture", argv[1], position, pixels,
                                         dark ? "dark" : "light", ranks ? "ranks" : "numbers",
                                         theme ? theme : "wood", NULL });
}
