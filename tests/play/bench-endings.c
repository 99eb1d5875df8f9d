/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges `match --finish`: bench-endings WHOLE CUT, where the two folders hold the records of one
 * seeded match without that option and with it. */

#include "fanqi-adjudication.h"
#include "fanqi-analyst.h"
#include "fanqi-plugins.h"
#include "fanqi-record.h"
#include "helpers.h"

/* A result is settled once it stays this near, by a deeper search than the adjudicator's. */
#define SETTLED_WITHIN 0.03
#define LIMIT ((FanqiLimit){ .work = 100000 })

typedef struct {
  int n_turns;
  int n_dead;
} Tally;

static FanqiGame *
load(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  FanqiGame *game = fanqi_record_load(file, NULL, &error);

  g_assert_no_error(error);
  return game;
}

static gboolean
is_settled(FanqiEngine *engine, FanqiNode *node, int winner)
{
  double result = winner == FANQI_NO_SEAT ? 0.5 : winner == 0;
  g_autoptr(GAsyncResult) answer = NULL;
  g_autoptr(FanqiAnalysis) analysis = NULL;

  fanqi_engine_analyse_async(engine, fanqi_node_get_state(node), LIMIT, NULL, store_result,
                             &answer);
  analysis = fanqi_engine_analyse_finish(engine, wait_for_result(&answer), NULL);
  g_assert_nonnull(analysis);
  return ABS(fanqi_adjudication_get_score(node, analysis, 0) - result) <= SETTLED_WITHIN;
}

static void
add_game(Tally *tally, FanqiEngine *engine, FanqiGame *game)
{
  FanqiNode *node = fanqi_game_get_last(game);

  tally->n_turns += fanqi_game_get_n_turns(game);
  while ((node = fanqi_node_get_parent(node)) &&
         is_settled(engine, node, fanqi_game_get_winner(game)))
    tally->n_dead++;
}

int
main(int argc, char **argv)
{
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin(FANQI_ANALYST_ID);
  g_autoptr(GPtrArray) wholes = NULL;
  g_autoptr(GPtrArray) cuts = NULL;
  Tally tally = { 0 };
  int n_whole_turns = 0;
  guint n_early = 0;
  guint n_same = 0;

  g_return_val_if_fail(argc == 3, EXIT_FAILURE);
  wholes = fanqi_plugins_list_folder(argv[1]);
  cuts = fanqi_plugins_list_folder(argv[2]);
  g_return_val_if_fail(cuts->len > 0 && cuts->len == wholes->len, EXIT_FAILURE);

  for (guint i = 0; i < cuts->len; i++) {
    g_autoptr(FanqiGame) whole = load(wholes->pdata[i]);
    g_autoptr(FanqiGame) cut = load(cuts->pdata[i]);
    int n_turns = fanqi_game_get_n_turns(cut);

    g_assert_true(
        fanqi_state_equal(fanqi_game_get_state(cut), fanqi_game_get_state_at(whole, n_turns)));
    add_game(&tally, engine, cut);
    n_whole_turns += fanqi_game_get_n_turns(whole);
    n_early += n_turns < fanqi_game_get_n_turns(whole);
    n_same += fanqi_game_get_winner(whole) == fanqi_game_get_winner(cut);
  }
  g_print("%u games, %u ended early; %d turns in place of %d\n", cuts->len, n_early, tally.n_turns,
          n_whole_turns);
  g_print("turns after the result was settled: %.1f%%\n", 100.0 * tally.n_dead / tally.n_turns);
  g_print("same result when played on: %.1f%%\n", 100.0 * n_same / cuts->len);
  return EXIT_SUCCESS;
}
