/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds positions for puzzles in Master's own games, and makes puzzles of them. docs/coaching.md has
 * the commands. */

#include "confirmed-puzzle.h"
#include "proved-puzzle.h"
#include "self-play.h"

#include <stdio.h>

#define PLAYING_WORK 6000

/* A game that has been this one-sided for this many turns has no more puzzles in it. */
#define DECIDED_SCORE 0.97
#define DECIDED_TURNS 8

/* Positions that follow each other are much alike, and share their point. */
#define TURNS_BETWEEN_FINDS 8

typedef struct {
  FanqiEngine *engine;
  int turns_to_skip;
  int turns_decided;
} Mine;

static FanqiPuzzle *
make_puzzle(FanqiEngine *engine, FanqiState *state, gint64 work)
{
  FanqiPuzzle *puzzle = proved_puzzle_make(state);

  return puzzle ? puzzle : confirmed_puzzle_make(engine, state, work);
}

static void
print_puzzle(FanqiPuzzle *puzzle)
{
  g_autofree char *row = fanqi_puzzle_to_string(puzzle);

  g_print("%s\n", row);
}

/* A solver sees the board and not the steps that led to it, so repetitions must not matter. */
static FanqiState *
forget_steps(FanqiState *state)
{
  g_autofree char *text = fanqi_state_to_string(state);

  return fanqi_state_parse(text, NULL);
}

static gboolean
visit(FanqiAnalysis *analysis, gpointer data)
{
  Mine *mine = data;
  double score = analysis->values[0].score;

  if (--mine->turns_to_skip < 0 && confirmed_puzzle_is_likely(analysis)) {
    g_autoptr(FanqiState) state = forget_steps(analysis->state);
    g_autoptr(FanqiPuzzle) puzzle = make_puzzle(mine->engine, state, FINDING_WORK);

    if (puzzle) {
      print_puzzle(puzzle);
      mine->turns_to_skip = TURNS_BETWEEN_FINDS;
    }
  }
  mine->turns_decided = MAX(score, 1 - score) > DECIDED_SCORE ? mine->turns_decided + 1 : 0;
  return mine->turns_decided < DECIDED_TURNS;
}

static void
find(FanqiEngine *engine, const FanqiVariant *variant, guint32 first_seed, guint32 last_seed)
{
  for (guint32 seed = first_seed; seed <= last_seed; seed++) {
    self_play(engine, variant, seed, PLAYING_WORK, visit, &(Mine){ engine });
    g_printerr("\rgame %u", seed);
  }
  g_printerr("\n");
}

/* Makes each puzzle of the input afresh, and prints it if it has the same answer. */
static void
confirm(FanqiEngine *engine)
{
  char row[4096];

  while (fgets(row, sizeof row, stdin)) {
    g_autoptr(FanqiPuzzle) found = fanqi_puzzle_parse(g_strchomp(row));
    g_autoptr(FanqiPuzzle) puzzle =
        found ? make_puzzle(engine, found->state, CONFIRMING_WORK) : NULL;

    if (puzzle && fanqi_action_equal(&puzzle->line[0].answers[0], &found->line[0].answers[0]))
      print_puzzle(puzzle);
  }
}

int
main(int argc, char **argv)
{
  g_autoptr(FanqiEngine) engine = fanqi_engine_new_for_plugin(FANQI_ANALYST_ID);

  if (argc == 2 && g_str_equal(argv[1], "confirm")) {
    confirm(engine);
  } else if (argc == 5 && g_str_equal(argv[1], "find") && fanqi_variant_find(argv[2])) {
    find(engine, fanqi_variant_find(argv[2]), g_ascii_strtoull(argv[3], NULL, 10),
         g_ascii_strtoull(argv[4], NULL, 10));
  } else {
    g_printerr("Usage: mine-puzzles find GAME FIRST-SEED LAST-SEED > FOUND\n"
               "       mine-puzzles confirm < FOUND\n");
    return 2;
  }
  return 0;
}
