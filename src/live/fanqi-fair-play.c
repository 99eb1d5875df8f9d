/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fair-play.h"

/* After so many turns, two games are very seldom alike by chance. */
#define DISTINCT_TURNS 4

/* A turn changes at most the point that it leaves and the point that it reaches. */
#define POINTS_IN_A_TURN 2

/* The ways to set a position up so that it looks different and plays the same. */
enum {
  MIRRORED = 1 << 0,
  UPSIDE_DOWN = 1 << 1,
  RECOLORED = 1 << 2,
  TRANSPOSED = 1 << 3, /* Only on a square board, so it comes last. */
};

static FanqiPiece
get_disguised_piece(FanqiState *state, int point, int disguise)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int n_columns = fanqi_variant_get_n_columns(variant);
  int column = disguise & TRANSPOSED ? point / n_columns : point % n_columns;
  int row = disguise & TRANSPOSED ? point % n_columns : point / n_columns;
  FanqiPiece piece;
  FanqiColor color;

  if (disguise & MIRRORED)
    column = n_columns - 1 - column;
  if (disguise & UPSIDE_DOWN)
    row = fanqi_variant_get_n_rows(variant) - 1 - row;
  piece = fanqi_state_get_piece(state, row * n_columns + column);
  color = fanqi_piece_get_color(piece);
  if (!(disguise & RECOLORED) || color == FANQI_COLOR_NONE)
    return piece;
  return fanqi_variant_get_piece(variant, fanqi_color_get_other(color),
                                 fanqi_piece_get_number(piece));
}

static int
count_differences(FanqiState *state, FanqiState *other, int disguise)
{
  int n_points = fanqi_variant_get_n_points(fanqi_state_get_variant(state));
  int count = 0;

  for (int point = 0; point < n_points; point++)
    count += get_disguised_piece(state, point, disguise) != fanqi_state_get_piece(other, point);
  return count;
}

static gboolean
is_alike(FanqiState *state, FanqiState *other, int tolerance)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  gboolean is_square = fanqi_variant_get_n_columns(variant) == fanqi_variant_get_n_rows(variant);

  for (int disguise = 0; disguise < (is_square ? 2 * TRANSPOSED : TRANSPOSED); disguise++)
    if (count_differences(state, other, disguise) <= tolerance)
      return TRUE;
  return FALSE;
}

gboolean
fanqi_fair_play_concerns(FanqiGame *live, FanqiGame *game, FanqiState *state)
{
  int n_turns = fanqi_game_get_n_turns(live);
  int tolerance = n_turns >= DISTINCT_TURNS + POINTS_IN_A_TURN ? POINTS_IN_A_TURN : 0;

  if (fanqi_game_is_over(live) || n_turns == 0)
    return FALSE;
  if (game && fanqi_game_get_id(game) == fanqi_game_get_id(live))
    return TRUE;
  /* An analysis under other options helps nearly as much. */
  if (fanqi_variant_get_game(fanqi_state_get_variant(state)) !=
      fanqi_variant_get_game(fanqi_game_get_variant(live)))
    return FALSE;
  if (n_turns < DISTINCT_TURNS)
    return count_differences(state, fanqi_game_get_state(live), 0) == 0;

  for (FanqiNode *node = fanqi_game_get_last(live); fanqi_node_get_depth(node) >= DISTINCT_TURNS;
       node = fanqi_node_get_parent(node))
    if (is_alike(state, fanqi_node_get_state(node), 0))
      return TRUE;
  return is_alike(state, fanqi_game_get_state(live), tolerance);
}
