/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "claims.h"
#include "fanqi-hint.h"
#include "fanqi-record.h"
#include "fanqi-threats.h"
#include "helpers.h"
#include "self-play.h"
#include "suites.h"

#define WORK 300
#define HINT_WORK 100000

/* How many kinds of reason a few games may not call for. */
#define N_RARE_KINDS 10

typedef struct {
  SearchEngine *engine;
  GRand *random;
  int n_left; /* Positions, under the present rules. */
  int seen[FANQI_N_REASON_KINDS];
} Survey;

/* @count reasons from @first must agree with the line of @value. */
static void
check_part(FanqiAnalysis *analysis, const FanqiValue *value, const FanqiExplanation *explanation,
           int first, int count, gboolean names_losses)
{
  FanqiState *state = analysis->state;
  FanqiLine line = fanqi_line_of_value(value);
  const FanqiReason *reasons = explanation->reasons + first;
  g_autofree char *words = fanqi_words_explanation(explanation, state);
  const char *fault = claim_check(state, &line, reasons, count);

  if (names_losses && !claim_names_losses(state, &line, reasons, count))
    fault = "a loss is not named";
  if (strchr(words, '{') || g_regex_match_simple("\\byour?\\b", words, G_REGEX_CASELESS, 0))
    fault = "it is badly worded";
  if (fault)
    g_error("“%s” of %s in %s: %s", words,
            fanqi_line_to_string(&line, fanqi_state_get_variant(state)),
            fanqi_state_to_string_with_steps(state), fault);
}

static void
check_hint(Survey *survey, FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiExplanation hint = fanqi_explain_value(analysis, value);

  g_assert_cmpint(hint.n_reasons, >, 0);
  g_assert_true(fanqi_action_equal(&hint.line.actions[0], &value->action));
  check_part(analysis, value, &hint, 0, hint.n_reasons, TRUE);
  for (int i = 0; i < hint.n_reasons; i++)
    survey->seen[hint.reasons[i].kind]++;
}

static void
check_mistake(Survey *survey, FanqiAnalysis *analysis, const FanqiValue *value)
{
  const FanqiValue *best = &analysis->values[0];
  FanqiLine line = fanqi_line_of_value(value);
  FanqiExplanation mistake = fanqi_explain_mistake(analysis->state, &line, analysis, best);
  int n_own = mistake.n_reasons - mistake.n_better;
  gboolean shares_loss = n_own > 0 && mistake.reasons[0].kind == FANQI_REASON_LOST_ANYWAY;

  check_part(analysis, value, &mistake, 0, n_own, TRUE);
  check_part(analysis, best, &mistake, n_own, mistake.n_better, !shares_loss);
  for (int i = 0; i < n_own; i++)
    survey->seen[mistake.reasons[i].kind]++;
}

static gboolean
check_state(FanqiState *state, gpointer data)
{
  Survey *survey = data;
  FanqiColor color = fanqi_state_get_turn(state);
  g_autoptr(FanqiAnalysis) analysis = analyse_now(survey->engine, state, WORK);
  const FanqiValue *best = fanqi_hint_choose(analysis);
  /* Half of the time it is one of the best few, since those have the longest lines. */
  int range = g_rand_boolean(survey->random) ? analysis->n_values : MIN(analysis->n_values, 4);
  const FanqiValue *any = &analysis->values[g_rand_int_range(survey->random, 0, range)];

  g_assert_cmpfloat_with_epsilon(best->score, analysis->values[0].score, 0.01);
  g_assert_cmphex(fanqi_threats_get_attacked(state, color), ==, claim_find_attacked(state, color));
  check_hint(survey, analysis, best);
  check_hint(survey, analysis, any);
  check_mistake(survey, analysis, any);

  /* With fewer pieces, the search would stop to build Banqi's endgame tables. */
  return --survey->n_left > 0 &&
         (fanqi_variant_get_game(fanqi_state_get_variant(state)) != FANQI_GAME_BANQI ||
          fanqi_state_count_pieces(state, FANQI_COLOR_RED) +
                  fanqi_state_count_pieces(state, FANQI_COLOR_BLACK) >
              7);
}

static void
test_reasons_agree_with_their_lines(void)
{
  static const struct {
    const char *rules;
    int n_positions;
  } shares[] = {
    { "pocket", 1000 },
    { "banqi", 700 },
    { "junqi", 400 },
    { "junqi+weakflag", 200 },
    { "banqi+chain+blind+nochase", 400 },
    { "banqi+chain+blind+fatal+charge+diagonal", 200 },
    { "banqi+chain", 200 },
  };
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Survey survey = { engine, random };
  int n_unseen = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(shares); i++) {
    survey.n_left = shares[i].n_positions * (g_test_thorough() ? 20 : 1);
    for (int seed = 0; survey.n_left > 0; seed++)
      self_play(engine, fanqi_variant_find(shares[i].rules), seed, check_state, &survey);
  }
  for (int kind = FANQI_REASON_NONE + 1; kind < FANQI_N_REASON_KINDS; kind++) {
    if (survey.seen[kind] == 0)
      g_test_message("Reason %d was never given", kind);
    n_unseen += survey.seen[kind] == 0;
  }
  g_assert_cmpint(n_unseen, <=, N_RARE_KINDS);
}

