/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A session in the player's language. All of it is plain text. */

#pragma once

#include "fanqi-session.h"

/* What the player should know or answer now. Both are NULL if there is nothing. */
typedef struct {
  char *heading;
  char *detail;
} FanqiNews;

void fanqi_news_clear(FanqiNews *self);
FanqiNews fanqi_session_get_news(FanqiSession *session);

/* The friend's wish that awaits an answer, or FANQI_N_WISHES. */
FanqiWish fanqi_session_find_question(FanqiSession *session);

const char *fanqi_words_friend(const FanqiJournal *journal);

/* "Banqi · 30 seconds a turn". */
char *fanqi_words_terms(const FanqiJournal *journal);

/* Where accepting @invitation would connect to. */
char *fanqi_words_destination(const FanqiInvitation *invitation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FanqiNews, fanqi_news_clear)
