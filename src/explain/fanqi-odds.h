/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a flip or a blind attack stands to win and to lose on the next turn, found by turning up
 * each face-down piece. */

#pragma once

#include "fanqi-reason.h"

typedef struct {
  /* The greatest of each, or FANQI_REASON_NONE. */
  FanqiReason gain;
  FanqiReason risk;

  /* The mean worth of all that could be won, and of all that could be lost. */
  double mean_gain;
  double mean_risk;

  guint64 chain; /* The face-up enemies that a chain could go on to take after any capture. */

  FanqiPiece worst; /* The piece that the player could least afford to turn up. */
} FanqiOdds;

FanqiOdds fanqi_odds_find(FanqiState *state, const FanqiAction *action);

/* Whether @action is one of several flips, and no other risks less. */
gboolean fanqi_odds_is_safest_flip(FanqiState *state, const FanqiAction *action);

/* How a flip bears on the colours, while they are open. */
FanqiReason fanqi_odds_find_colors(FanqiState *state, const FanqiAction *flip);
