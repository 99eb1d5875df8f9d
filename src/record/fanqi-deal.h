/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What lies under each face-down piece. */

#pragma once

#include <fanqi.h>

/* A plain value. Points that had no face-down piece hold FANQI_EMPTY. */
typedef struct {
  FanqiPiece pieces[FANQI_MAX_POINTS];
} FanqiDeal;

/* Deals the pool of @state to its face-down points, uniformly. */
FanqiDeal fanqi_deal_shuffle(FanqiState *state, GRand *random);

/* Whether the face-down points of @state hold exactly its pool. Other points are not looked at. */
gboolean fanqi_deal_fits(const FanqiDeal *self, FanqiState *state);
