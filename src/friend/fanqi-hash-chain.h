/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Flips that neither side can foresee or steer.
 *
 * Each side hashes a secret seed again and again, and discloses the results backwards, one for each
 * flip. Link 0, the end, is sent before the game. It fixes every other link and gives away none. */

#pragma once

#include "fanqi-net.h"

#include <fanqi.h>

/* Part of the protocol, so it must never change. No game turns more pieces up. */
#define FANQI_HASH_CHAIN_LENGTH 64

/* @number is from 0 to the length. */
FanqiKey fanqi_hash_chain_get_link(const FanqiKey *seed, int number);

/* The link that was disclosed @steps flips before @link. */
FanqiKey fanqi_hash_chain_go_back(const FanqiKey *link, int steps);

gboolean fanqi_hash_chain_follows(const FanqiKey *link, const FanqiKey *previous);

/* The piece of the pool that the two seats' @links turn up. Each is equally likely. */
FanqiPiece fanqi_hash_chain_pick(guint64 game_id, const FanqiKey links[2], FanqiState *state);
