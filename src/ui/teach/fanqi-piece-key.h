/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One kind of piece with each of its faces, its name and how many a colour has. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_PIECE_KEY (fanqi_piece_key_get_type())

G_DECLARE_FINAL_TYPE(FanqiPieceKey, fanqi_piece_key, FANQI, PIECE_KEY, GtkFlowBoxChild)

GtkWidget *fanqi_piece_key_new(const FanqiVariant *variant, int number);
