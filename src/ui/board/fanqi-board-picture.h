/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A still picture of the real board or a part of it, so that it cannot disagree with the game.
 *
 * Properties, of which the strings are in the game's notation and may be NULL:
 *   state         the FanqiState to show, with its last action marked
 *   position      write only: the same as text
 *   top-left      a point's name; with bottom-right, the part of the upright board to show
 *   bottom-right
 *   selected      a point whose piece is lifted, with its steps and attacks marked
 *   last-action   an action to mark as just played
 *   hint          an action to show with an arrow
 *   threats       points with a warning sign, parted by spaces
 *   highlights    points with rays round them, parted by spaces
 *   piece-size    the width of a round piece in pixels, at the natural size; 38 at first
 *   theme         the id of a theme to use in place of the chosen one
 *   description   for a screen reader; if NULL, the points are read out
 *
 * It shrinks to the room that it gets, and never mirrors. */

#pragma once

#include "fanqi-painting.h"

#include <fanqi.h>

#define FANQI_TYPE_BOARD_PICTURE (fanqi_board_picture_get_type())

G_DECLARE_FINAL_TYPE(FanqiBoardPicture, fanqi_board_picture, FANQI, BOARD_PICTURE, FanqiPainting)
