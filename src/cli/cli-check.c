/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"
#include "fanqi-game-proof.h"
#include "fanqi-record.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static void
tell_about(const char *path, const char *message)
{
  g_autofree char *name = g_filename_display_name(path);

  g_printerr("%s: %s\n", name, message);
}

static gboolean
check_game(const char *path, FanqiGame *game)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *position = fanqi_state_to_string(fanqi_game_get_state(game));
  int n_signatures = 0;

  if (!fanqi_game_proof_verify(game, &n_signatures, &error)) {
    tell_about(path, error->message);
    return FALSE;
  }
  if (n_signatures == 1)
    tell_about(path, _("Only one of the two players signed this game"));
  g_print("%s\n", position);
  return TRUE;
}

int
cli_check(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = NULL;
  g_autoptr(GPtrArray) games = NULL;
  g_autofree char *warning = NULL;
  gboolean are_all_good = TRUE;

  if (!cli_parse(&argc, &argv, NULL, 1, 1))
    return CLI_EXIT_USAGE;

  file = g_file_new_for_path(g_str_equal(argv[1], "-") ? "/dev/stdin" : argv[1]);
  games = fanqi_record_load_all(file, NULL, &warning, &error);
  if (!games) {
    /* GIO's own messages name the file. */
    if (error->domain != FANQI_RECORD_ERROR)
      return cli_fail(error->message);
    tell_about(argv[1], error->message);
    return EXIT_FAILURE;
  }

  for (guint i = 0; i < games->len; i++)
    are_all_good &= check_game(argv[1], games->pdata[i]);
  if (warning)
    tell_about(argv[1], warning);
  return are_all_good && !warning ? EXIT_SUCCESS : EXIT_FAILURE;
}
