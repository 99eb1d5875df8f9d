/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game as an MGTP client tells it. The client decides when it is drawn, so it may go on after our
 * rules would have ended it. */

#pragma once

#include <fanqi.h>

typedef struct {
  FanqiState *state;  /* Under rules that draw as late as any can. */
  int quiet;          /* Turns since the last flip or attack. */
  int quiet_limit;    /* As command 9 set it, or 0. */
  int num_repetition; /* The occurrence of a position that draws, or 0 if none does. */
} CliMgtpGame;

/* A new game keeps the draw rules. */
void cli_mgtp_game_init(CliMgtpGame *self);
void cli_mgtp_game_reset(CliMgtpGame *self);
void cli_mgtp_game_clear(CliMgtpGame *self);

/* FALSE for an illegal action, or a piece that is not face down any more. */
gboolean cli_mgtp_game_play(CliMgtpGame *self, const FanqiAction *action, FanqiPiece revealed);

/* The position to think about, in which a draw is as near as under the client's rules but has not
 * come yet. It uses only the options in @known. NULL once the game is won. */
FanqiState *cli_mgtp_game_make_state(const CliMgtpGame *self, FanqiOption known);
