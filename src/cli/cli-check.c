/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"
#include "fanqi-record.h"

int
cli_check(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = NULL;
  g_autoptr(FanqiGame) game = NULL;
  g_autofree char *position = NULL;

  if (!cli_parse(&argc, &argv, NULL, 1, 1))
    return CLI_EXIT_USAGE;

  file = g_file_new_for_path(g_str_equal(argv[1], "-") ? "/dev/stdin" : argv[1]);
  game = fanqi_record_load(file, NULL, &error);
  if (!game) {
    g_autofree char *name = g_filename_display_name(argv[1]);

    /* GIO's own messages name the file. */
    if (error->domain == FANQI_RECORD_ERROR)
      g_prefix_error(&error, "%s: ", name);
    return cli_fail(error->message);
  }

  position = fanqi_position_to_string(fanqi_game_get_position(game));
  g_print("%s\n", position);
  return EXIT_SUCCESS;
}
