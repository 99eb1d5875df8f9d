/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fair-play.h"

/* After so many turns, two games are alike by chance less than once in a million. */
#define DISTINCT_TURNS 4

/* A turn changes at most the point that it leaves and the point that it reaches. */
#define POINTS_IN_A_TURN 2

static int
count_differences(FanqiState *state, FanqiState *other)
{
  int n_points = fanqi_variant_get_n_points(fanqi_state_get_variant(state));
  int count = 0;

  for (int point = 0; point < n_points; point++)
    count += fanqi_state_get_piece(state, point) != fanqi_state_get_piece(other, point);
  return count;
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
  if (fanqi_state_get_variant(state) != fanqi_game_get_variant(live))
    return FALSE;

  for (FanqiNode *node = fanqi_game_get_last(live); fanqi_node_get_depth(node) >= DISTINCT_TURNS;
       node = fanqi_node_get_parent(node))
    if (count_differences(state, fanqi_node_get_state(node)) == 0)
      return TRUE;
  return count_differences(state, fanqi_game_get_state(live)) <= tolerance;
}
