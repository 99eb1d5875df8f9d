/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One side of a meeting with a friend: the invitation, and then any number of games.
 *
 * It opens its port and its connections when it is made, and closes them when it is dropped. What
 * it keeps at @path lets fanqi_meeting_resume() go on from there. It runs in the default main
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

#define FANQI_TYPE_MEETING (fanqi_meeting_get_type())

G_DECLARE_FINAL_TYPE(FanqiMeeting, fanqi_meeting, FANQI, MEETING, GObject)

typedef struct {
  const FanqiVariant *variant;
  int clock;
  const char *name;
  const char *listen; /* As in FanqiJournal. */
  GUri *relay;        /* NULL for none. */
} FanqiTerms;

/* @relay is NULL, or this player's own broker, whose login is used if the invitation names it.
 * Joining takes @invitation. */
FanqiMeeting *fanqi_meeting_host(const char *path, const FanqiTerms *terms, GError **error);
FanqiMeeting *fanqi_meeting_join(const char *path, FanqiInvitation *invitation, const char *name,
                                 GUri *relay, GError **error);

/* Takes @journal. */
FanqiMeeting *fanqi_meeting_resume(FanqiJournal *journal, GUri *relay, GError **error);

/* To read. There is no ledger until the guest has accepted. */
const FanqiJournal *fanqi_meeting_get_journal(FanqiMeeting *self);
const FanqiLedger *fanqi_meeting_get_ledger(FanqiMeeting *self);

/* The latest game; NULL before the first. */
FanqiGame *fanqi_meeting_get_game(FanqiMeeting *self);

/* Connecting */

gboolean fanqi_meeting_has_offer(FanqiMeeting *self);
void fanqi_meeting_accept(FanqiMeeting *self);

gboolean fanqi_meeting_is_connected(FanqiMeeting *self);

/* Whether the port and the connections have been closed. */
gboolean fanqi_meeting_is_closed(FanqiMeeting *self);

/* Why nothing gets through, and what to try; NULL if nothing is known to be wrong. If the meeting
 * is closed with no game, this is why. */
char *fanqi_meeting_advise(FanqiMeeting *self);

/* Playing. A call that does not apply does nothing. */

/* Returns whether the turn was taken. A NULL @action says that this player's time ran out. */
gboolean fanqi_meeting_act(FanqiMeeting *self, const FanqiAction *action);

/* Asks for something, or agrees to the friend's wish for it. */
gboolean fanqi_meeting_can_wish(FanqiMeeting *self, FanqiWish wish);
void fanqi_meeting_wish(FanqiMeeting *self, FanqiWish wish);

/* Whether the friend's @wish awaits an answer. */
gboolean fanqi_meeting_is_asked(FanqiMeeting *self, FanqiWish wish);
void fanqi_meeting_decline(FanqiMeeting *self, FanqiWish wish);

void fanqi_meeting_say(FanqiMeeting *self, FanqiPhrase phrase);

/* Ending */

gboolean fanqi_meeting_can_rematch(FanqiMeeting *self);
void fanqi_meeting_rematch(FanqiMeeting *self);

/* Seconds until the game can be claimed: 0 once it can, and -1 while the friend is not in default.
 */
int fanqi_meeting_get_grace_left(FanqiMeeting *self);
void fanqi_meeting_claim(FanqiMeeting *self);

/* Whether the game is over, and neither side needs anything more from the other. */
gboolean fanqi_meeting_is_settled(FanqiMeeting *self);

/* Says goodbye and closes. A game that is not over is resigned, as far as the friend can be told.
 */
void fanqi_meeting_leave(FanqiMeeting *self);

/* For tests, which cannot wait for the usual grace. */
void fanqi_meeting_set_grace(FanqiMeeting *self, int seconds);
