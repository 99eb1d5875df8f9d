/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A button for each kind of piece of a variant, in rows that wrap.
 *
 * Signal: picked (guint piece). */

#pragma once

#include <adwaita.h>
#include <fanqi.h>

#define FANQI_TYPE_PIECE_PALETTE (fanqi_piece_palette_get_type())

G_DECLARE_FINAL_TYPE(FanqiPiecePalette, fanqi_piece_palette, FANQI, PIECE_PALETTE, AdwBin)

/* With @tools there are buttons for FANQI_FACE_DOWN and FANQI_EMPTY too, and the one last pressed
 * stays down: at first FANQI_FACE_DOWN. */
void fanqi_piece_palette_fill(FanqiPiecePalette *self, const FanqiVariant *variant, gboolean tools);

/* Only the kinds that are face down in @state, each with its count. */
void fanqi_piece_palette_fill_with_pool(FanqiPiecePalette *self, FanqiState *state);

/* Puts a figure on each button, from @counts, which is indexed by piece. */
void fanqi_piece_palette_set_counts(FanqiPiecePalette *self, const int *counts);
