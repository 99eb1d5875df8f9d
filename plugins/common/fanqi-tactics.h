/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rules of thumb for the opponents that do not search. */

#pragma once

#include <fanqi.h>

typedef int (*FanqiScoreFunc)(const FanqiPosition *position, const FanqiAction *action,
                              gconstpointer data);

/* What a piece is worth: 100 for the count, and more for each living enemy that it can take. */
int fanqi_tactics_worth(const FanqiPosition *position, FanqiPiece piece);

/* What an attack wins: the defender, less the attacker if that falls too. 0 if not allowed. */
int fanqi_tactics_clash_gain(const FanqiPosition *position, FanqiPiece attacker,
                             FanqiPiece defender);

/* The same for a legal action. */
int fanqi_tactics_gain(const FanqiPosition *position, const FanqiAction *action);

/* The most that the enemy gains by attacking the piece on @point; 0 if it gains nothing. */
int fanqi_tactics_danger(const FanqiPosition *position, int point);

/* The position after a step, an attack or a pass. */
FanqiPosition fanqi_tactics_after(const FanqiPosition *position, const FanqiAction *action);

/* 1 if the action ends the game in a win, -1 if in a loss, otherwise 0. */
int fanqi_tactics_verdict(const FanqiPosition *position, const FanqiAction *action);

/* Sorts the legal actions by @score and returns the best, with ties broken at random. */
FanqiAction *fanqi_tactics_pick(FanqiRequest *request, FanqiScoreFunc score, gconstpointer data);
