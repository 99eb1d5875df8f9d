/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rules, weights and seeded positions for the tools and the tests. */

#pragma once

#include "network.h"
#include "rng.h"

/* Parses a set of rules, which must be this game's. */
const FanqiVariant *parse_rules(const char *text, GError **error);
gboolean load_network(const char *path, Network *network, GError **error);
/* Every unfinished position of @games games of random moves, as an array of State. */
GArray *collect_random_positions(const FanqiVariant *variant, int games, guint64 seed);
