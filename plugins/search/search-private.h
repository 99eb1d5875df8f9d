/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search.h"

/* The value of a position with no search. */
int search_evaluate(Search *self, const State *state);
/* Searches the outcomes of a flip to @depth. */
int search_flip(Search *self, const State *state, int point, int depth, int alpha, int beta);
