/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Resignations and draws, judged by the real analyst. */

#include "fanqi-adjudication.h"
#include "fanqi-adjudicator.h"
#include "fixture.h"
#include "puppets.h"

#define wait_for_verdict(adjudicator, verdict)                                                     \
  wait_until(fanqi_adjudicator_get_verdict(adjudicator) == (verdict))

/* Red, in seat 0, cannot fail to win. The steps can be repeated. */
static const char *const won[][2] = {
  { "ABCD./...../...../...../....i - red 0", "a5-a4 e1-d1 a4-a5 d1-e1" },
  { "banqi KGGMMRR./CC....../......../.......n - red 0", "a3-a2 h1-g1 a2-a3 g1-h1" },
  { "junqi AB.../CC.../II.../...../...../...../...../...../...../...../h..../KL..l - red 0",
    "a10-a9 a2-a3 a9-a10 a3-a2" },
};

static const char *const drawn[] = { "A..../...../...../...../....a - red 0",
                                     "a5-a4 e1-d1 a4-a5 d1-e1" };

/* The computer is a puppet, so that the game stands still. */
static FanqiAdjudicator *
adjudicate(Fixture *f, const char *const *position_and_turns, int computer)
{
  g_autoptr(FanqiState) start = parse_state(position_and_turns[0]);
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);
  g_autoptr(FanqiPlayer) puppet = puppet_new_computer();

  play_turns(game, position_and_turns[1]);
  fanqi_game_set_player(game, computer, "floyd", NULL);
  fanqi_referee_start_with(f->referee, game, computer == 0 ? puppet : NULL,
                           computer == 1 ? puppet : NULL, NULL);
  return fanqi_adjudicator_new(f->referee);
}

static void
test_computer_resigns(Fixture *f, gconstpointer data)
{
  for (gsize i = 0; i < G_N_ELEMENTS(won); i++) {
    g_autoptr(FanqiAdjudicator) adjudicator = adjudicate(f, won[i], 1);

    wait_for_verdict(adjudicator, FANQI_VERDICT_COMPUTER_RESIGNS);
    g_assert_true(fanqi_referee_awaits_person(f->referee));
    fanqi_adjudicator_accept(adjudicator);
    assert_ending(f, FANQI_ENDING_RESIGNATION, 0);
    assert_assists(f, FANQI_ASSIST_NONE);
    g_assert_cmpint(fanqi_adjudicator_get_verdict(adjudicator), ==, FANQI_VERDICT_NONE);
  }
}

static void
log_declined(Fixture *f)
{
  g_string_append(f->log, "declined ");
}

static void
test_lost_person_is_told_once(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiAdjudicator) adjudicator = adjudicate(f, won[0], 0);

  wait_for_verdict(adjudicator, FANQI_VERDICT_PERSON_IS_LOST);
  g_assert_cmpint(fanqi_adjudicator_get_seat(adjudicator), ==, 1);
  fanqi_adjudicator_dismiss(adjudicator);
  puppet_act(parse_action("a5-a4"));
  let_computer_act(f);

  /* The answer to this also shows that the new turn has been looked at. */
  g_signal_connect_swapped(f->referee, "declined", G_CALLBACK(log_declined), f);
  fanqi_referee_offer(f->referee, 1, FANQI_OFFER_DRAW);
  wait_until(f->log->len > 0);
  fixture_expect_log(f, "declined ");
  g_assert_cmpint(fanqi_adjudicator_get_verdict(adjudicator), ==, FANQI_VERDICT_NONE);

  g_object_unref(adjudicate(f, won[0], 0));
  wait_for_verdict(adjudicator, FANQI_VERDICT_PERSON_IS_LOST);
}

static void
test_computer_offers_dead_draw(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiAdjudicator) adjudicator = adjudicate(f, drawn, 1);

  wait_for_verdict(adjudicator, FANQI_VERDICT_COMPUTER_OFFERS_DRAW);
  fanqi_adjudicator_accept(adjudicator);
  assert_ending(f, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
}

static void
test_computer_takes_draw_when_no_better(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiAdjudicator) adjudicator = adjudicate(f, drawn, 1);

  fanqi_referee_offer(f->referee, 0, FANQI_OFFER_DRAW);
  wait_until(fanqi_game_is_over(game_of(f)));
  assert_ending(f, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
}

static void
test_computer_takes_no_early_draw(Fixture *f, gconstpointer data)
{
  static const char *const early[][2] = {
    { "banqi ????????/????????/????????/???????? KGGMMRRNNCCPPPPPkggmmrrnnccppppp open:-- 0",
      "a1=K" },
    { "banqi KGGMMRR./CC....../......../n.p.p.p. - red 0", "a3-a2" },
    { "ABCD./...../...../...../....i - red 0", "a5-a4" },
    { "banqi KGM...../......../......../.....mgk - red 0", "a4-a3" },
  };

  g_signal_connect_swapped(f->referee, "declined", G_CALLBACK(log_declined), f);
  for (gsize i = 0; i < G_N_ELEMENTS(early); i++) {
    g_autoptr(FanqiAdjudicator) adjudicator = adjudicate(f, early[i], 1);

    fanqi_referee_offer(f->referee, 0, FANQI_OFFER_DRAW);
    wait_until(f->log->len > 0);
    fixture_expect_log(f, "declined ");
  }
}

static FanqiAdjudication
judge(const char *position, double score, FanqiAdjudication announced)
{
  g_autoptr(FanqiState) state = parse_state(position);
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(state);
  g_autoptr(FanqiAnalysis) analysis = fanqi_analysis_new(state);

  analysis->values[0].score = score;
  return fanqi_adjudication_of_turn(fanqi_game_get_root(game), analysis, announced);
}

static void
test_adjudications(void)
{
  const char *lively = "banqi K......./......../......../......gp - red 0";
  const char *stalled = "banqi K......./......../......../......gp - red 40";

  g_assert_cmpint(judge(lively, 0.5, FANQI_ADJUDICATION_OPEN), ==, FANQI_ADJUDICATION_OPEN);
  g_assert_cmpint(judge(stalled, 0.5, FANQI_ADJUDICATION_OPEN), ==, FANQI_ADJUDICATION_DRAWN);
  g_assert_cmpint(judge(stalled, 0.7, FANQI_ADJUDICATION_OPEN), ==, FANQI_ADJUDICATION_OPEN);
  g_assert_cmpint(judge(lively, 0.08, FANQI_ADJUDICATION_OPEN), ==, FANQI_ADJUDICATION_OPEN);
  g_assert_cmpint(judge(lively, 0.08, FANQI_ADJUDICATION_SECOND_WINS), ==,
                  FANQI_ADJUDICATION_SECOND_WINS);
  g_assert_cmpint(judge(lively, 0.2, FANQI_ADJUDICATION_SECOND_WINS), ==, FANQI_ADJUDICATION_OPEN);
}

void
add_ending_tests(void)
{
  fixture_add("/endings/computer-resigns", "pocket", test_computer_resigns);
  fixture_add("/endings/lost-person-is-told-once", "pocket", test_lost_person_is_told_once);
  fixture_add("/endings/computer-offers-dead-draw", "pocket", test_computer_offers_dead_draw);
  fixture_add("/endings/computer-takes-draw", "pocket", test_computer_takes_draw_when_no_better);
  fixture_add("/endings/computer-takes-no-early-draw", "pocket", test_computer_takes_no_early_draw);
  g_test_add_func("/endings/adjudications", test_adjudications);
}
