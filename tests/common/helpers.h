/* SPDX-License-Identifier: GPL-3.0-or-later */

/* States, actions and games for any test, and a way to wait for an async call. A meson target gets
 * these, and src/record, from helpers_dep. */

#pragma once

#include "fanqi-game.h"

/* Each asserts that @text is valid. */
FanqiState *parse_state(const char *text);
FanqiAction parse_action_in(const FanqiVariant *variant, const char *text);

/* The same for the pocket game's own types. */
FanqiAction parse_action(const char *text);

/* A random legal action and a random piece of the pool, or the first if @random is NULL. An empty
 * pool gives FANQI_EMPTY. */
FanqiAction pick_action(FanqiState *state, GRand *random);
FanqiPiece pick_piece(FanqiState *state, GRand *random);

/* A game of seeded random actions, which stops after @max_turns if it has not ended. */
FanqiGame *make_game(const FanqiVariant *variant, guint32 seed, int max_turns);

/* Extends the main line by @turns, with each flipped piece's letter after "=": "a1=C b1=f a1xb1".
 */
void play_turns(FanqiGame *game, const char *turns);

/* Give store_result() and the address of a NULL pointer to an async call, then wait. */
void store_result(GObject *source, GAsyncResult *result, gpointer slot);
GAsyncResult *wait_for_result(GAsyncResult **slot);
