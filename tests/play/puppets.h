/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players and a dealer that a test answers for. Each leaves the latest question in `asked`. */

#pragma once

#include "fanqi-dealer.h"
#include "fanqi-player.h"

typedef struct {
  GTask *task; /* NULL once it is answered. */
  int count;
  int point;
} Question;

extern Question asked;

/* Paced, as a computer is. */
FanqiPlayer *puppet_new_computer(void);

/* Keeps its own time, as a friend does. */
FanqiPlayer *puppet_new_friend(void);
FanqiDealer *puppet_new_dealer(void);

/* Each also runs whatever the answer makes due. */
void puppet_act(FanqiAction action);
void puppet_deal(FanqiPiece piece);
void puppet_fail(GQuark domain, int code);
