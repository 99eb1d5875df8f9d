/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sessions that the app has open. Each stores its games, and one whose page has closed stays
 * open for as long as the friend lacks the end of the game. */

#pragma once

#include "fanqi-page-stack.h"
#include "fanqi-session.h"

/* For a new window, with which they all close. Returns the session that was cut short, or NULL. */
FanqiSession *fanqi_open_sessions_restore(FanqiPageStack *stack);

/* Takes @journal. The session is not yet connected, and lasts until it is released. */
FanqiSession *fanqi_open_sessions_add(FanqiJournal *journal, GError **error);

/* Connects as the journal says, with the login from the keyring if it needs one. */
void fanqi_open_sessions_reconnect(FanqiSession *session);

/* The session that a page shows with this @code, or NULL. */
FanqiSession *fanqi_open_sessions_find(const char *code);

/* No page shows @session any more. A game in progress is adjourned. */
void fanqi_open_sessions_release(FanqiSession *session);
