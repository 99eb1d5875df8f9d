/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-session-private.h"
#include "friend.h"

#include <string.h>

typedef struct {
  Friend *host;
  Friend *guest;
  GRand *random;
} Table;

static void
set_up(Table *table, gconstpointer clock)
{
  table->host = friend_host(fanqi_variant_find(clock ? "banqi" : "pocket"), clock ? clock : "0");
  table->guest = friend_join(table->host, friend_get_port(table->host), NULL);
  table->random = g_rand_new_with_seed(1);
  friends_sit_down(table->host, table->guest);
}

static void
tear_down(Table *table, gconstpointer data)
{
  g_clear_pointer(&table->host, friend_free);
  g_clear_pointer(&table->guest, friend_free);
  g_rand_free(table->random);
}

static void
agree(Friend *asker, Friend *other, FanqiOffer offer)
{
  fanqi_session_offer(asker->session, offer);
  wait_until(fanqi_session_is_asked(other->session, offer));
  fanqi_session_offer(other->session, offer);
}

static void
test_draw_and_rematch(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;

  fanqi_session_offer(guest->session, FANQI_OFFER_DRAW);
  wait_until(fanqi_session_is_asked(host->session, FANQI_OFFER_DRAW));
  fanqi_session_decline(host->session, FANQI_OFFER_DRAW);
  wait_until(fanqi_session_can_offer(guest->session, FANQI_OFFER_DRAW));

  /* An offer that crosses a move has lapsed on both sides. */
  fanqi_session_offer(guest->session, FANQI_OFFER_DRAW);
  friends_play(host, guest, NULL);
  g_assert_false(fanqi_session_is_asked(host->session, FANQI_OFFER_DRAW));

  agree(guest, host, FANQI_OFFER_DRAW);
  friends_assert_same_record(host, guest);
  g_assert_cmpint(fanqi_game_get_ending(host->record), ==, FANQI_ENDING_AGREEMENT);

  g_clear_object(&host->record);
  g_clear_object(&guest->record);
  fanqi_session_offer(host->session, FANQI_OFFER_REMATCH);
  wait_until(fanqi_session_is_asked(guest->session, FANQI_OFFER_REMATCH));
  fanqi_session_offer(guest->session, FANQI_OFFER_REMATCH);
  wait_until(fanqi_referee_awaits_person(guest->referee));

  /* Both resign at once, and the one to act is first. */
  fanqi_session_offer(host->session, FANQI_OFFER_RESIGN);
  fanqi_session_offer(guest->session, FANQI_OFFER_RESIGN);
  friends_assert_same_record(host, guest);
  g_assert_cmpint(fanqi_session_get_half_points(guest->session, FANQI_HOST), ==, 3);

  fanqi_session_leave(host->session);
  wait_until(fanqi_session_is_closed(guest->session));
  g_assert_cmpstr(host->heard->str, ==, "");
}

static void
test_take_back(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;
  FanqiGame *game = friend_get_game(host);
  const FanqiTurn *last;
  int n_turns;

  friends_play(host, guest, table->random);
  g_assert_false(fanqi_session_can_offer(host->session, FANQI_OFFER_TAKE_BACK_FIRST));

  do {
    friends_play(host, guest, table->random);
    n_turns = fanqi_game_get_n_turns(game);
    last = fanqi_game_get_turn(game, n_turns - 1);
  } while (last->seat != 0 || last->action.kind != FANQI_ACTION_STEP);

  agree(host, guest, FANQI_OFFER_TAKE_BACK_FIRST);
  wait_until(fanqi_referee_awaits_person(host->referee));
  friends_catch_up(host, guest);
  g_assert_cmpint(fanqi_game_get_n_turns(friend_get_game(guest)), ==, n_turns - 1);

  friends_play(host, guest, table->random);
  fanqi_session_offer(host->session, FANQI_OFFER_RESIGN);
  friends_assert_same_record(host, guest);
}

static void
test_pause_and_phrases(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;

  fanqi_session_offer(guest->session, FANQI_OFFER_PAUSE);
  fanqi_session_say(guest->session, FANQI_PHRASE_WAIT);
  wait_until(host->heard->len > 0);
  g_assert_cmpstr(host->heard->str, ==, "One moment, please\n");
  g_assert_true(fanqi_referee_awaits_person(host->referee));

  fanqi_session_offer(host->session, FANQI_OFFER_PAUSE);
  wait_until(fanqi_referee_get_pause(host->referee) && fanqi_referee_get_pause(guest->referee));
  fanqi_session_offer(guest->session, FANQI_OFFER_RESUME);
  wait_until(!fanqi_referee_get_pause(host->referee) && !fanqi_referee_get_pause(guest->referee));
  friends_play(host, guest, NULL);
}

static void
test_out_of_time(Table *table, gconstpointer data)
{
  friends_play(table->host, table->guest, NULL);
  friends_assert_same_record(table->host, table->guest);
  g_assert_cmpint(fanqi_game_get_ending(table->host->record), ==, FANQI_ENDING_TIME);
  g_assert_cmpint(fanqi_game_get_winner(table->host->record), ==, 0);
}

static void
test_adjourn(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;

  friends_play(host, guest, NULL);
  fanqi_session_adjourn(guest->session);
  wait_until(fanqi_session_friend_has_adjourned(host->session));
  g_assert_cmpint(fanqi_referee_get_pause(host->referee), ==, FANQI_PAUSE_LINK);

  friend_restart(guest);
  friends_catch_up(host, guest);
  friends_play(host, guest, NULL);
  g_assert_false(fanqi_session_friend_has_adjourned(host->session));
}

