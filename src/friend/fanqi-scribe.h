/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps one side's ledger and journal in step, and writes the messages that need its secret. */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-ledger.h"

typedef struct {
  FanqiJournal *journal;
  FanqiLedger *ledger; /* NULL until the guest is seated. */

  GQueue records; /* Copies of the finished games, for the owner to take. */
  int n_recorded;
} FanqiScribe;

/* Takes @journal, and reads its entries into the ledger. Clear the scribe even on a failure. */
gboolean fanqi_scribe_init(FanqiScribe *self, FanqiJournal *journal, GError **error);
void fanqi_scribe_clear(FanqiScribe *self);

gboolean fanqi_scribe_hear(FanqiScribe *self, const char *text, FanqiMessage *message,
                           GError **error);

/* Fills in the links, keys, signature and numbers. Returns FALSE if the ledger refuses it. */
gboolean fanqi_scribe_say(FanqiScribe *self, FanqiMessage message);

/* Says what needs no decision: ready for the first game, the answer to a flip, the settling of a
 * wish, and the signature. Returns whether there was any. */
gboolean fanqi_scribe_do_duties(FanqiScribe *self);

/* Ends the game in this side's favour, signs it, and saves that. */
void fanqi_scribe_claim(FanqiScribe *self);

/* Whether no more messages will pass. */
gboolean fanqi_scribe_has_ended(FanqiScribe *self);

/* Adds a finished game to the records, without waiting any longer for the friend's signature. */
void fanqi_scribe_close_record(FanqiScribe *self);