static FanqiLine
parse_line(FanqiState *state, const char *text)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  FanqiLine line = { 0 };

  for (char **word = words; *word; word++)
    line.actions[line.length++] = parse_action_in(fanqi_state_get_variant(state), *word);
  return line;
}

typedef struct {
  const char *state;
  const char *line;
  const char *words;
  const char *named; /* The points that are marked. */
} Case;

static void
assert_explains(FanqiState *state, const FanqiExplanation *explanation, const Case *expected)
{
  g_autofree char *words = fanqi_words_explanation(explanation, state);
  g_autoptr(GString) named = g_string_new(NULL);

  for (int point = 0; point < FANQI_MAX_POINTS; point++)
    if (explanation->points >> point & 1)
      g_string_append_printf(named, " %s",
                             fanqi_variant_get_point_name(fanqi_state_get_variant(state), point));
  g_assert_cmpstr(words, ==, expected->words);
  g_assert_cmpstr(g_strstrip(named->str), ==, expected->named);
}

static void
test_wording(void)
{
  static const Case cases[] = {
    { "....a/...../...../...../Bf... - red 0", "a1xb1", "Takes Black 6, and nothing can take back",
      "b1" },
    { "....a/...../...../...../jB... - red 0", "b1-b2", "Red 2 escapes from Black bomb", "a1 b1" },
    { "????./...../...../...../?b..A CDcde red 0", "a1",
      "Risks losing the new piece to Black 2 (2 chances in 5)", "b1" },
    { "????./...../...../...../?B..e CDacd red 0", "a1",
      "Turns up prey for Red 2 (2 chances in 5). Risks losing Red 2 (1 chance in 5)", "b1" },
    { "....a/...../...../.B.../....C - red 18", "b2-c3",
      "Keeps the lead, which wins after 1 more quiet turn", "" },
    { "banqi .......k/......../n.r...../.G.....P - red 0", "b1-b2 c2-c3 b2xa2",
      "Threatens Black rook and Black knight at once. Should win Black knight", "a2 c2" },
    { "banqi .......p/......../..P...../K..P.c.. - red 0", "c2-c1",
      "Shields Red king from Black cannon", "a1 f1" },
    { "junqi l...a/...../...../...../...../...../...../...../...../...../I...k/L...K - red 0",
      "a2xe2", "Removes the last mine that guards the flag", "e2" },
    { "banqi+chain .......k/......../..p...../Grp..... - red 0", "a1xb1 b1xc1 c1xc2",
      "Takes Black rook and Black pawn ×2 in one turn", "b1 c1 c2" },
    { "banqi+blind .....???/......../......../G?...... Pknp red 0", "a1xb1",
      "Red guard wins a piece (2 chances in 4). Risks losing Red guard (1 chance in 4)", "a1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse_state(cases[i].state);
    FanqiLine line = parse_line(state, cases[i].line);
    FanqiExplanation explanation = fanqi_explain_line(state, &line);

    assert_explains(state, &explanation, &cases[i]);
  }
}

static void
test_wording_of_mistakes(void)
{
  static const Case cases[] = {
    { "....a/...../...../...../B.c.. - red 0", "a1-b1 c1-c2", NULL, "" },
    { "....a/...../...../...../D.c.. - red 0", "a1-b1 c1xb1",
      "Lets Black 3 take Red 4. Leads to defeat", "a1 c1" },
    { "banqi .......K/......../N.R...../.g.....P - red 0", "h1-h2 b1-b2 c2-c3 b2xa2",
      "Lets Black guard threaten Red rook and Red knight at once, and loses Red knight",
      "b1 a2 c2" },
    { "banqi+chain .......K/......../..N...../gR...... - red 0", "c2-c1 a1xb1 b1xc1",
      "Lets Black guard take Red rook and Red knight", "a1 b1 c2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse_state(cases[i].state);
    FanqiLine line = parse_line(state, cases[i].line);
    FanqiExplanation explanation = fanqi_explain_mistake(state, &line, NULL, NULL);

    assert_explains(state, &explanation, &cases[i]);
  }
}

static void
test_threats_follow_a_chain(void)
{
  g_autoptr(FanqiState) plain = parse_state("banqi .......K/......../......../gRN..... - red 0");
  g_autoptr(FanqiState) chain =
      parse_state("banqi+chain .......K/......../......../gRN..... - red 0");

  g_assert_cmphex(fanqi_threats_get_attacked(plain, FANQI_COLOR_RED), ==, 0x2);
  g_assert_cmphex(fanqi_threats_get_attacked(chain, FANQI_COLOR_RED), ==, 0x6);
}

/* Every action wins here, and the first of them only moves a piece that was in no danger. */
static void
test_hint_names_the_threat(void)
{
  g_autoptr(SearchEngine) engine = search_engine_new(0);
  g_autoptr(FanqiState) state = parse_state("..h?./..aD./d.J../...e./c.... H black 1");
  g_autoptr(FanqiAnalysis) analysis = analyse_now(engine, state, HINT_WORK);
  g_autoptr(FanqiHint) hint = fanqi_hint_new(analysis);

  g_assert_true(g_str_has_prefix(hint->reason, "Black 1 escapes from Red bomb"));
  g_assert_cmpint(hint->line.length, >, 1);
  g_assert_true(fanqi_action_equal(&hint->line.actions[0], &hint->action));
}

static FanqiState *
load_state(const char *name, int turn)
{
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "coach/data", name, NULL));
  g_autoptr(FanqiGame) game = fanqi_record_load(file, NULL, NULL);

  return fanqi_state_ref(fanqi_game_get_state_at(game, turn - 1));
}

