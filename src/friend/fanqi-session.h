/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One side of a session with a friend: the invitation, and then any number of games.
 *
 * The games are played by an ordinary referee. The session checks each of the friend's messages
 * against that game, and sends what the player here does. Its journal lets it go on after a kill.
 * Its signals come from the main loop, so a handler may make any call.
 *
 * Signals:
 *   changed                     Anything that a getter returns may have changed.
 *   recorded (FanqiGame *game)  A game has ended and should be stored. It comes again if the
 *                               friend's signature, or a turn that was on its way, arrives later.
 *   said (const char *phrase)   By the friend, in this player's language.
 *   refused (const char *cause) Something was turned away, and the game goes on. Once a cause. */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-message.h"
#include "fanqi-referee.h"

/* How long a friend may be away, or over the clock, before the player can end the game. */
#define FANQI_GRACE_SECONDS 120

#define FANQI_TYPE_SESSION (fanqi_session_get_type())

G_DECLARE_FINAL_TYPE(FanqiSession, fanqi_session, FANQI, SESSION, GObject)

/* Takes @journal, and plays its messages again. @player sits at this computer. */
FanqiSession *fanqi_session_new(FanqiJournal *journal, FanqiPlayer *player, GError **error);

/* Its invitation and port may be changed before connecting again. */
FanqiJournal *fanqi_session_get_journal(FanqiSession *self);

/* Its offers and pauses are the session's to change. */
FanqiReferee *fanqi_session_get_referee(FanqiSession *self);

/* The referee's game; NULL before the first. */
FanqiGame *fanqi_session_get_game(FanqiSession *self);

/* Connecting */

/* Opens the port and the connections that the journal names, in place of any that are open. @login
 * is NULL, or a broker with a login, which is used only if the invitation names that broker. */
gboolean fanqi_session_connect(FanqiSession *self, GUri *login, GError **error);

/* For a guest: whether the host has told the terms, and taking the seat on those terms. */
gboolean fanqi_session_has_terms(FanqiSession *self);
void fanqi_session_accept_terms(FanqiSession *self);

gboolean fanqi_session_is_connected(FanqiSession *self);

/* Whether the friend is connected, or a host is ready for one. */
gboolean fanqi_session_is_reachable(FanqiSession *self);

/* For a host: whether a guest could find it from the code, with no link. */
gboolean fanqi_session_is_advertised(FanqiSession *self);

/* Whether nothing more will be sent or received, so that the journal is no longer needed. */
gboolean fanqi_session_is_closed(FanqiSession *self);

/* Why nothing gets through, and what to try; NULL if nothing is known to be wrong. If the session
 * is closed with no game, this is why. */
char *fanqi_session_advise(FanqiSession *self);

/* Playing. A call that does not apply does nothing. */

/* Makes an offer, or accepts the friend's. */
gboolean fanqi_session_can_offer(FanqiSession *self, FanqiOffer offer);
void fanqi_session_offer(FanqiSession *self, FanqiOffer offer);

/* Whether the friend's @offer waits for an answer. */
gboolean fanqi_session_is_asked(FanqiSession *self, FanqiOffer offer);
void fanqi_session_decline(FanqiSession *self, FanqiOffer offer);

gboolean fanqi_session_can_say(FanqiSession *self);
void fanqi_session_say(FanqiSession *self, FanqiPhrase phrase);

/* Tells the friend that the game is kept for later. Drop the session next. */
void fanqi_session_adjourn(FanqiSession *self);
gboolean fanqi_session_friend_has_adjourned(FanqiSession *self);

/* Ending */

/* Whether the game is over for this player, with or without a result. */
gboolean fanqi_session_has_ended(FanqiSession *self);

/* Seconds until FANQI_OFFER_NO_RESULT is possible: 0 once it is, and -1 while the friend is neither
 * away nor holding the game up. */
int fanqi_session_get_grace_left(FanqiSession *self);

/* Whether the friend is known to have the end of the game. */
gboolean fanqi_session_friend_has_end(FanqiSession *self);

/* Closes as soon as the friend has all that was sent. A game in progress ends with no result. */
void fanqi_session_leave(FanqiSession *self);

/* Over all the finished games: two for a win, and one for a draw. */
int fanqi_session_get_half_points(FanqiSession *self, FanqiSide side);

/* For tests, which cannot wait for the usual grace. */
void fanqi_session_set_grace(FanqiSession *self, int seconds);
