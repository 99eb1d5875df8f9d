/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <fanqi.h>

#include <string.h>

#define EMPTY_ROWS_4 "...../...../...../...../"
#define JUNQI(rows_6_to_1, rest) "junqi L...l/...../" EMPTY_ROWS_4 rows_6_to_1 " " rest
#define HOUSE(options, row_1, rest) "banqi+" options " ......../......../......../" row_1 " " rest
#define BANQI(row_1, rest) "banqi ......../......../......../" row_1 " " rest

static inline FanqiState *
parse(const char *text)
{
  g_autoptr(GError) error = NULL;
  FanqiState *state = fanqi_state_parse(text, &error);

  g_assert_no_error(error);
  return state;
}

static inline FanqiAction
parse_action(FanqiState *state, const char *text)
{
  FanqiAction action;

  g_assert_true(fanqi_variant_parse_action(fanqi_state_get_variant(state), text, &action, NULL));
  return action;
}

/* @revealed is a piece's letter, or '.'. */
static inline FanqiState *
play(FanqiState *state, const char *text, char revealed)
{
  FanqiAction action = parse_action(state, text);
  int piece = fanqi_variant_piece_from_char(fanqi_state_get_variant(state), revealed);

  return fanqi_state_play(state, &action, (FanqiPiece)piece);
}
