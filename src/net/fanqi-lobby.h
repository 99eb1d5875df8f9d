/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a guest gets its seat. These texts are sealed with the code alone:
 *
 *   guest: knock GUEST-KEY
 *   host:  offer GUEST-KEY HOST-KEY GAME CLOCK NAME, or taken GUEST-KEY
 *   guest: join GUEST-KEY HOST-KEY NAME */

#pragma once

#include "fanqi-journal.h"
#include "fanqi-seal.h"

typedef enum {
  FANQI_LOBBY_NOTHING,
  FANQI_LOBBY_OFFERED, /* To this guest. The terms and the host's key are in the journal. */
  FANQI_LOBBY_JOINED,  /* The guest who has the seat, now or since before. */
  FANQI_LOBBY_TAKEN,   /* A third player was turned away: this guest, or one who asked this host. */
  FANQI_LOBBY_UNKNOWN_GAME,
} FanqiLobbyEvent;

/* What a guest says until the host has answered at the table. */
char *fanqi_lobby_greet(const FanqiJournal *journal, const FanqiSeal *seal);

/* @text is any text at all. @answer is set if there is one to send. */
FanqiLobbyEvent fanqi_lobby_hear(FanqiJournal *journal, FanqiSeal *seal, const char *text,
                                 char **answer);
