/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a game between friends needs of the referee. */

#include "fixture.h"
#include "puppets.h"

/* The person has seat 0. */
static void
meet_friend(Fixture *f, FanqiDealer *dealer)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(f->variant);
  g_autoptr(FanqiPlayer) friend = puppet_new_friend();

  fanqi_game_set_friend(game, 0, "Here");
  fanqi_game_set_friend(game, 1, "There");
  fanqi_game_set_local_seat(game, 0);
  fanqi_game_set_time_control(game, fanqi_time_control_per_turn(10));
  fanqi_referee_start_with(f->referee, game, NULL, friend, dealer);
}

static void
test_slow_and_failing_dealer(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiDealer) dealer = puppet_new_dealer();

  meet_friend(f, dealer);
  play(f, "a1");
  puppet_deal(pick_piece(fanqi_game_get_state(game_of(f)), NULL));
  advance(2 * SECONDS);
  puppet_act(parse_action_in(f->variant, "b1"));
  advance(60 * SECONDS);
  assert_time_left(f, 8 * SECONDS);

  puppet_fail(G_IO_ERROR, G_IO_ERROR_FAILED);
  fixture_expect_log(f, "9 8 1:stuck ");
  assert_pause(f, FANQI_PAUSE_FAILURE);
  g_assert_null(asked.task);

  /* It is the dealer that is asked again, and about the same flip. */
  asked.point = 0;
  fanqi_referee_resume(f->referee, FANQI_PAUSE_FAILURE);
  advance(0);
  g_assert_cmpint(asked.point, ==, 1);
  puppet_deal(pick_piece(fanqi_game_get_state(game_of(f)), NULL));
  assert_turns(f, 2);
  g_assert_true(fanqi_clock_is_running(clock_of(f)));
}

static void
test_friend_keeps_own_time(Fixture *f, gconstpointer data)
{
  meet_friend(f, NULL);
  play(f, "a1");
  freeze(60 * SECONDS);
  advance(60 * SECONDS);
  assert_pause(f, FANQI_PAUSE_NONE);
  assert_time_left(f, 0);
  assert_turns(f, 1);
  g_assert_false(has_timer());

  puppet_fail(FANQI_PLAYER_ERROR, FANQI_PLAYER_ERROR_OUT_OF_TIME);
  if (fanqi_variant_has_rule(f->variant, FANQI_RULE_PASSING))
    g_assert_true(fanqi_game_get_turn(game_of(f), 1)->timed_out);
  else
    assert_ending(f, FANQI_ENDING_TIME, 0);
}

static void
test_illegal_action(Fixture *f, gconstpointer data)
{
  meet_friend(f, NULL);
  play(f, "a1");
  puppet_act(parse_action_in(f->variant, "a1"));
  fixture_expect_log(f, "1:stuck ");
  fanqi_referee_resume(f->referee, FANQI_PAUSE_FAILURE);
  puppet_act(parse_action_in(f->variant, "b1"));
  assert_turns(f, 2);
}

static void
test_offers_and_end(Fixture *f, gconstpointer data)
{
  meet_friend(f, NULL);
  play(f, "a1");
  g_assert_false(fanqi_referee_can_undo(f->referee));
  g_assert_false(fanqi_referee_allows(f->referee, FANQI_OFFER_TAKE_BACK_FIRST));

  fanqi_referee_offer(f->referee, 0, FANQI_OFFER_PAUSE);
  assert_pause(f, FANQI_PAUSE_NONE);
  g_assert_true(fanqi_referee_is_asked(f->referee, 1, FANQI_OFFER_PAUSE));
  fanqi_referee_offer(f->referee, 1, FANQI_OFFER_PAUSE);
  assert_pause(f, FANQI_PAUSE_ASKED);
  fanqi_referee_offer(f->referee, 0, FANQI_OFFER_RESUME);
  assert_pause(f, FANQI_PAUSE_NONE);

  fanqi_referee_end(f->referee, FANQI_ENDING_ABANDONMENT, 0);
  puppet_act(parse_action_in(f->variant, "c1"));
  assert_turns(f, 1);
  assert_ending(f, FANQI_ENDING_ABANDONMENT, 0);
  fixture_expect_log(f, "ended ");
}

/* At one computer only a draw needs an answer. */
static void
test_local_offers(Fixture *f, gconstpointer data)
{
  play(f, "a1");
  fanqi_referee_offer(f->referee, 0, FANQI_OFFER_TAKE_BACK_FIRST);
  assert_turns(f, 0);

  fanqi_referee_offer(f->referee, 1, FANQI_OFFER_DRAW);
  g_assert_true(fanqi_referee_is_asked(f->referee, 0, FANQI_OFFER_DRAW));
  play(f, "a1");
  g_assert_false(fanqi_referee_is_asked(f->referee, 0, FANQI_OFFER_DRAW));

  fanqi_referee_offer(f->referee, 1, FANQI_OFFER_DRAW);
  fanqi_referee_offer(f->referee, 0, FANQI_OFFER_DRAW);
  assert_ending(f, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
  fixture_expect_log(f, "ended ");
  fanqi_referee_offer(f->referee, 0, FANQI_OFFER_REMATCH);
  assert_turns(f, 0);
}

void
add_remote_tests(void)
{
  fixture_add("/remote/local-offers", NULL, test_local_offers);
  fixture_add("/remote/slow-and-failing-dealer", NULL, test_slow_and_failing_dealer);
  fixture_add("/remote/friend-keeps-own-time", NULL, test_friend_keeps_own_time);
  fixture_add("/remote/illegal-action", NULL, test_illegal_action);
  fixture_add("/remote/offers-and-end", NULL, test_offers_and_end);
}
