/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seats the guest, and then delivers each side's messages once and in order, across any break.
 * Nothing is sent before it is in the journal, and the journal is on the disk. */

#pragma once

#include "fanqi-transport-set.h"

typedef struct _FanqiChannel FanqiChannel;

/* None of these may free the channel. */
typedef struct {
  /* Returns whether it takes the friend's message, which it must then add to the journal. */
  gboolean (*heard)(const char *message, gpointer data);

  void (*refused)(const char *cause, gpointer data);
  void (*changed)(gpointer data);
} FanqiChannelEvents;

/* @journal must outlast it. For @relay, see fanqi_transport_set_new(). */
FanqiChannel *fanqi_channel_new(FanqiJournal *journal, GUri *relay,
                                const FanqiChannelEvents *events, gpointer data, GError **error);

/* First sends whatever is waiting. */
void fanqi_channel_free(FanqiChannel *self);

/* For a guest: whether the host has told the terms, and taking the seat on those terms. */
gboolean fanqi_channel_has_terms(FanqiChannel *self);
void fanqi_channel_accept_terms(FanqiChannel *self);

/* Call it after adding to the journal. Saving and sending follow from the main loop. */
void fanqi_channel_update(FanqiChannel *self);

gboolean fanqi_channel_is_connected(FanqiChannel *self);

/* Whether the friend is known to have every message. */
gboolean fanqi_channel_is_delivered(FanqiChannel *self);

FanqiTransportSet *fanqi_channel_get_transports(FanqiChannel *self);

/* Why this guest will never be seated; NULL if it may be. */
const char *fanqi_channel_get_failure(FanqiChannel *self);

/* Why nothing gets through for now, and what to try; NULL if nothing is known to be wrong. */
char *fanqi_channel_advise(FanqiChannel *self);
