/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each piece is worth, which depends on the enemies that still live. */

#pragma once

#include <fanqi.h>

/* Whether a piece attacks the points beside it, which a cannon and a diagonal knight do not. */
gboolean fanqi_takes_neighbors(const FanqiVariant *variant, FanqiPiece piece);

/* Sets @worth, which is indexed by piece, for every piece of the state's variant. */
void fanqi_worth_fill(FanqiState *state, int *worth);
