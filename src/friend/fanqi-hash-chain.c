/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hash-chain.h"

#include <sodium.h>
#include <string.h>

FanqiKey
fanqi_hash_chain_get_link(const FanqiKey *seed, int number)
{
  return fanqi_hash_chain_go_back(seed, FANQI_HASH_CHAIN_LENGTH - number);
}

FanqiKey
fanqi_hash_chain_go_back(const FanqiKey *link, int steps)
{
  FanqiKey result = *link;

  for (int i = 0; i < steps; i++) {
    FanqiKey later = result;

    crypto_generichash(result.bytes, sizeof result, later.bytes, sizeof later, NULL, 0);
  }
  return result;
}

gboolean
fanqi_hash_chain_follows(const FanqiKey *link, const FanqiKey *previous)
{
  FanqiKey hashed = fanqi_hash_chain_go_back(link, 1);

  return memcmp(&hashed, previous, sizeof hashed) == 0;
}

FanqiPiece
fanqi_hash_chain_pick(guint64 game_id, const FanqiKey links[2], FanqiState *state)
{
  int pool_size = fanqi_state_get_pool_size(state);
  /* A byte from here up would favour the first pieces of the pool, so it is passed over. */
  int limit = 256 - 256 % pool_size;
  guint64 id = GUINT64_TO_BE(game_id);
  crypto_generichash_state hash;
  FanqiKey digest;

  crypto_generichash_init(&hash, NULL, 0, sizeof digest);
  crypto_generichash_update(&hash, (const guint8 *)&id, sizeof id);
  crypto_generichash_update(&hash, (const guint8 *)links, 2 * sizeof *links);
  crypto_generichash_final(&hash, digest.bytes, sizeof digest);

  for (;; digest = fanqi_hash_chain_go_back(&digest, 1))
    for (gsize i = 0; i < sizeof digest; i++)
      if (digest.bytes[i] < limit)
        return fanqi_state_get_pool_piece(state, digest.bytes[i] % pool_size);
}