/* The lines are fixed, so that the words do not hang on the engine's weights. */
static char *
explain(FanqiState *state, const char *line, const char *better)
{
  g_autoptr(FanqiAnalysis) analysis = fanqi_analysis_new(state);
  FanqiLine best = parse_line(state, better ? better : line);
  FanqiLine played = parse_line(state, line);
  FanqiValue *value = fanqi_analysis_find(analysis, &best.actions[0]);
  FanqiExplanation explanation;

  value->score = 0.6;
  value->line_length = best.length;
  memcpy(value->line, best.actions, sizeof value->line);
  explanation = better ? fanqi_explain_mistake(state, &played, analysis, value)
                       : fanqi_explain_value(analysis, value);
  return fanqi_words_explanation(&explanation, state);
}

static void
test_reasons_that_once_misled(void)
{
  static const struct {
    const char *source; /* A position, or a game and its @turn. */
    int turn;
    const char *line, *better, *words;
  } cases[] = {
    { "banqi ?pk.?.r?/??.c?R?P/g..P??P?/PGN.?M.r KMRgmmnnppp red 1", 0, "f3-f4 g4xf4 d2-c2 c4-d4",
      NULL, "No move gets Red rook out of danger" },
    { "banqi m.p..M.?/.ck..R?P/g.NP?KPg/PG..m.M. nnp red 0", 0,
      "b1-c1 a2-b2 f4-e4 b3-a3 e4-d4 c4-b4 d2-d3 c3xc2", NULL,
      "Takes an escape route away from Black minister. May still lose Red knight" },
    { "sacrifice.fanqi", 106, "d8xe7 a3-a11 b10xa11", "b10-a9",
      "Trades Red 4 for Black 4. Lets Black 7 sacrifice itself, so that Black 6 may take a mine. "
      "Better was b10-a9: Traps Black 7" },
    { "sacrifice.fanqi", 107, "a3-a11 b10xa11 e10-e11", NULL,
      "Sacrifices Black 7, so that Black 6 may take a mine" },
    { "same-flip.fanqi", 16, "e2", NULL,
      "Turns up prey for Black 1 (2 chances in 12). "
      "Risks losing the new piece to Red bomb (2 chances in 12)" },
    { "same-flip.fanqi", 18, "e2", "b3-b2 b4-b3 e2",
      "Leaves Black bomb under attack from Red 5. Risks losing the new piece to Red bomb "
      "(2 chances in 10). Better was b3-b2: Black bomb escapes from Red 5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state =
        cases[i].turn ? load_state(cases[i].source, cases[i].turn) : parse_state(cases[i].source);
    g_autofree char *words = explain(state, cases[i].line, cases[i].better);

    g_assert_cmpstr(words, ==, cases[i].words);
  }
}

void
add_reason_tests(void)
{
  g_test_add_func("/reasons/wording", test_wording);
  g_test_add_func("/reasons/wording-of-mistakes", test_wording_of_mistakes);
  g_test_add_func("/reasons/once-misled", test_reasons_that_once_misled);
  g_test_add_func("/reasons/threats-follow-a-chain", test_threats_follow_a_chain);
  g_test_add_func("/reasons/hint-names-the-threat", test_hint_names_the_threat);
  g_test_add_func("/reasons/agree-with-their-lines", test_reasons_agree_with_their_lines);
}
