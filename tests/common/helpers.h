/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions, actions and games for any test, and a way to wait for an async call. */

#pragma once

#include "fanqi-game.h"

FanqiPosition parse_position(const char *text);
FanqiAction parse_action(const char *text);

/* A random legal action, or the first one if @random is NULL. */
FanqiAction pick_action(const FanqiPosition *position, GRand *random);

/* A game of seeded random actions, which stops after @max_turns if it has not ended. */
FanqiGame *make_game(guint32 seed, int max_turns);

/* Give store_result() and the address of a NULL pointer to an async call, then wait. */
void store_result(GObject *source, GAsyncResult *result, gpointer slot);
GAsyncResult *wait_for_result(GAsyncResult **slot);
