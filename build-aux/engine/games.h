/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded positions for benchmarks and tests. */

#pragma once

#include "rng.h"

/* Every unfinished position of @games games of random moves, as an array of State. */
GArray *collect_random_positions(int games, guint64 seed);
