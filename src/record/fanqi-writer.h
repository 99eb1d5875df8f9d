/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-game.h"

/* Appends @game as a file has it. @deal is NULL but for the autosave, the one place where the deal
 * of an unfinished game is written. */
void fanqi_writer_append_game(GString *text, FanqiGame *game, const FanqiDeal *deal);
