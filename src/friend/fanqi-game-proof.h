/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the Proof field of a record holds: enough to check every flip, and each player's signature
 * on the rest. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-net.h"

typedef struct {
  guint8 bytes[64];
} FanqiSignature;

/* Each array is by seat. */
typedef struct {
  FanqiKey links[FANQI_N_SEATS]; /* Of the last flip. The earlier ones follow from them. */
  FanqiKey keys[FANQI_N_SEATS];
  FanqiSignature signatures[FANQI_N_SEATS]; /* All zeros for a seat that has not signed. */
} FanqiGameProof;

/* The id of a game that has had no flip yet. Every flip depends on it, and so on both keys. */
guint64 fanqi_game_proof_make_id(const FanqiGameProof *self);

/* The key that checks the signatures which are made with @seed. */
FanqiKey fanqi_game_proof_get_key(const FanqiKey *seed);

FanqiSignature fanqi_game_proof_sign(FanqiGame *game, const FanqiKey *seed);
gboolean fanqi_game_proof_is_signed(const FanqiGameProof *self, int seat);
gboolean fanqi_game_proof_check_signature(const FanqiGameProof *self, FanqiGame *game, int seat,
                                          const FanqiSignature *signature);

void fanqi_game_proof_attach(const FanqiGameProof *self, FanqiGame *game);

/* Fails if @game has a proof and does not match it. @n_signatures is how many of the players vouch
 * for the game, and 0 if it has no proof. */
gboolean fanqi_game_proof_verify(FanqiGame *game, int *n_signatures, GError **error);

/* What a game that passed with @n_signatures can be trusted for, in the player's language. */
const char *fanqi_game_proof_describe(int n_signatures);
