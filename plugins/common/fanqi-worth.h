/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each piece is worth, which depends on the enemies that still live. */

#pragma once

#include <fanqi.h>

/* Sets @worth, which is indexed by piece, for every piece of the state's variant. */
void fanqi_worth_fill(FanqiState *state, int *worth);
