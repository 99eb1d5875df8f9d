/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a game's result is settled, going by an engine's view of its latest turns. */

#pragma once

#include "fanqi-analysis.h"
#include "fanqi-game.h"

/* For how many turns running a view must hold. */
#define FANQI_ADJUDICATION_TURNS 3

typedef enum {
  FANQI_ADJUDICATION_OPEN,
  FANQI_ADJUDICATION_FIRST_WINS,
  FANQI_ADJUDICATION_SECOND_WINS,
  FANQI_ADJUDICATION_DRAWN,
} FanqiAdjudication;

/* Whether @state is far enough into its game to be worth analysing. */
gboolean fanqi_adjudication_can_be_settled(FanqiState *state);

/* Whether a computer could offer a draw in @state, if it found the game even. */
gboolean fanqi_adjudication_can_be_drawn(FanqiState *state);

/* Whether the computer in @seat takes a draw: only where it could offer one, and is no better.
 * In a hopeless game it offers to resign instead. */
gboolean fanqi_adjudication_accepts_draw(FanqiNode *node, FanqiAnalysis *analysis, int seat);

/* The expected score of @seat, from an @analysis of the state of @node. */
double fanqi_adjudication_get_score(FanqiNode *node, FanqiAnalysis *analysis, int seat);

/* What one turn alone suggests. An adjudication that has been @announced holds on easier terms, so
 * that an offer does not come and go. */
FanqiAdjudication fanqi_adjudication_of_turn(FanqiNode *node, FanqiAnalysis *analysis,
                                             FanqiAdjudication announced);