static void
test_times_survive_a_restart(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;
  const gint64 second = G_TIME_SPAN_SECOND;

  friends_play(host, guest, NULL);
  fanqi_referee_set_time_left(guest->referee, 100 * second);
  friends_play(host, guest, NULL);
  fanqi_referee_set_time_left(host->referee, 200 * second);
  wait_until(fanqi_session_get_journal(host->session)->time_left > 0);

  friend_restart(host);
  g_assert_cmpfloat_with_epsilon(fanqi_referee_get_time_left(host->referee, 0), 197 * second,
                                 3 * second);
  g_assert_cmpfloat_with_epsilon(fanqi_referee_get_time_left(host->referee, 1), 103 * second,
                                 2 * second + 1);
  g_assert_cmpint(fanqi_referee_get_time_left(host->referee, 1), ==,
                  fanqi_referee_get_time_left(guest->referee, 1));
}

static void
test_silence_wins_nothing(Table *table, gconstpointer data)
{
  Friend *host = table->host;
  int n_signatures;

  friends_play(host, table->guest, NULL);
  friends_play(host, table->guest, NULL);
  g_assert_cmpint(fanqi_session_get_grace_left(host->session), ==, -1);

  /* The guest goes while a flip awaits its answer. */
  g_clear_pointer(&table->guest, friend_free);
  g_assert_true(session_send(host->session,
                             (FanqiMessage){ FANQI_MESSAGE_FLIP, { FANQI_ACTION_FLIP, 24, 24 } }));
  wait_until(!fanqi_session_is_connected(host->session));
  g_assert_false(fanqi_session_can_offer(host->session, FANQI_OFFER_NO_RESULT));

  fanqi_session_set_grace(host->session, 0);
  g_assert_false(fanqi_session_can_offer(host->session, FANQI_OFFER_WIN_ON_TIME));
  fanqi_session_offer(host->session, FANQI_OFFER_NO_RESULT);
  wait_until(host->record);
  friend_restart(host);
  wait_until(host->record);

  g_assert_false(fanqi_session_is_closed(host->session));
  g_assert_false(fanqi_game_is_over(host->record));
  g_assert_true(fanqi_game_proof_verify(host->record, &n_signatures, NULL));
  g_assert_cmpint(n_signatures, ==, 1);
}

/* The guest's clock is held, as in a program that was changed never to run out. */
static void
test_claim_on_time(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;

  fanqi_session_set_grace(host->session, 1);
  fanqi_referee_pause(guest->referee, FANQI_PAUSE_HINT);
  friends_play(host, guest, NULL);

  /* A claim that comes too early is declined. */
  g_assert_false(fanqi_session_can_offer(host->session, FANQI_OFFER_WIN_ON_TIME));
  session_send(host->session,
               (FanqiMessage){ FANQI_MESSAGE_OFFER, .offer = FANQI_OFFER_WIN_ON_TIME });

  wait_until(fanqi_session_can_offer(host->session, FANQI_OFFER_WIN_ON_TIME));
  g_assert_false(fanqi_session_has_ended(guest->session));
  fanqi_session_offer(host->session, FANQI_OFFER_WIN_ON_TIME);
  friends_assert_same_record(host, guest);
  g_assert_cmpint(fanqi_game_get_ending(guest->record), ==, FANQI_ENDING_TIME);
  g_assert_cmpint(fanqi_game_get_winner(guest->record), ==, 0);
}

/* With no clock there is no win, but the friend cannot hold the game for ever. */
static void
test_stall(Table *table, gconstpointer data)
{
  Friend *host = table->host;

  fanqi_session_set_grace(host->session, 0);
  g_assert_false(fanqi_session_can_offer(host->session, FANQI_OFFER_NO_RESULT));
  friends_play(host, table->guest, NULL);
  g_assert_false(fanqi_session_can_offer(host->session, FANQI_OFFER_WIN_ON_TIME));
  fanqi_session_offer(host->session, FANQI_OFFER_NO_RESULT);
  friends_assert_same_record(host, table->guest);
  g_assert_false(fanqi_game_is_over(table->guest->record));
}

void
add_offer_tests(void)
{
  g_test_add("/offers/draw-and-rematch", Table, NULL, set_up, test_draw_and_rematch, tear_down);
  g_test_add("/offers/take-back", Table, NULL, set_up, test_take_back, tear_down);
  g_test_add("/offers/pause-and-phrases", Table, NULL, set_up, test_pause_and_phrases, tear_down);
  g_test_add("/offers/out-of-time", Table, "1", set_up, test_out_of_time, tear_down);
  g_test_add("/offers/adjourn", Table, NULL, set_up, test_adjourn, tear_down);
  g_test_add("/offers/silence-wins-nothing", Table, NULL, set_up, test_silence_wins_nothing,
             tear_down);
  g_test_add("/offers/claim-on-time", Table, "1", set_up, test_claim_on_time, tear_down);
  g_test_add("/offers/times-survive-a-restart", Table, "600+5", set_up,
             test_times_survive_a_restart, tear_down);
  g_test_add("/offers/out-of-game-time", Table, "1+0", set_up, test_out_of_time, tear_down);
  g_test_add("/offers/stall", Table, NULL, set_up, test_stall, tear_down);
}
