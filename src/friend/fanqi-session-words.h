/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A session in the player's language. All of it is plain text. */

#pragma once

#include "fanqi-session.h"

/* What the player should know or answer now. Both are NULL if there is nothing. */
typedef struct {
  char *heading;
  char *detail;
} FanqiSessionStatus;

void fanqi_session_status_clear(FanqiSessionStatus *self);

/* @question is the friend's offer that the player is answering, or FANQI_N_OFFERS. */
FanqiSessionStatus fanqi_session_get_status(FanqiSession *session, FanqiOffer question);

const char *fanqi_words_friend(const FanqiJournal *journal);

/* "Banqi · 30 seconds a turn". */
char *fanqi_words_terms(const FanqiJournal *journal);

/* Where accepting @invitation would connect to; NULL for a bare code. */
char *fanqi_words_destination(const FanqiInvitation *invitation);

/* Names @relay, and says what it can see. */
char *fanqi_words_relay(GUri *relay);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FanqiSessionStatus, fanqi_session_status_clear)
