/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Follows a game against a computer, and says when it is no longer worth playing out.
 *
 * The game goes on meanwhile: a person may ignore any verdict. None of this counts as help.
 *
 * It also answers the draws that a person offers the computer through the referee.
 *
 * Properties, read-only:
 *   verdict (uint)  A FanqiVerdict. It goes when it is dismissed or no longer true. */

#pragma once

#include "fanqi-referee.h"

typedef enum {
  FANQI_VERDICT_NONE,
  FANQI_VERDICT_COMPUTER_RESIGNS,
  FANQI_VERDICT_COMPUTER_OFFERS_DRAW,
  FANQI_VERDICT_PERSON_IS_LOST,
} FanqiVerdict;

#define FANQI_TYPE_ADJUDICATOR (fanqi_adjudicator_get_type())

G_DECLARE_FINAL_TYPE(FanqiAdjudicator, fanqi_adjudicator, FANQI, ADJUDICATOR, GObject)

/* Follows every game of @referee. It starts no process while most pieces are face down. */
FanqiAdjudicator *fanqi_adjudicator_new(FanqiReferee *referee);

/* For matches: each turn waits for its verdict, and every verdict is accepted. */
FanqiAdjudicator *fanqi_adjudicator_new_binding(FanqiReferee *referee);

FanqiVerdict fanqi_adjudicator_get_verdict(FanqiAdjudicator *self);

/* The computer that resigns or offers the draw, or the person who is lost. */
int fanqi_adjudicator_get_seat(FanqiAdjudicator *self);

/* Ends the game as the verdict says. */
void fanqi_adjudicator_accept(FanqiAdjudicator *self);

/* Plays on. That verdict is not given again in this game. */
void fanqi_adjudicator_dismiss(FanqiAdjudicator *self);
