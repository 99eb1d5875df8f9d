/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-point-set.h"

guint64
fanqi_points_of_color(FanqiState *state, FanqiColor color)
{
  int n_points = fanqi_variant_get_n_points(fanqi_state_get_variant(state));
  guint64 points = 0;

  for (int point = 0; color != FANQI_COLOR_NONE && point < n_points; point++)
    if (fanqi_piece_get_color(fanqi_state_get_piece(state, point)) == color)
      points |= fanqi_points_of(point);
  return points;
}

guint64
fanqi_points_follow(guint64 points, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  guint64 origin = fanqi_points_of(report->action.origin);
  guint64 target = fanqi_points_of(report->action.target);
  gboolean moves = report->action.kind == FANQI_ACTION_STEP || report->clash == FANQI_CLASH_CAPTURE;

  if (moves)
    return (points & ~origin & ~target) | (points & origin ? target : 0);
  if (report->clash != FANQI_CLASH_NONE)
    return points & ~origin & ~target;
  return report->miss == FANQI_MISS_FATAL ? points & ~origin : points;
}

int
fanqi_piece_get_worth(FanqiPiece piece)
{
  static const guint8 worths[FANQI_N_GAMES][FANQI_MAX_KINDS] = {
    [FANQI_GAME_POCKET] = { 20, 15, 12, 10, 8, 7, 6, 5, 4, 11 },
    [FANQI_GAME_BANQI] = { 20, 16, 8, 5, 3, 10, 2 },
    [FANQI_GAME_JUNQI] = { 24, 18, 12, 8, 6, 4, 3, 2, 5, 11, 7, 200 },
  };

  if (fanqi_piece_get_color(piece) == FANQI_COLOR_NONE)
    return 0;
  return worths[fanqi_piece_get_game(piece)][fanqi_piece_get_number(piece) - 1];
}

int
fanqi_points_get_worth(FanqiState *state, guint64 points)
{
  int worth = 0;

  for (int point; fanqi_points_pop(&points, &point);)
    worth += fanqi_piece_get_worth(fanqi_state_get_piece(state, point));
  return worth;
}

int
fanqi_points_find_best(FanqiState *state, guint64 points)
{
  int best = -1, best_worth = -1;

  for (int point; fanqi_points_pop(&points, &point);) {
    int worth = fanqi_piece_get_worth(fanqi_state_get_piece(state, point));

    if (worth > best_worth) {
      best_worth = worth;
      best = point;
    }
  }
  return best;
}

guint64
fanqi_points_keep_best(FanqiState *state, guint64 points)
{
  int best = fanqi_points_find_best(state, points);

  return best < 0 ? 0 : fanqi_points_of(best);
}
