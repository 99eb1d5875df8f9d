/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves forced captures of the flag, in a game that HAS_FLAG. */

#pragma once

#include "key-history.h"

/* The winner's own turns. */
#define MAX_RACE_TURNS 5

/* Returns the first move of the quickest that it finds, or MOVE_NONE. @history ends with @state. */
Move flag_race_find_win(KeyHistory *history, Budget *budget, const State *state);
