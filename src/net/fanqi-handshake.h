/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a guest gets its seat. These texts are sealed with the code alone:
 *
 *   guest: knock GUEST-KEY
 *   host:  offer GUEST-KEY HOST-KEY GAME CLOCK NAME, or taken GUEST-KEY
 *   guest: join GUEST-KEY HOST-KEY NAME */

#pragma once

#include "fanqi-cipher.h"
#include "fanqi-journal.h"

typedef enum {
  FANQI_HANDSHAKE_NOTHING,
  FANQI_HANDSHAKE_OFFERED, /* To this guest. The terms and the host's key are in the journal. */
  FANQI_HANDSHAKE_JOINED,  /* The guest who has the seat, now or since before. */
  FANQI_HANDSHAKE_TAKEN, /* A third player was turned away: this guest, or one who asked this host.
                          */
  FANQI_HANDSHAKE_UNKNOWN_GAME,
} FanqiHandshakeEvent;

/* What a guest says until the host has answered at the table. */
char *fanqi_handshake_greet(const FanqiJournal *journal, const FanqiCipher *cipher);

/* @text is any text at all. @answer is set if there is one to send. */
FanqiHandshakeEvent fanqi_handshake_hear(FanqiJournal *journal, FanqiCipher *cipher,
                                         const char *text, char **answer);
