/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli.h"
#include "fanqi-analyst.h"
#include "fanqi-game-proof.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* Enough positions to prove most of what Finish Now does, in about as long. */
#define PROOF_WORK 500000

static void
on_answered(GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

static gboolean
is_disproved(FanqiGame *game)
{
  FanqiColor winner = fanqi_game_get_winner(game) == FANQI_NO_SEAT
                          ? FANQI_COLOR_NONE
                          : fanqi_game_get_color(game, fanqi_game_get_winner(game));
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(FanqiAnalysis) analysis = NULL;
  FanqiResult proved;

  fanqi_analyst_ask_async(fanqi_game_get_state(game), (FanqiLimit){ .work = PROOF_WORK },
                          FANQI_PRIORITY_WAITING, NULL, on_answered, &result);
  while (!result)
    g_main_context_iteration(NULL, TRUE);
  analysis = fanqi_analyst_ask_finish(result, NULL);
  proved = analysis ? fanqi_analysis_get_proved_result(analysis) : FANQI_RESULT_PLAYING;
  if (proved == FANQI_RESULT_PLAYING || proved == FANQI_RESULT_DRAW)
    return proved == FANQI_RESULT_DRAW && winner != FANQI_COLOR_NONE;
  return winner != (proved == FANQI_RESULT_RED ? FANQI_COLOR_RED : FANQI_COLOR_BLACK);
}

/* The reader takes a proved result on trust, so that every stored game opens. */
static const char *
find_fault_in_proof(FanqiGame *game)
{
  if (fanqi_game_get_ending(game) != FANQI_ENDING_PROVED)
    return NULL;
  if (fanqi_state_get_pool_size(fanqi_game_get_state(game)) > 0)
    return _("No result can be proved while pieces are face down");
  return is_disproved(game) ? _("Best play gives another result than the one called proved") : NULL;
}

static gboolean
check_game(const char *path, FanqiGame *game)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *position = fanqi_state_to_string(fanqi_game_get_state(game));
  const char *fault = find_fault_in_proof(game);
  int n_signatures = 0;

  if (fault) {
    cli_tell_about(path, fault);
    return FALSE;
  }
  if (!fanqi_game_proof_verify(game, &n_signatures, &error)) {
    cli_tell_about(path, error->message);
    return FALSE;
  }
  cli_tell_about(path, fanqi_game_proof_describe(n_signatures));
  g_print("%s\n", position);
  return TRUE;
}

int
cli_check(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiGameFile) contents = NULL;
  gboolean are_all_good = TRUE;

  if (!cli_parse(&argc, &argv, NULL, 1, 1))
    return CLI_EXIT_USAGE;

  contents = cli_load_games(argv[1], &error);
  if (!contents && error->domain != FANQI_RECORD_ERROR)
    return cli_fail(error->message);
  if (!contents) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }

  for (guint i = 0; i < contents->games->len; i++)
    are_all_good &= check_game(argv[1], contents->games->pdata[i]);
  if (contents->damage)
    cli_tell_about(argv[1], contents->damage);
  return are_all_good && !contents->damage ? EXIT_SUCCESS : EXIT_FAILURE;
}
