/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an action does on the board, as far as can be seen without a search. The calls that return
 * a reason give FANQI_REASON_NONE if they find none. */

#pragma once

#include "fanqi-reason-kinds.h"

/* For a step or an attack that ends the game. */
FanqiReason fanqi_motif_find_ending(FanqiState *before, const FanqiAction *action);

/* Every attack has one. */
FanqiReason fanqi_motif_find_attack(FanqiState *before, const FanqiAction *attack);

/* New threats to take: a fork, a trap or a single threat. @action is a step or an attack. */
FanqiReason fanqi_motif_find_threat(FanqiState *before, const FanqiAction *action);

/* What a step changes at once: it saves, threatens or guards a piece. */
FanqiReason fanqi_motif_find_tactic(FanqiState *before, const FanqiAction *step);

/* Where a step leads: into a camp, after prey, or away from a hunter. */
FanqiReason fanqi_motif_find_manoeuvre(FanqiState *before, const FanqiAction *step);

/* Every flip has one. */
FanqiReason fanqi_motif_find_flip(FanqiState *before, const FanqiAction *flip);

/* The piece of the pool that @flip could least afford to turn up. */
FanqiPiece fanqi_motif_find_worst_piece(FanqiState *before, const FanqiAction *flip);
