/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pieces, actions and refusals in the player's language. */

#pragma once

#include <fanqi.h>

/* "Red" or "Black". */
const char *fanqi_words_color(FanqiColor color);

/* "Red 3" or "Black bomb", for a face-up piece. */
char *fanqi_words_piece(FanqiPiece piece);

/* "Red 3 takes Black 6 on c2". With FANQI_FACE_DOWN as @revealed, a flip is "Flip c2". */
char *fanqi_words_action(const FanqiPosition *before, const FanqiAction *action,
                         FanqiPiece revealed);

const char *fanqi_words_refusal(FanqiRefusal refusal);
