/* SPDX-License-Identifier: GPL-3.0-or-later */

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
  table->host = friend_host(fanqi_variant_find(clock ? "banqi" : "pocket"), GPOINTER_TO_INT(clock));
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
agree(Friend *asker, Friend *other, FanqiWish wish)
{
  fanqi_session_wish(asker->session, wish);
  wait_until(fanqi_session_is_asked(other->session, wish));
  fanqi_session_wish(other->session, wish);
}

static void
test_draw_and_rematch(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;

  fanqi_session_wish(guest->session, FANQI_WISH_DRAW);
  wait_until(fanqi_session_is_asked(host->session, FANQI_WISH_DRAW));
  fanqi_session_decline(host->session, FANQI_WISH_DRAW);
  wait_until(fanqi_session_can_wish(guest->session, FANQI_WISH_DRAW));

  /* An offer that crosses a move has lapsed on both sides. */
  fanqi_session_wish(guest->session, FANQI_WISH_DRAW);
  friends_play(host, guest, NULL);
  g_assert_false(fanqi_session_is_asked(host->session, FANQI_WISH_DRAW));

  agree(guest, host, FANQI_WISH_DRAW);
  friends_assert_same_record(host, guest);
  g_assert_cmpint(fanqi_game_get_ending(host->record), ==, FANQI_ENDING_AGREEMENT);

  g_clear_object(&host->record);
  g_clear_object(&guest->record);
  fanqi_session_rematch(host->session);
  fanqi_session_rematch(guest->session);
  wait_until(fanqi_referee_awaits_person(guest->referee));

  /* Both resign at once, and the one to act is first. */
  fanqi_session_wish(host->session, FANQI_WISH_RESIGN);
  fanqi_session_wish(guest->session, FANQI_WISH_RESIGN);
  friends_assert_same_record(host, guest);
  g_assert_cmpint(
      fanqi_ledger_get_half_points(fanqi_session_get_ledger(guest->session), FANQI_HOST), ==, 3);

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
  g_assert_false(fanqi_session_can_wish(host->session, FANQI_WISH_UNDO_HOST));

  do {
    friends_play(host, guest, table->random);
    n_turns = fanqi_game_get_n_turns(game);
    last = fanqi_game_get_turn(game, n_turns - 1);
  } while (last->seat != 0 || last->action.kind != FANQI_ACTION_STEP);

  agree(host, guest, FANQI_WISH_UNDO_HOST);
  wait_until(fanqi_referee_awaits_person(host->referee));
  friends_catch_up(host, guest);
  g_assert_cmpint(fanqi_game_get_n_turns(friend_get_game(guest)), ==, n_turns - 1);

  friends_play(host, guest, table->random);
  fanqi_session_wish(host->session, FANQI_WISH_RESIGN);
  friends_assert_same_record(host, guest);
}

static void
test_pause_and_phrases(Table *table, gconstpointer data)
{
  Friend *host = table->host, *guest = table->guest;

  fanqi_session_wish(guest->session, FANQI_WISH_PAUSE);
  fanqi_session_say(guest->session, FANQI_PHRASE_WAIT);
  wait_until(host->heard->len > 0);
  g_assert_cmpstr(host->heard->str, ==, "One moment, please\n");
  g_assert_true(fanqi_referee_awaits_person(host->referee));

  fanqi_session_wish(host->session, FANQI_WISH_PAUSE);
  wait_until(fanqi_referee_get_pause(host->referee) && fanqi_referee_get_pause(guest->referee));
  fanqi_session_wish(guest->session, FANQI_WISH_RESUME);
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
test_claim(Table *table, gconstpointer data)
{
  Friend *host = table->host;
  int n_signatures;

  friends_play(host, table->guest, NULL);
  friends_play(host, table->guest, NULL);
  g_assert_cmpint(fanqi_session_get_grace_left(host->session), ==, -1);

  /* The guest goes while a flip awaits its answer. */
  g_assert_true(fanqi_session_act(host->session, &(FanqiAction){ FANQI_ACTION_FLIP, 24, 24 }));
  g_clear_pointer(&table->guest, friend_free);
  wait_until(fanqi_referee_get_pause(host->referee) == FANQI_PAUSE_LINK);
  fanqi_session_claim(host->session);
  g_assert_false(fanqi_game_is_over(fanqi_session_get_game(host->session)));

  fanqi_session_set_grace(host->session, 0);
  fanqi_session_claim(host->session);
  wait_until(host->record && fanqi_game_is_over(friend_get_game(host)));
  friend_restart(host);
  wait_until(host->record);

  g_assert_true(fanqi_session_is_closed(host->session));
  g_assert_cmpint(fanqi_game_get_ending(host->record), ==, FANQI_ENDING_ABANDONMENT);
  g_assert_true(fanqi_game_proof_verify(host->record, &n_signatures, NULL));
  g_assert_cmpint(n_signatures, ==, 1);
}

void
add_wish_tests(void)
{
  g_test_add("/wishes/draw-and-rematch", Table, NULL, set_up, test_draw_and_rematch, tear_down);
  g_test_add("/wishes/take-back", Table, NULL, set_up, test_take_back, tear_down);
  g_test_add("/wishes/pause-and-phrases", Table, NULL, set_up, test_pause_and_phrases, tear_down);
  g_test_add("/wishes/out-of-time", Table, GINT_TO_POINTER(1), set_up, test_out_of_time, tear_down);
  g_test_add("/wishes/claim", Table, NULL, set_up, test_claim, tear_down);
}
