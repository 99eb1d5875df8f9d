/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts the reasons that hints give, over seeded games: bench-hint GAME N-GAMES. With --each
 * first, it prints every hint. */

#include "fanqi-hint.h"
#include "fanqi-reason.h"
#include "self-play.h"

#define HINT_WORK 200000

/* Hints that follow each other are much alike. It is odd, so that both sides get some. */
#define TURNS_BETWEEN_HINTS 5

typedef struct {
  SearchEngine *engine;
  gboolean print_each;
  int n_turns;
  int n_hints;
  int counts[FANQI_N_REASON_KINDS];
} Tally;

static gboolean
visit(FanqiState *state, gpointer data)
{
  Tally *tally = data;
  g_autoptr(FanqiAnalysis) analysis = NULL;

  if (++tally->n_turns % TURNS_BETWEEN_HINTS != 0)
    return TRUE;

  analysis = analyse_now(tally->engine, state, HINT_WORK);
  tally->n_hints++;
  tally->counts[fanqi_reason_find(analysis, fanqi_reason_pick_value(analysis)).kind]++;
  if (tally->print_each) {
    g_autoptr(FanqiHint) hint = fanqi_hint_new(analysis);
    g_autofree char *text = fanqi_state_to_string(state);
    g_autofree char *line = fanqi_line_to_string(&hint->line, fanqi_state_get_variant(state));

    g_print("%s\t%s\t%s\n", text, hint->reason, line);
  }
  return TRUE;
}

int
main(int argc, char **argv)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  Tally tally = { engine, argc > 1 && g_str_equal(argv[1], "--each") };
  const FanqiVariant *variant =
      argc == 3 + tally.print_each ? fanqi_variant_find(argv[argc - 2]) : NULL;
  const int *counts = tally.counts;

  if (!variant) {
    g_printerr("Usage: bench-hint [--each] GAME N-GAMES\n");
    return 2;
  }
  for (guint32 seed = 1; seed <= g_ascii_strtoull(argv[argc - 1], NULL, 10); seed++)
    self_play(engine, variant, seed, visit, &tally);

  g_print("%d hints: %d say only that they lead to a win, and %d give only some other value\n",
          tally.n_hints, counts[FANQI_REASON_PROVED_WIN],
          counts[FANQI_REASON_PROVED_DRAW] + counts[FANQI_REASON_LEVEL] +
              counts[FANQI_REASON_CHANCES]);
  return 0;
}
