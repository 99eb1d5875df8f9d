/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network goes down at each frame of a game's end. Then either side may be killed, and either
 * may give up waiting. The two records never show different results, and once the network is back
 * they are the same. The seed picks who gives up; "-m thorough" tries everyone. */

#include "friend.h"
#include "helpers.h"
#include "tap.h"

typedef enum {
  BY_PLAY,
  ACTOR_RESIGNS,
  WAITER_RESIGNS,
  BY_AGREEMENT,
} Ending;

/* A bit for each side. */
#define N_SIDE_SETS 4

static Friend *
get_actor(Friend *friends[2])
{
  return friends[fanqi_referee_awaits_person(friends[1]->referee)];
}

/* Plays on until the action that ends the game, and returns that. */
static FanqiAction
play_until_last_action(Friend *friends[2], GRand *random)
{
  for (;;) {
    Friend *actor = get_actor(friends);
    FanqiState *state = fanqi_game_get_state(friend_get_game(actor));
    FanqiAction action = pick_action(state, random);
    g_autoptr(FanqiState) after =
        fanqi_state_reveals(state, &action) ? NULL : fanqi_state_play(state, &action, FANQI_EMPTY);
    int n_turns = fanqi_game_get_n_turns(friend_get_game(actor));

    if (after && fanqi_state_get_result(after) != FANQI_RESULT_PLAYING)
      return action;
    fanqi_referee_play(actor->referee, &action, NULL);
    wait_until(fanqi_game_get_n_turns(friend_get_game(actor)) > n_turns);
    friends_catch_up(friends[0], friends[1]);
  }
}

static void
begin_ending(Friend *friends[2], Tap *tap, Ending ending, int cut_at, GRand *random)
{
  FanqiAction action = { 0 };
  Friend *actor, *waiter;

  if (ending == BY_PLAY)
    action = play_until_last_action(friends, random);
  else
    friends_play(friends[0], friends[1], random);
  actor = get_actor(friends);
  waiter = friends[actor == friends[0]];
  if (ending == BY_AGREEMENT) {
    fanqi_session_offer(actor->session, FANQI_OFFER_DRAW);
    wait_until(fanqi_session_is_asked(waiter->session, FANQI_OFFER_DRAW));
  }

  if (ending == BY_PLAY) {
    /* An action that is still pending would be lost in a kill, and the game would not end. */
    fanqi_referee_play(actor->referee, &action, NULL);
    wait_until(fanqi_game_is_over(friend_get_game(actor)));
  } else {
    fanqi_session_offer((ending == ACTOR_RESIGNS ? actor : waiter)->session,
                        ending == BY_AGREEMENT ? FANQI_OFFER_DRAW : FANQI_OFFER_RESIGN);
  }
  tap->countdown = cut_at;
}

static gboolean
are_closed(Friend *friends[2])
{
  for (int i = 0; i < 2; i++)
    if (fanqi_session_has_ended(friends[i]->session) && friends[i]->record)
      fanqi_session_leave(friends[i]->session);
  return fanqi_session_is_closed(friends[0]->session) &&
         fanqi_session_is_closed(friends[1]->session);
}

static gboolean
has_result(Friend *self)
{
  return self->record && fanqi_game_is_over(self->record);
}

static void
assert_no_conflict(Friend *friends[2])
{
  if (has_result(friends[0]) && has_result(friends[1]))
    g_assert_true(fanqi_game_leads_to(friends[0]->record, friends[1]->record));
}

/* Returns FALSE if the end needed fewer than @cut_at frames. */
static gboolean
simulate(Ending ending, int cut_at, guint killed, guint impatient, GRand *random)
{
  g_autoptr(Friend) host = friend_host(fanqi_variant_find("banqi+quiet20"), "0");
  g_autoptr(Tap) tap = tap_new(friend_get_port(host));
  g_autoptr(Friend) guest = friend_join(host, tap->port, NULL);
  Friend *friends[] = { host, guest };
  gboolean was_cut, was_decided;

  friends_sit_down(host, guest);
  begin_ending(friends, tap, ending, cut_at, random);
  wait_until(are_closed(friends) || tap->is_down);
  was_cut = tap->is_down;
  wait_until(!fanqi_session_is_connected(host->session) &&
             !fanqi_session_is_connected(guest->session));
  was_decided =
      fanqi_game_is_over(friend_get_game(host)) || fanqi_game_is_over(friend_get_game(guest));

  for (int i = 0; i < 2; i++) {
    if (killed & 1U << i)
      friend_restart(friends[i]);
    fanqi_session_set_grace(friends[i]->session, 0);
    if (impatient & 1U << i)
      fanqi_session_offer(friends[i]->session, FANQI_OFFER_NO_RESULT);
    fanqi_session_set_grace(friends[i]->session, FANQI_GRACE_SECONDS);
  }
  for (int i = 0; i < 2; i++)
    wait_until(friends[i]->record || !fanqi_session_has_ended(friends[i]->session));
  assert_no_conflict(friends);

  tap->is_down = FALSE;
  friends_assert_same_record(host, guest);

  /* Giving up cannot undo a result, and without it there always is one. */
  if (was_decided || !impatient)
    g_assert_true(has_result(host));
  return was_cut;
}

static void
test_every_frame(gconstpointer ending)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  gboolean was_cut = TRUE;
  int n_runs = 0, cut_at;

  for (cut_at = 1; was_cut; cut_at++) {
    was_cut = FALSE;
    for (guint killed = 0; killed < N_SIDE_SETS; killed++) {
      guint picked = g_rand_int_range(random, 0, N_SIDE_SETS);

      for (guint impatient = 0; impatient < N_SIDE_SETS; impatient++) {
        if (impatient != picked && !g_test_thorough())
          continue;
        was_cut |= simulate(GPOINTER_TO_INT(ending), cut_at, killed, impatient, random);
        n_runs++;
      }
    }
  }
  g_test_message("%d frames, %d runs", cut_at - 2, n_runs);
  g_assert_cmpint(cut_at - 2, >=, 3);
}

void
add_ending_tests(void)
{
  static const char *const paths[] = {
    [BY_PLAY] = "/endings/by-play",
    [ACTOR_RESIGNS] = "/endings/actor-resigns",
    [WAITER_RESIGNS] = "/endings/waiter-resigns",
    [BY_AGREEMENT] = "/endings/by-agreement",
  };

  for (gsize ending = 0; ending < G_N_ELEMENTS(paths); ending++)
    g_test_add_data_func(paths[ending], GINT_TO_POINTER(ending), test_every_frame);
}
