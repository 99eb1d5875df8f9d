/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "claims.h"
#include "fanqi-fault.h"
#include "fanqi-hint.h"
#include "fanqi-reason.h"
#include "fanqi-threats.h"
#include "helpers.h"
#include "self-play.h"
#include "suites.h"

#define WORK 1500
#define HINT_WORK 100000

/* How many kinds of reason a few games may not call for. */
#define N_RARE_KINDS 4

typedef struct {
  SearchEngine *engine;
  GRand *random;
  int one_in; /* Of the positions, so that each variant gets about as many. */
  int seen[FANQI_N_REASON_KINDS];
} Survey;

static void
check(Survey *survey, FanqiAnalysis *analysis, const FanqiValue *value, FanqiReason reason)
{
  g_autofree char *words = reason.kind != FANQI_REASON_NONE ? fanqi_words_reason(&reason) : NULL;

  survey->seen[reason.kind]++;
  if (words && (!claim_holds(analysis, value, &reason) || strstr(words, "(null)")))
    g_error("“%s” is false of %s in %s", words,
            fanqi_variant_write_action(fanqi_state_get_variant(analysis->state), &value->action),
            fanqi_state_to_string_with_steps(analysis->state));
}

static void
check_fault(Survey *survey, FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiLine best = fanqi_line_of_value(&analysis->values[0]);
  FanqiLine refutation = { value->line_length - 1 };

  for (int i = 0; i < refutation.length; i++)
    refutation.actions[i] = value->line[i + 1];
  check(survey, analysis, value,
        fanqi_fault_find(analysis->state, &value->action, &refutation, &best));
}

/* A reason must be true of whatever action it is given for, so a random one gets one too. */
static gboolean
check_state(FanqiState *state, gpointer data)
{
  Survey *survey = data;
  FanqiColor color = fanqi_state_get_turn(state);
  g_autoptr(FanqiAnalysis) analysis = NULL;
  const FanqiValue *best, *any;

  if (g_rand_int_range(survey->random, 0, survey->one_in) != 0)
    return TRUE;

  analysis = analyse_now(survey->engine, state, WORK);
  best = fanqi_reason_pick_value(analysis);
  any = &analysis->values[g_rand_int_range(survey->random, 0, analysis->n_values)];
  g_assert_cmpfloat_with_epsilon(best->score, analysis->values[0].score, 0.01);
  check(survey, analysis, best, fanqi_reason_find(analysis, best));
  check(survey, analysis, any, fanqi_reason_find(analysis, any));
  check_fault(survey, analysis, any);
  g_assert_cmphex(fanqi_threats_get_attacked(state, color), ==,
                  color == FANQI_COLOR_NONE ? 0 : claim_find_attacked(state, color));

  /* Further on, the search would stop to build Banqi's endgame tables. */
  return fanqi_state_get_variant(state) != fanqi_variant_find("banqi") ||
         fanqi_state_count_pieces(state, FANQI_COLOR_RED) +
                 fanqi_state_count_pieces(state, FANQI_COLOR_BLACK) >
             7;
}

static void
test_every_claim_is_true(void)
{
  static const struct {
    int n_games;
    int one_in;
  } shares[] = { { 16, 1 }, { 4, 1 }, { 2, 2 } };
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Survey survey = { engine, random };
  int n_unseen = 0;

  for (int i = 0; i < (int)G_N_ELEMENTS(shares); i++) {
    survey.one_in = shares[i].one_in;
    for (int seed = 0; seed < shares[i].n_games * (g_test_thorough() ? 20 : 1); seed++)
      self_play(engine, fanqi_variant_get_nth(i), seed, check_state, &survey);
  }
  for (int kind = 0; kind < FANQI_N_REASON_KINDS; kind++)
    n_unseen += survey.seen[kind] == 0;
  g_assert_cmpint(n_unseen, <=, g_test_thorough() ? 0 : N_RARE_KINDS);
}

/* An action that the engine prefers, without the engine. */
static void
test_wording(void)
{
  static const char *const cases[][3] = {
    { "....a/...../...../...../Bf... - red 0", "a1xb1",
      "Takes Black 6, and nothing can take back" },
    { "....a/...../...../...../jB... - red 0", "b1-b2",
      "Moves Red 2 away from the attack of Black bomb" },
    { "????./...../...../...../?b..A CDcde red 0", "a1",
      "Only 2 of the 5 face-down pieces could hurt you here" },
    { "....a/...../...../.B.../....C - red 18", "b2-c3",
      "Keeps your lead, which wins after 1 more quiet turn" },
    { "banqi .......k/......../n.r...../.G.....P - red 0", "b1-b2",
      "Threatens both Black rook and Black knight" },
    { "banqi k......./......../P......./.C..g..N - red 0", "a2-a3",
      "Threatens to take Black king" },
    { "banqi .......p/......../..P...../K..P.c.. - red 0", "c2-c1",
      "Shields Red king from the attack of Black cannon" },
    { "banqi ....g.../......../......../C..N...k - red 0", "a1xh1",
      "Takes Black king, and nothing can take back" },
    { "junqi l...a/...../...../...../...../...../...../...../...../...../I...k/L...K - red 0",
      "a2xe2", "Removes the last mine that guards the flag" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse_state(cases[i][0]);
    g_autoptr(FanqiAnalysis) analysis = fanqi_analysis_new(state);
    FanqiAction action = parse_action_in(fanqi_state_get_variant(state), cases[i][1]);
    FanqiValue *value = fanqi_analysis_find(analysis, &action);
    g_autofree char *words = NULL;
    FanqiReason reason;

    value->score = 0.6;
    reason = fanqi_reason_find(analysis, value);
    words = fanqi_words_reason(&reason);
    g_assert_cmpstr(words, ==, cases[i][2]);
    g_assert_true(claim_holds(analysis, value, &reason));
  }
}

/* Every action wins here, and the first of them only moves a piece that was in no danger. */
static void
test_hint_names_the_threat(void)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  g_autoptr(FanqiState) state = parse_state("..h?./..aD./d.J../...e./c.... H black 1");
  g_autoptr(FanqiAnalysis) analysis = analyse_now(engine, state, HINT_WORK);
  g_autoptr(FanqiHint) hint = fanqi_hint_new(analysis);

  g_assert_cmpstr(hint->reason, ==, "Moves Black 1 away from the attack of Red bomb");
  g_assert_cmpint(hint->line.length, >, 1);
  g_assert_true(fanqi_action_equal(&hint->line.actions[0], &hint->action));
}

void
add_reason_tests(void)
{
  g_test_add_func("/reasons/wording", test_wording);
  g_test_add_func("/reasons/hint-names-the-threat", test_hint_names_the_threat);
  g_test_add_func("/reasons/every-claim-is-true", test_every_claim_is_true);
}
