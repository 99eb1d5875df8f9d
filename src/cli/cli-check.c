/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"
#include "fanqi-record.h"

#include <stdlib.h>

static int
fail_about(const char *path, const char *cause)
{
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *message = g_strdup_printf("%s: %s", name, cause);

  return cli_fail(message);
}

int
cli_check(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = NULL;
  g_autoptr(GPtrArray) games = NULL;
  g_autofree char *warning = NULL;

  if (!cli_parse(&argc, &argv, NULL, 1, 1))
    return CLI_EXIT_USAGE;

  file = g_file_new_for_path(g_str_equal(argv[1], "-") ? "/dev/stdin" : argv[1]);
  games = fanqi_record_load_all(file, NULL, &warning, &error);
  if (!games)
    return fail_about(argv[1], error->message);

  for (guint i = 0; i < games->len; i++) {
    g_autofree char *position = fanqi_state_to_string(fanqi_game_get_state(games->pdata[i]));

    g_print("%s\n", position);
  }
  return warning ? fail_about(argv[1], warning) : EXIT_SUCCESS;
}
