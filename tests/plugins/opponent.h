/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks real plugins from the build tree, loaded through libpeas. An opponent is named as
 * `fanqi-cli match` names it: "floyd", or "sparring:900". */

#pragma once

#include <fanqi.h>

/* Asserts that the action is legal. */
FanqiAction opponent_choose(const char *name, FanqiState *state, guint32 seed);

/* Lets the opponent take one action, with a random piece if one turns up, and replaces @state. */
void opponent_play(const char *name, FanqiState **state, GRand *random);

/* Plays to the end, @first acting first, and returns the points of @first: 0, 0.5 or 1. */
double opponent_play_out(const char *first, const char *second, FanqiState *start, GRand *random);

/* The rating in the name, or else the one that the plugin's file gives for @variant. */
int opponent_get_rating(const char *name, const FanqiVariant *variant);
