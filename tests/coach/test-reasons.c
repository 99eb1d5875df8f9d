/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "claims.h"
#include "fanqi-hint.h"
#include "fanqi-paths.h"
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
  gboolean shares_loss = FALSE;

  g_assert_cmpint(mistake.n_reasons, >, 0);
  for (int i = 0; i < n_own; i++)
    shares_loss |= mistake.reasons[i].kind == FANQI_REASON_LOST_ANYWAY ||
                   mistake.reasons[i].kind == FANQI_REASON_TRADES_ANYWAY;
  check_part(analysis, value, &mistake, 0, n_own, TRUE);
  check_part(analysis, best, &mistake, n_own, mistake.n_better, !shares_loss);
  for (int i = 0; i < n_own; i++)
    survey->seen[mistake.reasons[i].kind]++;
}

static void
check_try(Survey *survey, FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiLine line = fanqi_line_of_value(value);
  FanqiExplanation fault = fanqi_explain_try(
      analysis->state, &line, &analysis->values[0].action,
      g_rand_int_range(survey->random, FANQI_REASON_MISSES_WIN, FANQI_N_REASON_KINDS));

  g_assert_cmpint(fault.n_reasons, >, 0);
  check_part(analysis, value, &fault, 0, fault.n_reasons, TRUE);
  survey->seen[fault.reasons[0].kind]++;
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
  check_try(survey, analysis, any);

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
  const char *named;  /* The points that are marked. */
  const char *answer; /* If the line is a wrong try. */
  gboolean misses_gain;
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
test_wording_of_tries(void)
{
  static const Case cases[] = {
    { "....a/...../...../...../B.c.. - red 0", "a1-b1 c1-c2", "Another move keeps better chances",
      "", "a1-b2" },
    { "....a/...../...../...../D.c.. - red 0", "a1-b1 c1xb1",
      "Lets Black 3 take Red 4. Leads to defeat", "a1 c1", "a1-b2" },
    { "banqi .......K/......../N.R...../.g.....P - red 0", "h1-h2 b1-b2 c2-c3 b2xa2",
      "Lets Black guard threaten Red rook and Red knight at once, and loses Red knight", "b1 a2 c2",
      "c2-c3" },
    { "banqi+chain .......K/......../..N...../gR...... - red 0", "c2-c1 a1xb1 b1xc1",
      "Lets Black guard take Red rook and Red knight", "a1 b1 c2", "b1-c1" },

    /* What the answer allows as well, or what does no harm, is not the fault. */
    { ".?.fe/.E.C./c...a/...iG/A.b?H Bh red 1", "b5", "Another move keeps better chances", "",
      "a1-b2" },
    { "banqi+chain ..KG..n./..Pg..../...pkp../..G..... - red 0", "c1-d1 d3xc3 c4xc3",
      "There is more to be won here. Allows a trade of Red pawn for Black guard", "c3 d3", "d4xd3",
      TRUE },
    { "E...C/.cB../..eb./.H.../..... - black 8", "b4-b5 c4-b4 b5xa5 e5-d4 d3-d2 b4xa5",
      "There is more to be won here. Lets Red 2 threaten Black 3. A trade of Black 3 for Red 5 may follow",
      "b4 c4 a5", "d3-d4", TRUE },
    { "banqi .....R../P..GP..r/k.gg..Gm/......n. - red 0", "g2xh2 d2xd3 a3xa2",
      "There is more to be won here. Takes Black king and Black minister, but loses Red guard",
      "a2 h2 d3", "d3xd2", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(FanqiState) state = parse_state(cases[i].state);
    FanqiLine line = parse_line(state, cases[i].line);
    FanqiAction answer = parse_line(state, cases[i].answer).actions[0];
    FanqiExplanation explanation = fanqi_explain_try(
        state, &line, &answer,
        cases[i].misses_gain ? FANQI_REASON_MISSES_GAIN : FANQI_REASON_MISSES_CHANCES);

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

static const struct {
  const char *source; /* A position, or a game and its @turn. */
  int turn;
  const char *line, *better, *words;
} once_misled[] = {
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
  { "junqi .k.../....C/le.d./..GC./...F./D.E../...../.e.F./A.f../.b.a./KL.../.B... - red 5", 0,
    "a4-a5 b3-a3 c9-c10 c4-b3 c10-c11 d10xc11 a5xa3 b3xa2 e11xc11",
    "c9-c10 b3-c2 a4-b3 d10xc10 a7-a3",
    "Loses nothing yet, but weakens the position. A trade of Red mine and Red 7 for Black 2, Black 4 and Black 6 may follow. That leaves no mine to guard the flag. Better was c9-c10: Sacrifices Red 7, so that Red 6 may take a mine" },
  { "sacrifice.fanqi", 107, "a3-a11 b10-c11", NULL,
    "Offers Black 7 as a sacrifice, so that Black 6 may take a mine" },
  { "banqi m.p..M.?/.ck..R?P/g.NP?KPg/PG..m.M. nnp red 0", 0, "d2-d3 c3xc2", NULL,
    "Lets Red knight go: a rescue is not worth the turn. Shields Red rook from Black cannon" },

  /* What the enemy need not give is not promised. */
  { ".I..J/.C.Fe/..b../.c.DH/..... - black 2", 0, "b2-c1 e5xe4", NULL,
    "Black 3 closes in on Red 8. Allows a trade of Black 5 for Red bomb" },
  { "...../d.e../?.gcb/C.?h./????E BDGJaf black 0", 0, "c3-b2 e1-e2 e3xe2", NULL,
    "For now, every flip would be worse" },
  { "d.e../if.I./.?.?A/CD.B?/?.??? EGJacgh black 0", 0, "b4-c3", NULL,
    "Black 6 occupies the central camp" },

  { "banqi n?NR..../rN..K.M./?.P?.np?/G...Mrgc Rgpp red 0", 0, "a1-b1 f2-f3 e1-e2 g2-f2 e2xf2",
    NULL, "For now, every flip would be worse" },
  { "junqi ...../...../...../...../...../...../...../...../...../....G/....d/C.Ll. - red 0", 0,
    "a1-a2 e2-b2 a2xb2", NULL, "Threatens Black 4" },
  { "junqi K.B../Fk.../kDlg./c.g../.e.../....g/L..../.hK../K.j../EI.H./b..../..IG. - black 3", 0,
    "e7-e5 d1-e1 c9-d8 c12-c11 b5xa4 b10-c9", NULL,
    "Wins nothing yet, but keeps the best chances. A trade of Black 8 for Red mine may follow" },
  { "junqi i.a.c/..b../.F.H./..H../ID.Dk/....K/.l.K./.A.d./..e../.h.../...../...EL - red 1", 0,
    "d8-e9 e12-e11 a8-c7 a12-a11 c7-d8 a11xd6 d8xe8 d6xe7 b5xb6", NULL,
    "Wins nothing yet, but keeps the best chances. May still lose Red mine ×2" },
  { "junqi .ia.c/b..../.F.H./..H../.D.Dk/....K/.l.K./.A.d./..e../.h.I./.E.../....L - black 10", 0,
    "a11-e11 d3-e4 c12-c11 d8-d7 b12-b11 b10xb11 e12-d12", NULL,
    "Black 2 keeps away from Red 1. May still lose Black engineer" },
  { "junqi ...../B.Kk./.G.f./.LCAG/...gG/cKDlK/k.FE./.h.i./bCc../.g.../..d../..... - black 20", 0,
    "a7-b8 e9-e11 d10xe11", NULL, "Black 3 escapes from Red 2" },
  { "junqi IL.kE/.C.../.A.bd/...i./...ak/...../..KG./.F.B./k..../...g./fl..c/Kc.he - red 1", 0,
    "b10-c9 e10-e11 a12-a11 d8-c7 c9xd9", NULL, "Threatens Black engineer" },

  /* Nor is a loss that the player need not allow. */
  { "junqi .f.../...../Cg.../..GL./kg.../.d.../...../AEK../.hG.a/eDl../.b.../e.f.. - black 37", 0,
    "e4-d4 a5-a7 b10-a9 a10xa9", "e4-e6",
    "Lets Red 1 threaten Black 4. May still lose Black 7. Better was e4-e6" },
  { "junqi .g.gd/.h.../cd.ik/.lg../KH.E./.L.k./.f.../ce.../..CK./.AaD./...../...b. - black 11", 0,
    "b5-a6 b8-c7 a5-a2 b3xa2 c3-c2 c7xd7 c2xa2 d8-e9 b6-b5",
    "b6-e6 b8-c7 e6-e9 c7-b8 b10-c11 b3-b2 e9-d9 d8-e9 c3-c2",
    "Loses nothing yet, but weakens the position. May still lose Black 3. Better was b6-e6" },
  { "junqi .g.gd/.hd../c.gik/.l.../K..E./.L.../e..../...D./..AK./...../..a../..b.. - black 0", 0,
    "d10-c9 d8-e9 c10-d10 d5-e4 e12-e11 e9xe10 e11-e7 c4-b5 c9-b8 e4xe7 c2-a2 b5-c6 d10-c9",
    "c2-e2 c4-b3 e2-e9 d8-c9 c1-c2 b3xc2 e12-e11 c9-b8",
    "A trade of Black mine for Red 5 may follow. That leaves no mine to guard the flag. Better was c2-e2: Wins nothing yet, but keeps the best chances. May still lose Black 2" },

  /* A blind attack is judged with the chain that follows it. */
  { "banqi+chain+blind ...PG?NM/c...?k?./nrmmr???/....p.p? RNCPgnp red 0", 0, "e4xe3", NULL,
    "Red guard wins a piece (3 chances in 7). The chain can then take Black cannon, "
    "Black minister ×2, Black rook ×2 and Black knight. Risks losing Red guard (2 chances in 7)" },
  { "banqi+chain+blind ?.?pm.../???K..../..?.p?.k/.G..?MM? GNNPPPmnp red:d3 0", 0, "d3xc3", NULL,
    "Red king wins a piece (2 chances in 9). Red king is already under attack from Black pawn" },
  { "banqi+chain+blind ????cC??/????????/?m.P.Cm?/???????? KGGMMRRNPPPkggrrnncppppp black:e4 0", 0,
    "e4xg4", "e4xc4",
    "Risks losing Black cannon (in every case). Better was e4xc4: Black cannon wins a piece "
    "(11 chances in 24). The chain can then take Red cannon ×2" },
  { "banqi+chain+blind ???..???/???P.?C?/?C?..pr?/?.?..R.? GGMMRNNPPkgmmncpp red 0", 0, "b2xb4",
    NULL,
    "Lets Red cannon g3 go: a rescue is not worth the turn. "
    "Red cannon b2 wins a piece (8 chances in 17)" },

  /* Only what sets the two actions apart is the fault of one, or the price of the other. */
  { "banqi c..M.rgm/.g..Pnpp/r..P.NG./pNR.G..M - black 1", 0, "f4-e4 f2xf3", "a4-a3 f2xf3 f4xf3",
    "Lets Red knight take Black knight. Better was a4-a3: Takes an escape route away from Red pawn. "
    "Allows a trade of Black knight for Red knight" },
  { "banqi n..Gr?.N/.g.Pk.?M/.?GM.R../cm...... Pgr black 1", 0, "e3-e2 d4xe4 a1-a2 d3-e3 e2xd2",
    NULL, "Gives up Black rook to win Red minister later. Black king escapes from Red pawn" },
  { "banqi n...P..N/.g..G.g./r.GM.R.M/cm...... - black 2", 0,
    "b1-b2 c2-c1 a2-a3 c1-b1 a1-a2 e3-e2 g3-g2 b1-a1 a2xd2 e2xd2 g2xh2", "a2-b2",
    "Loses nothing yet, but weakens the position. "
    "A trade of Black cannon for Red minister ×2 may follow. Better was a2-b2" },
  { "junqi ???.?/?e.D?/?I?j?/??.../?j?fA/.??ik/?.???/?g..?/??G??/?.?.?/?????/????? "
    "BCCDEEFFGGHHHIIJJKKKLabccddefgghhiikkl black 0",
    0, "b7", "d10-e9 d11xb11", "Neither move saves Black 5. Better was d10-e9: Threatens Red 1" },
  { "banqi ?R?.pc.M/N??M?P?./??r?R???/GC?P?.PC GNPkggmmrncppp red 0", 0, "f2", "e1",
    "Better was to flip e1: Turns up prey for Red cannon (10 chances in 14). Risks losing Red rook (6 chances in 14)" },
  { "banqi ?p..R.PN/P.m?.cc?/.M?G?r.n/G..C..Pg MNPgp black 0", 0, "h1xg1 g4-f4",
    "f2-f1 d1-c1 h2-g2 c1xc3",
    "Better was f2-f1: Wins nothing yet, but keeps the best chances. May still lose Black minister" },
  { "banqi+chain+blind ??.r????/??.m????/K.M?????/?.C?k??? GGMRNNCPPPPggmrnccpppp black 0", 0,
    "e1xe2", "d3xd2",
    "Better was d3xd2: Black minister wins a piece (9 chances in 22). The chain can then take Red cannon and Red minister. Risks losing Black minister (11 chances in 22)" },
  { "junqi gi.gd/.h.../cd..k/.lg../KH.E./.L.k./.f.../ce.C./...K./.A.D./..a../...b. - black 1", 0,
    "b12-c12 b8-c7 c2-e2 c7xd7 e2-e9 b3-a2 c9-d10 d8-c9 c12-c11",
    "b11-e11 b8-c7 c2-e2 b3-a4 b10-c10 c7xd7 e2-e9 a4-a2 c10-d10",
    "Either way, a trade of Black mine for Red 8 may follow. Better was b11-e11: Wins nothing yet, but keeps the best chances" },
  { "junqi g..gd/.h.../cd.ik/.lg../KH.E./.L.k./.f.../ce.C./..DK./.Aa../...../...b. - red 8", 0,
    "c4-d3 c3-c2 b8-c7 c2-e2 c7xd7 e2-e9 b3-a2 b10-c11 d3-c4 b5-a4",
    "b8-c7 c3-d3 b3-a2 d3-d2 c7xd7 d2xa2 d8-e9 d1-d2",
    "Loses nothing yet, but weakens the position. A trade of Red 8 for Black mine may follow. Better was b8-c7: Threatens Black mine. A trade of Red 1 and Red 8 for Black 1 and Black mine may follow" },
  { "banqi G?NPM?PR/?.m.?c?./P..r???K/Mg..Gpk. RCCPPgnc black 0", 0, "d2-d3 g3",
    "g1-h1 h2xh1 f1-g1 e1-d1 g1xh1 d1xd2 b1xa1 e3",
    "Better was g1-h1: Wins nothing yet, but keeps the best chances. It is worth the loss of Black king" },
  { "junqi C.Dl./.E.../KGFHe/..C../.e.../.Lk../....K/.a.../..fh./.E..b/c..c./.idk. - red 4", 0,
    "b10-b9 b1-b2 b9-b10 a2-a1 b3-a3 e10-e11", "a12-b12 b1-b2 b11-a11 a2-a1",
    "Better was a12-b12: Wins nothing yet, but keeps the best chances" },
  { "junqi ?Lc?./d?.?E/.G.H?/?KC../.h?c?/j.C?J/i?K?./.bk.?/..F.?/dg.eK/i??g./..G?k ABDEFGHIIaeghikl red 0",
    0, "c7xa7 e10", "e7-e6 a7xc7 e6-d5 c12-c11",
    "Either way, a trade of Red 3 for Black bomb may follow. Better was e7-e6: Red bomb escapes from Black 3" },
  { "banqi+chain+blind+nochase ...GC.../g.....MP/.g.p.P../..R..k.N - black 4", 0,
    "f1-g1 e4-f4 b2-c2 f4-g4 d2-e2 g4xg1", "f1-e1 e4-f4 a3-b3 d4-d3",
    "Loses nothing yet, but weakens the position. May still lose Black king. Better was f1-e1" },
  { "j..../.d.A./?.fe./GBCI./D.a.. F red 1", 0, "d4xd3 c1xc2 a3", "a3",
    "Neither move saves Red 3. Better was to flip a3: Wins nothing yet, but keeps the best chances" },
  { "junqi D.kK?/.I??./C.IG./.?J?./.hkd?/..???/.L???/.b?.?/?..?./.ih.?/EF???/GA..E CFGHHIKaccdeefgggijl black 0",
    0, "c3-d3 c9xc8 b5-a5", "c11",
    "Either way, a trade of Black mine for Red bomb may follow. Better was to flip c11: Turns up a threat to Red engineer (7 chances in 20). Risks losing the new piece to Red 7 (2 chances in 20)" },
  { "junqi ?D?hb/J?..?/Hc.FF/??C?./k.?A./?K.I./kc..B/gh.i./ElE?k/aj.fe/?..?j/Dd?C. GGGIJKKLdefgi black 0",
    0, "b5-c6 e6xc6 a3xa4", "a7",
    "Lets Red 2 take Black 8. Better was to flip a7: Turns up a threat to Red mine (1 chance in 13). Risks losing Black mine (1 chance in 13)" },
  { ".BeHc/Ai.If/..Dh./.C.Fj/.Ga.? b black 0", 0, "c5xd5 b5-c5 e4-e3 c5xd5", "e1",
    "Better was to flip e1: Wins nothing yet, but keeps the best chances" },
  { "junqi gKGFk/..K../fckjG/g.E../.iEg./...../L..../.F.G./..A../.a.H./l..../....C - red 0", 0,
    "e10-e3 d10xc11", "e10-e11",
    "Either way, a trade of Red mine for Black bomb may follow. Better was e10-e11: Wins nothing yet, but keeps the best chances" },

  { "same-flip.fanqi", 16, "e2", NULL,
    "Turns up prey for Black 1 (2 chances in 12). "
    "Risks losing the new piece to Red bomb (2 chances in 12)" },
  { "same-flip.fanqi", 18, "e2", "b3-b2 b4-b3 e2",
    "Leaves Black bomb under attack from Red 5. Risks losing the new piece to Red bomb "
    "(2 chances in 10). Better was b3-b2: Black bomb escapes from Red 5" },
};

static void
test_reasons_that_once_misled(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(once_misled); i++) {
    g_autoptr(FanqiState) state = once_misled[i].turn
                                      ? load_state(once_misled[i].source, once_misled[i].turn)
                                      : parse_state(once_misled[i].source);
    g_autofree char *words = explain(state, once_misled[i].line, once_misled[i].better);

    g_assert_cmpstr(words, ==, once_misled[i].words);
  }
}

/* Red's knight cannot take a minister, and the words must not read as if it could. */
static void
test_chinese(gconstpointer language)
{
  g_autoptr(FanqiState) state = NULL;
  g_autofree char *words = NULL;

  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }
  g_setenv("LANGUAGE", language, TRUE);
  fanqi_paths_init_locale();
  state = parse_state("banqi m.p..M.?/.ck..R?P/g.NP?KPg/PG..m.M. nnp red 0");
  words = explain(state, "b1-c1 a2-b2 f4-e4 b3-a3 e4-d4 c4-b4 d2-d3 c3xc2", NULL);
  g_assert_cmpstr(words, ==,
                  g_str_equal(language, "zh_TW") ? "封住黑象的一條退路。之後仍可能丟掉紅傌"
                                                 : "封住黑象的一条退路。之后仍可能丢掉红马");
}

/* Every action loses here, and the first of them ends the game. */
static void
test_hint_throws_nothing_away(void)
{
  g_autoptr(FanqiState) state = parse_state("...../...E./..A../Dj.CH/..... - black 2");
  g_autoptr(FanqiAnalysis) analysis = fanqi_analysis_new(state);
  FanqiLine ending = parse_line(state, "b2xa2"), step = parse_line(state, "b2-c1 c3-b2");
  FanqiValue *value = fanqi_analysis_find(analysis, &step.actions[0]);

  value->score = fanqi_analysis_find(analysis, &ending.actions[0])->score = 0;
  value->line_length = step.length;
  memcpy(value->line, step.actions, sizeof value->line);
  fanqi_analysis_sort(analysis, &ending.actions[0]);
  g_assert_true(fanqi_action_equal(&fanqi_hint_choose(analysis)->action, &step.actions[0]));
}

void
add_reason_tests(void)
{
  g_test_add_func("/reasons/wording", test_wording);
  g_test_add_func("/reasons/wording-of-tries", test_wording_of_tries);
  g_test_add_func("/reasons/once-misled", test_reasons_that_once_misled);
  g_test_add_data_func("/reasons/chinese/traditional", "zh_TW", test_chinese);
  g_test_add_data_func("/reasons/chinese/simplified", "zh_CN", test_chinese);
  g_test_add_func("/reasons/hint-throws-nothing-away", test_hint_throws_nothing_away);
  g_test_add_func("/reasons/threats-follow-a-chain", test_threats_follow_a_chain);
  g_test_add_func("/reasons/hint-names-the-threat", test_hint_names_the_threat);
  g_test_add_func("/reasons/agree-with-their-lines", test_reasons_agree_with_their_lines);
}
