/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the hints of seeded games to be read against the board: bench-hint GAME N-GAMES. */

#include "fanqi-explanation.h"
#include "fanqi-hint.h"
#include "self-play.h"

#define HINT_WORK 200000

/* Hints that follow each other are much alike. It is odd, so that both sides get some. */
#define TURNS_BETWEEN_HINTS 5

typedef struct {
  SearchEngine *engine;
  int n_turns;
  int n_hints;
  int n_vague;
} Tally;

static gboolean
visit(FanqiState *state, gpointer data)
{
  Tally *tally = data;
  g_autoptr(FanqiAnalysis) analysis = NULL;
  g_autofree char *position = NULL, *words = NULL, *line = NULL;
  FanqiExplanation hint;
  FanqiReasonKind kind;

  if (++tally->n_turns % TURNS_BETWEEN_HINTS != 0)
    return TRUE;

  analysis = analyse_now(tally->engine, state, HINT_WORK);
  hint = fanqi_explain_value(analysis, fanqi_hint_choose(analysis));
  kind = hint.reasons[0].kind;
  tally->n_hints++;
  tally->n_vague += kind == FANQI_REASON_PROVED_WIN || kind == FANQI_REASON_PROVED_DRAW ||
                    kind == FANQI_REASON_QUIET || kind == FANQI_REASON_BEST_TRY ||
                    kind == FANQI_REASON_POSITIONAL;

  position = fanqi_state_to_string(state);
  words = fanqi_words_explanation(&hint, state);
  line = fanqi_line_to_string(&hint.line, fanqi_state_get_variant(state));
  g_print("%s\t%s\t%s\n", position, line, words);
  return TRUE;
}

int
main(int argc, char **argv)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  const FanqiVariant *variant = argc == 3 ? fanqi_variant_find(argv[1]) : NULL;
  Tally tally = { engine };

  if (!variant) {
    g_printerr("Usage: bench-hint GAME N-GAMES\n");
    return 2;
  }
  for (guint32 seed = 1; seed <= g_ascii_strtoull(argv[2], NULL, 10); seed++)
    self_play(engine, variant, seed, visit, &tally);
  g_print("%d hints, of which %d give only a value\n", tally.n_hints, tally.n_vague);
  return 0;
}
