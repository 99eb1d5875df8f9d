/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The help that a local game's view shows: threat marks, hints, proofs and offers to end the game.
 *
 * It is an action group, whose actions are enabled when they apply:
 *   hint, show-line  ask for a hint, and play the line behind it
 *   offer-draw       to the computer, or to the other person
 *   finish           with a result that is proved
 *   accept, resign   end the game as the computer, or the other person, offers or advises
 *   play-on          declines that */

#pragma once

#include "fanqi-game-view.h"

#define FANQI_TYPE_ADVICE (fanqi_advice_get_type())

G_DECLARE_FINAL_TYPE(FanqiAdvice, fanqi_advice, FANQI, ADVICE, GSimpleActionGroup)

/* Dispose of it before @view. */
FanqiAdvice *fanqi_advice_new(FanqiGameView *view, FanqiReferee *referee);
