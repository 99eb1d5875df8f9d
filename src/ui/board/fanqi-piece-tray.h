/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's ten pieces: on the board, face down or lost. It takes one row or two, as there is
 * room. While the colours are open it shows the player's last flip, and the gap for its twin. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_PIECE_TRAY (fanqi_piece_tray_get_type())

G_DECLARE_FINAL_TYPE(FanqiPieceTray, fanqi_piece_tray, FANQI, PIECE_TRAY, GtkWidget)

FanqiPieceTray *fanqi_piece_tray_new(GSettings *settings);

void fanqi_piece_tray_show_pieces(FanqiPieceTray *self, const FanqiPosition *position,
                                  FanqiColor color);
void fanqi_piece_tray_show_last_flip(FanqiPieceTray *self, FanqiColor color);
void fanqi_piece_tray_show_nothing(FanqiPieceTray *self);

/* The same in words; empty unless it shows pieces. */
char *fanqi_piece_tray_describe(FanqiPieceTray *self);
