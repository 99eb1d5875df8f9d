/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tactics.h"

#include "fanqi-worth.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  FanqiAction action;
  int score;
  int order;
} Candidate;

static void
sort_point(FanqiTactics *self, int point)
{
  FanqiPiece piece = fanqi_state_get_piece(self->state, point);
  guint64 bit = fanqi_point_bit(point);

  self->own &= ~bit;
  self->enemies &= ~bit;
  self->empty &= ~bit;
  if (piece == FANQI_FACE_DOWN)
    return;
  if (piece == FANQI_EMPTY)
    self->empty |= bit;
  else if (fanqi_piece_get_color(piece) == self->color)
    self->own |= bit;
  else
    self->enemies |= bit;
}

static int
gain_between(const FanqiTactics *self, int origin, int target)
{
  return fanqi_tactics_clash_gain(self, fanqi_state_get_piece(self->state, origin),
                                  fanqi_state_get_piece(self->state, target));
}

static void
find_dangers(FanqiTactics *self)
{
  memset(self->danger, 0, sizeof self->danger);
  fanqi_foreach_point (enemy, self->enemies) {
    fanqi_foreach_point (target, fanqi_state_get_reach(self->state, (int)enemy) & self->own) {
      int gain = gain_between(self, (int)enemy, (int)target);

      self->danger[target] = MAX(self->danger[target], gain);
    }
  }
}

void
fanqi_tactics_init(FanqiTactics *self, FanqiState *state)
{
  *self = (FanqiTactics){
    .state = fanqi_state_ref(state),
    .variant = fanqi_state_get_variant(state),
    .color = fanqi_state_get_turn(state),
  };
  for (int point = 0; point < fanqi_variant_get_n_points(self->variant); point++)
    sort_point(self, point);
  fanqi_worth_fill(state, self->worth);
  find_dangers(self);
}

void
fanqi_tactics_init_after(FanqiTactics *self, const FanqiTactics *now, const FanqiAction *action)
{
  *self = *now;
  self->state = fanqi_state_play(now->state, action, FANQI_EMPTY);
  sort_point(self, action->origin);
  sort_point(self, action->target);
  if (action->kind == FANQI_ACTION_ATTACK)
    fanqi_worth_fill(self->state, self->worth);
  find_dangers(self);
}

void
fanqi_tactics_clear(FanqiTactics *self)
{
  g_clear_pointer(&self->state, fanqi_state_unref);
}

int
fanqi_tactics_worth_at(const FanqiTactics *self, int point)
{
  return self->worth[fanqi_state_get_piece(self->state, point)];
}

int
fanqi_tactics_clash_gain(const FanqiTactics *self, FanqiPiece attacker, FanqiPiece defender)
{
  switch (fanqi_state_get_clash(self->state, attacker, defender)) {
  case FANQI_CLASH_CAPTURE:
    return self->worth[defender];
  case FANQI_CLASH_TRADE:
  case FANQI_CLASH_BOMB:
    return self->worth[defender] - self->worth[attacker];
  case FANQI_CLASH_NONE:
  default:
    return 0;
  }
}

int
fanqi_tactics_gain(const FanqiTactics *self, const FanqiAction *action)
{
  return action->kind == FANQI_ACTION_ATTACK ? gain_between(self, action->origin, action->target)
                                             : 0;
}

int
fanqi_tactics_shelter(const FanqiTactics *self, const FanqiAction *action)
{
  guint64 camps = fanqi_variant_get_camps(self->variant);

  return (int)(camps >> action->target & 1) - (int)(camps >> action->origin & 1);
}

int
fanqi_tactics_verdict(const FanqiTactics *self)
{
  FanqiResult result = fanqi_state_get_result(self->state);

  if (result == FANQI_RESULT_PLAYING || result == FANQI_RESULT_DRAW)
    return 0;
  return (result == FANQI_RESULT_RED) == (self->color == FANQI_COLOR_RED) ? 1 : -1;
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
fanqi_tactics_pick(const FanqiTactics *self, FanqiRequest *request, FanqiScoreFunc score,
                   gconstpointer data)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  Candidate candidates[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(self->state, actions);
  int ties = 1;

  g_return_val_if_fail(count > 0, NULL);

  for (int i = 0; i < count; i++)
    candidates[i] = (Candidate){ actions[i], score(self, &actions[i], data), i };
  qsort(candidates, count, sizeof *candidates, compare_candidates);

  while (ties < count && candidates[ties].score == candidates[0].score)
    ties++;
  return fanqi_action_copy(&candidates[fanqi_request_random(request, ties)].action);
}
