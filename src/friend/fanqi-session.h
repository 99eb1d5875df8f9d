/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One side of a session with a friend: the invitation, and then any number of games.
 *
 * It opens its port and its connections when it is made, and closes them when it is dropped. What
 * it keeps at @path lets fanqi_session_resume() go on from there. It runs in the default main
 * context, and its signals come from the main loop, so a handler may make any call.
 *
 * Signals:
 *   changed                     Anything that a getter returns may have changed.
 *   recorded (FanqiGame *game)  A game is over, and has all the signatures that it will get.
 *   said (const char *phrase)   By the friend, in this player's language.
 *   refused (const char *cause) Something was turned away, and the game goes on. Once a cause. */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-ledger.h"

/* How long a friend may stay away before the game can be claimed. */
#define FANQI_GRACE_SECONDS 120

#define FANQI_TYPE_SESSION (fanqi_session_get_type())

G_DECLARE_FINAL_TYPE(FanqiSession, fanqi_session, FANQI, SESSION, GObject)

typedef struct {
  const FanqiVariant *variant;
  int clock;
  const char *name;
  const char *listen; /* As in FanqiJournal. */
  GUri *relay;        /* NULL for none. */
} FanqiTerms;

/* @relay is NULL, or this player's own broker, whose login is used if the invitation names it.
 * Joining takes @invitation. */
FanqiSession *fanqi_session_host(const char *path, const FanqiTerms *terms, GError **error);
FanqiSession *fanqi_session_join(const char *path, FanqiInvitation *invitation, const char *name,
                                 GUri *relay, GError **error);

/* Takes @journal. */
FanqiSession *fanqi_session_resume(FanqiJournal *journal, GUri *relay, GError **error);

/* To read. There is no ledger until the guest has accepted. */
const FanqiJournal *fanqi_session_get_journal(FanqiSession *self);
const FanqiLedger *fanqi_session_get_ledger(FanqiSession *self);

/* The latest game; NULL before the first. */
FanqiGame *fanqi_session_get_game(FanqiSession *self);

/* Connecting */

gboolean fanqi_session_has_offer(FanqiSession *self);
void fanqi_session_accept(FanqiSession *self);

gboolean fanqi_session_is_connected(FanqiSession *self);

/* Whether the port and the connections have been closed. */
gboolean fanqi_session_is_closed(FanqiSession *self);

/* Why nothing gets through, and what to try; NULL if nothing is known to be wrong. If the session
 * is closed with no game, this is why. */
char *fanqi_session_advise(FanqiSession *self);

/* Playing. A call that does not apply does nothing. */

/* Returns whether the turn was taken. A NULL @action says that this player's time ran out. */
gboolean fanqi_session_act(FanqiSession *self, const FanqiAction *action);

/* Asks for something, or agrees to the friend's wish for it. */
gboolean fanqi_session_can_wish(FanqiSession *self, FanqiWish wish);
void fanqi_session_wish(FanqiSession *self, FanqiWish wish);

/* Whether the friend's @wish awaits an answer. */
gboolean fanqi_session_is_asked(FanqiSession *self, FanqiWish wish);
void fanqi_session_decline(FanqiSession *self, FanqiWish wish);

void fanqi_session_say(FanqiSession *self, FanqiPhrase phrase);

/* Ending */

gboolean fanqi_session_can_rematch(FanqiSession *self);
void fanqi_session_rematch(FanqiSession *self);

/* Seconds until the game can be claimed: 0 once it can, and -1 while the friend is not in default.
 */
int fanqi_session_get_grace_left(FanqiSession *self);
void fanqi_session_claim(FanqiSession *self);

/* Whether the game is over, and neither side needs anything more from the other. */
gboolean fanqi_session_is_settled(FanqiSession *self);

/* Says goodbye and closes. A game that is not over is resigned, as far as the friend can be told.
 */
void fanqi_session_leave(FanqiSession *self);

/* For tests, which cannot wait for the usual grace. */
void fanqi_session_set_grace(FanqiSession *self, int seconds);
