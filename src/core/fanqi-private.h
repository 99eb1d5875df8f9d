/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi.h"

#define BOARD_SIDE 5

static inline gboolean
point_is_valid(int point)
{
  return point >= 0 && point < FANQI_N_POINTS;
}

static inline gboolean
piece_is_face_up(FanqiPiece piece)
{
  return piece != FANQI_EMPTY && piece <= FANQI_N_PIECES;
}

static inline guint32
pool_bit(FanqiPiece piece)
{
  return 1U << piece;
}

/* Makes outside text fit to quote in a message: valid, printable and short. */
char *fanqi_excerpt(const char *text);
