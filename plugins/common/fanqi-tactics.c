/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tactics.h"

#include <stdlib.h>

#define BASE_WORTH 100
#define WORTH_PER_PREY 25

typedef struct {
  FanqiAction action;
  int score;
  int order;
} Candidate;

static gboolean
is_alive(const FanqiPosition *position, FanqiPiece piece)
{
  return fanqi_position_is_in_pool(position, piece) ||
         fanqi_position_find_piece(position, piece) >= 0;
}

int
fanqi_tactics_worth(const FanqiPosition *position, FanqiPiece piece)
{
  FanqiColor enemy = fanqi_color_get_other(fanqi_piece_get_color(piece));
  int number = fanqi_piece_get_number(piece);
  int worth = BASE_WORTH;

  /* A bomb is well spent on a 3 or better. */
  if (number == FANQI_BOMB)
    number = 4;
  for (int prey = number + 1; prey < FANQI_BOMB; prey++)
    if (is_alive(position, fanqi_piece_make(enemy, prey)))
      worth += WORTH_PER_PREY;
  return worth;
}

int
fanqi_tactics_clash_gain(const FanqiPosition *position, FanqiPiece attacker, FanqiPiece defender)
{
  switch (fanqi_piece_clash(attacker, defender)) {
  case FANQI_CLASH_CAPTURE:
    return fanqi_tactics_worth(position, defender);
  case FANQI_CLASH_TRADE:
  case FANQI_CLASH_BOMB:
    return fanqi_tactics_worth(position, defender) - fanqi_tactics_worth(position, attacker);
  case FANQI_CLASH_NONE:
  default:
    return 0;
  }
}

int
fanqi_tactics_gain(const FanqiPosition *position, const FanqiAction *action)
{
  return fanqi_tactics_clash_gain(position, fanqi_position_get_piece(position, action->origin),
                                  fanqi_position_get_piece(position, action->target));
}

int
fanqi_tactics_danger(const FanqiPosition *position, int point)
{
  FanqiPiece piece = fanqi_position_get_piece(position, point);
  int danger = 0;

  if (fanqi_point_is_camp(point))
    return 0;
  for (guint32 rest = fanqi_point_get_neighbors(point); rest != 0; rest &= rest - 1) {
    int gain = fanqi_tactics_clash_gain(
        position, fanqi_position_get_piece(position, __builtin_ctz(rest)), piece);

    danger = MAX(danger, gain);
  }
  return danger;
}

FanqiPosition
fanqi_tactics_after(const FanqiPosition *position, const FanqiAction *action)
{
  FanqiPosition after = *position;

  fanqi_position_play(&after, action, FANQI_EMPTY);
  return after;
}

int
fanqi_tactics_verdict(const FanqiPosition *position, const FanqiAction *action)
{
  gboolean red = fanqi_position_get_turn(position) == FANQI_COLOR_RED;
  FanqiPosition after;
  FanqiResult result;

  if (action->kind == FANQI_ACTION_FLIP)
    return 0;
  after = fanqi_tactics_after(position, action);
  result = fanqi_position_get_result(&after);
  if (result == FANQI_RESULT_PLAYING || result == FANQI_RESULT_DRAW)
    return 0;
  return (result == FANQI_RESULT_RED) == red ? 1 : -1;
}

/* Equal scores keep their order, so that a seed gives the same game with any C library. */
static int
compare_candidates(const void *first, const void *second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  return a->score != b->score ? b->score - a->score : a->order - b->order;
}

FanqiAction *
fanqi_tactics_pick(FanqiRequest *request, FanqiScoreFunc score, gconstpointer data)
{
  const FanqiPosition *position = fanqi_request_get_position(request);
  FanqiAction actions[FANQI_MAX_ACTIONS];
  Candidate candidates[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(position, actions);
  int ties = 1;

  g_return_val_if_fail(count > 0, NULL);

  for (int i = 0; i < count; i++)
    candidates[i] = (Candidate){ actions[i], score(position, &actions[i], data), i };
  qsort(candidates, count, sizeof *candidates, compare_candidates);

  while (ties < count && candidates[ties].score == candidates[0].score)
    ties++;
  return fanqi_action_copy(&candidates[fanqi_request_random(request, ties)].action);
}
