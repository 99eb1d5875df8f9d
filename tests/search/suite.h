/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tests that are compiled once for each game. */

#pragma once

#include "games.h"
#include "root-search.h"
#include "tuning.h"

#define STANDARD (fanqi_variant_find(GAME_ID))
#define STANDARD_NETWORK (network_for_variant(STANDARD))

/* Adds a test for the standard rules and for some mixes of options. Its data is the variant. */
void add_test_for_rules(const char *path, GTestDataFunc test);
State state_of(const char *text);
/* Whether the move's notation is among the words of @list. */
gboolean is_listed(const State *state, Move move, const char *list);

void add_state_tests(void);
void add_network_tests(void);
void add_search_tests(void);
void add_ending_tests(void);
void add_proof_tests(void);
void add_trainer_tests(const char *trainer);
