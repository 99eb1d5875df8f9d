/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a guest gets its seat. These texts are sealed with the code alone:
 *
 *   guest: knock GUEST-KEY
 *   host:  offer GUEST-KEY HOST-KEY GAME CLOCK NAME, or taken GUEST-KEY
 *   guest: join GUEST-KEY HOST-KEY NAME
 *
 * One more, "gone KEY", is left with a broker, which sends it when that side's connection ends. */

#pragma once

#include "fanqi-cipher.h"
#include "fanqi-journal.h"

typedef enum {
  FANQI_HANDSHAKE_NOTHING,
  FANQI_HANDSHAKE_OFFERED, /* To this guest. The terms and the host's key are in the journal. */
  FANQI_HANDSHAKE_JOINED,  /* The guest who has the seat, now or since before. */
  FANQI_HANDSHAKE_TAKEN,   /* A third player was turned away. */
  FANQI_HANDSHAKE_GONE,    /* The friend's connection to the broker has ended. */
  FANQI_HANDSHAKE_UNKNOWN_GAME,
} FanqiHandshakeEvent;

/* What a guest says until the host has sent a packet. */
char *fanqi_handshake_greet(const FanqiJournal *journal, const FanqiCipher *cipher);

char *fanqi_handshake_make_will(const FanqiCipher *cipher);

/* @text is any text at all. @answer is set if there is one to send. */
FanqiHandshakeEvent fanqi_handshake_hear(FanqiJournal *journal, FanqiCipher *cipher,
                                         const char *text, char **answer);
