/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One side of a real session on loopback, with its own referee, played by the test. */

#pragma once

#include "fanqi-session.h"

typedef struct {
  char *path;
  FanqiSession *session;
  FanqiReferee *referee; /* The session's. */

  GString *heard; /* Each refusal and phrase, on a line. */
  FanqiGame *record;
} Friend;

Friend *friend_host(const FanqiVariant *variant, const char *clock);

/* Calls @port on loopback, with the code of @host unless @code is given. */
Friend *friend_join(Friend *host, guint16 port, const char *code);
void friend_free(Friend *self);

/* Drops all that is in memory, as a kill does, and goes on from the journal. */
void friend_restart(Friend *self);

guint16 friend_get_port(Friend *self);
FanqiGame *friend_get_game(Friend *self);

/* Has @guest accept, and waits until both are in the game. */
void friends_sit_down(Friend *host, Friend *guest);

/* Plays a random action, if it is this side's turn. A NULL @random picks the first. */
gboolean friend_play(Friend *self, GRand *random);

/* Waits until both referees show all that was played, and someone can act or the game is over. */
void friends_catch_up(Friend *one, Friend *other);

/* One turn by whoever is to act. */
void friends_play(Friend *one, Friend *other, GRand *random);

/* Whether it has recorded a game with both signatures. */
gboolean friend_has_full_record(Friend *self);

/* Waits for both records, and asserts that they are the same and carry their proof. */
void friends_assert_same_record(Friend *one, Friend *other);

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Friend, friend_free)

void add_break_tests(void);
void add_ending_tests(void);
void add_fairness_tests(void);
void add_invitation_tests(void);
void add_refusal_tests(void);
void add_offer_tests(void);
