/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-game.h"

FanqiPosition parse_position(const char *text);
FanqiAction parse_action(const char *text);

/* A game of seeded random actions, which stops after @max_turns if it has not ended. */
FanqiGame *play_random_game(guint32 seed, int max_turns);

/* Give store_result() and the address of a NULL pointer to an async call, then wait. */
void store_result(GObject *source, GAsyncResult *result, gpointer slot);
GAsyncResult *wait_for_result(GAsyncResult **slot);
