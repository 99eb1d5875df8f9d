/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Expected play: a few legal actions from some state, by both sides in turn. */

#pragma once

#include "fanqi-analysis.h"

/* It ends at its first flip or sooner, because nobody knows what that turns up. */
typedef struct {
  int length;
  FanqiAction actions[FANQI_MAX_LINE];
} FanqiLine;

FanqiLine fanqi_line_of_value(const FanqiValue *value);

/* The state after the first @n_turns of the line, which starts in @start. It stops before a flip.
 */
FanqiState *fanqi_line_play(const FanqiLine *self, FanqiState *start, int n_turns);

/* In notation: "c4-c3 d4xc3 a1". */
char *fanqi_line_to_string(const FanqiLine *self, const FanqiVariant *variant);

/* What a line is worth in pieces to the player who starts it, once like is set against like. */
typedef struct {
  FanqiPiece won;  /* The chief enemy piece left over, or FANQI_EMPTY. */
  FanqiPiece lost; /* The chief own piece left over, or FANQI_EMPTY. */
  int length;      /* The turns up to the last attack that counted. */
} FanqiMaterialChange;

/* It leaves out the far end of a long line, and a last attack that could be answered. */
FanqiMaterialChange fanqi_line_get_material_change(const FanqiLine *self, FanqiState *start);
