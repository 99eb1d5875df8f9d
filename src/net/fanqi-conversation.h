/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seats the guest, and then delivers each side's messages once and in order, across any break.
 * Nothing is sent before it is in the journal, and the journal is on the disk. */

#pragma once

#include "fanqi-journal.h"

typedef struct _FanqiConversation FanqiConversation;

/* None of these may free the conversation. */
typedef struct {
  /* Returns whether the friend's message is taken. If so, it must have been added to the journal.
   */
  gboolean (*heard)(const char *message, gpointer data);

  void (*refused)(const char *cause, gpointer data);
  void (*changed)(gpointer data);
} FanqiConversationEvents;

/* @journal must outlast it. For @relay, see fanqi_switchboard_new(). */
FanqiConversation *fanqi_conversation_new(FanqiJournal *journal, GUri *relay,
                                          const FanqiConversationEvents *events, gpointer data,
                                          GError **error);

/* First sends whatever is waiting. */
void fanqi_conversation_free(FanqiConversation *self);

/* For a guest: whether the host has told the terms, and taking the seat on those terms. */
gboolean fanqi_conversation_has_offer(FanqiConversation *self);
void fanqi_conversation_accept(FanqiConversation *self);

/* Call it after adding to the journal. Saving and sending follow from the main loop. */
void fanqi_conversation_update(FanqiConversation *self);

gboolean fanqi_conversation_is_connected(FanqiConversation *self);

/* Whether the friend is known to have every message. */
gboolean fanqi_conversation_is_delivered(FanqiConversation *self);

/* Why this guest will never be seated; NULL if it may be. */
const char *fanqi_conversation_get_failure(FanqiConversation *self);

/* Why nothing gets through for now, and what to try; NULL if nothing is known to be wrong. */
char *fanqi_conversation_advise(FanqiConversation *self);
