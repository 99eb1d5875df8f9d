/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rules and seeded positions for the tools and the tests. */

#pragma once

#include "rng.h"

/* Parses a set of rules, which must be this game's. */
const FanqiVariant *parse_rules(const char *text, GError **error);
/* Every unfinished position of @games games of random moves, as an array of State. */
GArray *collect_random_positions(const FanqiVariant *variant, int games, guint64 seed);
