/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games, pieces, actions and refusals in the player's language. */

#pragma once

#include <fanqi.h>

/* Whether pieces that have both go by rank ("Red marshal") or by number ("Red 1"), from now on. */
void fanqi_words_use_ranks(gboolean ranks);
gboolean fanqi_words_uses_ranks(void);

/* "Pocket", "Banqi" or "Junqi", and one line that tells a newcomer what it is. */
const char *fanqi_words_variant(const FanqiVariant *variant);
const char *fanqi_words_variant_summary(const FanqiVariant *variant);

/* "Red" or "Black". */
const char *fanqi_words_color(FanqiColor color);

/* "3", "bomb" or "cannon", for a face-up piece. */
char *fanqi_words_kind(FanqiPiece piece);

/* The same, but always by rank: "marshal". */
char *fanqi_words_rank(FanqiPiece piece);

/* "Red 3", "Black bomb" or "Red cannon". */
char *fanqi_words_piece(FanqiPiece piece);

/* "Red 3 on b2 takes Black 6 on c2". With FANQI_FACE_DOWN as @revealed, the piece that would turn
 * up is left unsaid: "Flip c2". */
char *fanqi_words_action(FanqiState *before, const FanqiAction *action, FanqiPiece revealed);

const char *fanqi_words_refusal(const FanqiVariant *variant, FanqiRefusal refusal);

/* Why a blind attack failed, in a few words. */
const char *fanqi_words_miss(const FanqiVariant *variant, const FanqiReport *report);
