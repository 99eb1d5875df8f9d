/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded games over a connection that is cut and doubles frames, between sides that are killed.
 * "-m thorough" plays 200 of them. The seed fixes the players' choices, but not the flips. */

#include "friend.h"
#include "tap.h"

#define KILL_ONE_IN 60
#define OFFER_ONE_IN 25

/* Random play can go on for long, so after this someone resigns. */
#define MAX_TURNS 120

static void
act(Friend *self, GRand *random)
{
  FanqiOffer offer = g_rand_int_range(random, FANQI_OFFER_PAUSE, FANQI_OFFER_REMATCH);

  fanqi_session_accept_terms(self->session);
  fanqi_session_offer(self->session, FANQI_OFFER_RESUME);
  if (fanqi_session_is_asked(self->session, offer))
    (g_rand_boolean(random) ? fanqi_session_offer : fanqi_session_decline)(self->session, offer);
  if (fanqi_game_get_n_turns(friend_get_game(self)) >= MAX_TURNS)
    fanqi_session_offer(self->session, FANQI_OFFER_RESIGN);
}

/* Returns how often a side was killed. */
static int
play(Friend *friends[FANQI_N_SIDES], GRand *random)
{
  int n_kills = 0;

  while (!friend_has_full_record(friends[FANQI_HOST]) ||
         !friend_has_full_record(friends[FANQI_GUEST])) {
    for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++) {
      Friend *either = friends[g_rand_boolean(random)];

      act(friends[side], random);
      if (!friend_play(friends[side], random))
        continue;

      for (int steps = g_rand_int_range(random, 0, 12); steps > 0; steps--)
        g_main_context_iteration(NULL, FALSE);
      if (g_rand_int_range(random, 0, OFFER_ONE_IN) == 0)
        fanqi_session_offer(either->session,
                            g_rand_int_range(random, FANQI_OFFER_PAUSE, FANQI_OFFER_REMATCH));
      if (g_rand_int_range(random, 0, KILL_ONE_IN) == 0) {
        friend_restart(either);
        n_kills++;
      }
    }
    g_main_context_iteration(NULL, !fanqi_referee_awaits_person(friends[0]->referee) &&
                                       !fanqi_referee_awaits_person(friends[1]->referee));
  }
  return n_kills;
}

static void
assert_only_doubles_were_refused(Friend *self)
{
  g_string_replace(self->heard, "Refused a message that had been sent before\n", "", 0);
  g_assert_cmpstr(self->heard->str, ==, "");
}

static void
test_breaks(void)
{
  static const char *const rules[] = { "pocket", "banqi", "junqi", "banqi+chain+blind+nochase",
                                       "banqi+chain+blind+fatal+charge+diagonal" };
  int n_cuts = 0, n_kills = 0;

  for (int seed = 0; seed < (g_test_thorough() ? 200 : 15); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Friend) host = friend_host(fanqi_variant_find(rules[seed % G_N_ELEMENTS(rules)]),
                                         seed % 2 ? "600+5" : "0");
    g_autoptr(Tap) tap = tap_new(friend_get_port(host));
    g_autoptr(Friend) guest = friend_join(host, tap->port, NULL);

    tap->random = random;
    n_kills += play((Friend *[]){ host, guest }, random);
    friends_assert_same_record(host, guest);
    assert_only_doubles_were_refused(host);
    assert_only_doubles_were_refused(guest);
    n_cuts += tap->n_cuts;
  }

  g_test_message("%d cuts, %d kills", n_cuts, n_kills);
  g_assert_cmpint(n_cuts, >, 0);
  g_assert_cmpint(n_kills, >, 0);
}

void
add_break_tests(void)
{
  g_test_add_func("/breaks/games", test_breaks);
}
