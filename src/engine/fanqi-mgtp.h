/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of MGTP, the protocol of the Banqi contests. Its board stands upright: its letter is our
 * row, and its digit our column. */

#pragma once

#include <fanqi.h>

/* The numbers are the protocol's. */
typedef enum {
  FANQI_MGTP_PROTOCOL_VERSION,
  FANQI_MGTP_NAME,
  FANQI_MGTP_VERSION,
  FANQI_MGTP_KNOWN_COMMAND,
  FANQI_MGTP_LIST_COMMANDS,
  FANQI_MGTP_QUIT,
  FANQI_MGTP_BOARDSIZE,
  FANQI_MGTP_RESET_BOARD,
  FANQI_MGTP_NUM_REPETITION,
  FANQI_MGTP_NUM_MOVES_TO_DRAW,
  FANQI_MGTP_MOVE,
  FANQI_MGTP_FLIP,
  FANQI_MGTP_GENMOVE,
  FANQI_MGTP_GAME_OVER,
  FANQI_MGTP_READY,
  FANQI_MGTP_TIME_SETTINGS,
  FANQI_MGTP_TIME_LEFT,
  FANQI_MGTP_SHOWBOARD,
  FANQI_MGTP_N_COMMANDS,
} FanqiMgtpCommand;

/* Standard Banqi, the only rules that the protocol knows. */
const FanqiVariant *fanqi_mgtp_get_variant(void);

const char *fanqi_mgtp_get_name(FanqiMgtpCommand command);

/* -1 for a name that is none of the above. */
int fanqi_mgtp_find_command(const char *name);

/* "red", "black" or "unknown". */
const char *fanqi_mgtp_write_color(FanqiColor color);

/* Reads the square that @text starts with, after any separators, and moves past it; or gives -1. */
int fanqi_mgtp_read_square(const char **text);

/* "c8 a8", or "b8 b8" for a flip. @state tells a step from an attack; legality is not checked. */
gboolean fanqi_mgtp_read_action(FanqiState *state, const char *text, FanqiAction *action);
char *fanqi_mgtp_write_action(const FanqiAction *action);

/* If @line answers @command, returns the text after the number and sets @failed; otherwise NULL. */
const char *fanqi_mgtp_read_answer(const char *line, FanqiMgtpCommand command, gboolean *failed);
