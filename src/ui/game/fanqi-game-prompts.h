/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The help that a local game's view shows: threat marks, hints, proofs and offers to end the game.
 *
 * It is an action group, whose actions are enabled when they apply:
 *   hint, show-line  ask for a hint, and play the line behind it
 *   offer-draw       to the computer, or to the other person
 *   finish           with a result that is proved
 *   accept, resign   end the game as the computer, or the other person, offers or advises
 *   ask-to-resign    asks whether the player means it
 *   play-on          declines any of those */

#pragma once

#include "fanqi-game-view.h"

#define FANQI_TYPE_GAME_PROMPTS (fanqi_game_prompts_get_type())

G_DECLARE_FINAL_TYPE(FanqiGamePrompts, fanqi_game_prompts, FANQI, GAME_PROMPTS, GSimpleActionGroup)

/* Dispose of it before @view. */
FanqiGamePrompts *fanqi_game_prompts_new(FanqiGameView *view, FanqiReferee *referee);
