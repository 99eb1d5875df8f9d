/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A reminder of the rules that matter most in a position. */

#pragma once

#include <fanqi.h>

/* Returns a heading, and sets @detail to a few short sentences that the caller frees. Where the
 * rules differ between the sides, they are those for @color. */
const char *fanqi_words_tip(FanqiState *state, FanqiColor color, char **detail);
