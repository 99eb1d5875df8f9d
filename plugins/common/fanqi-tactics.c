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
gain_of_clash(const FanqiTactics *self, FanqiClash clash, FanqiPiece attacker, FanqiPiece defender)
{
  if (clash == FANQI_CLASH_NONE)
    return 0;
  return self->worth[defender] - (clash == FANQI_CLASH_CAPTURE ? 0 : self->worth[attacker]);
}

static int
gain_between(const FanqiTactics *self, int origin, int target)
{
  const FanqiAction attack = { FANQI_ACTION_ATTACK, origin, target };

  return gain_of_clash(self, fanqi_state_get_attack_clash(self->state, &attack, FANQI_EMPTY),
                       fanqi_state_get_piece(self->state, origin),
                       fanqi_state_get_piece(self->state, target));
}

/* The most that @hunter could go on to take from @point, from one neighbour of @prey to the next.
 */
static int
follow_chain(const FanqiTactics *self, FanqiPiece hunter, int point, guint64 prey)
{
  int best = 0;

  prey &= ~fanqi_point_bit(point);
  fanqi_foreach_point (next, fanqi_variant_get_neighbors(self->variant, point) & prey) {
    int gain =
        fanqi_tactics_clash_gain(self, hunter, fanqi_state_get_piece(self->state, (int)next));

    if (gain > 0)
      gain += follow_chain(self, hunter, (int)next, prey);
    best = MAX(best, gain);
  }
  return best;
}

static void
find_dangers(FanqiTactics *self)
{
  gboolean chains = fanqi_variant_has_option(self->variant, FANQI_OPTION_CHAIN);

  memset(self->danger, 0, sizeof self->danger);
  fanqi_foreach_point (enemy, self->enemies) {
    FanqiPiece hunter = fanqi_state_get_piece(self->state, (int)enemy);

    fanqi_foreach_point (target, fanqi_state_get_reach(self->state, (int)enemy) & self->own) {
      int gain = gain_between(self, (int)enemy, (int)target);

      if (chains && fanqi_takes_neighbors(self->variant, hunter))
        gain += follow_chain(self, hunter, (int)target, self->own);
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
  return gain_of_clash(self, fanqi_state_get_clash(self->state, attacker, defender), attacker,
                       defender);
}

int
fanqi_tactics_gain(const FanqiTactics *self, const FanqiAction *action)
{
  return action->kind == FANQI_ACTION_ATTACK ? gain_between(self, action->origin, action->target)
                                             : 0;
}

static gboolean
takes_beside(const FanqiTactics *self, FanqiPiece hunter, FanqiPiece prey)
{
  return fanqi_takes_neighbors(self->variant, hunter) &&
         fanqi_state_get_clash(self->state, hunter, prey) != FANQI_CLASH_NONE;
}

/* What @piece stands to lose on @point to the face-up enemies beside it. */
static int
get_danger_beside(const FanqiTactics *self, FanqiPiece piece, int point)
{
  fanqi_foreach_point (enemy, fanqi_variant_get_neighbors(self->variant, point) & self->enemies)
    if (takes_beside(self, fanqi_state_get_piece(self->state, (int)enemy), piece))
      return self->worth[piece];
  return 0;
}

int
fanqi_tactics_blind_gain(const FanqiTactics *self, const FanqiAction *action, gboolean wary)
{
  FanqiPiece attacker = fanqi_state_get_piece(self->state, action->origin);
  gboolean fatal = fanqi_variant_has_option(self->variant, FANQI_OPTION_FATAL);
  int danger = self->danger[action->origin];
  int safer = wary ? danger - get_danger_beside(self, attacker, action->target) : 0;
  int sum = 0;

  for (int number = 1; number <= fanqi_variant_get_n_kinds(self->variant); number++) {
    FanqiPiece enemy =
        fanqi_variant_get_piece(self->variant, fanqi_color_get_other(self->color), number);
    int count = fanqi_state_count_in_pool(self->state, enemy);

    if (fanqi_state_get_attack_clash(self->state, action, enemy) != FANQI_CLASH_NONE)
      sum += count * (self->worth[enemy] + safer);
    else if (fatal || (wary && takes_beside(self, enemy, attacker)))
      sum -= count * MAX(self->worth[attacker] - danger, 0);
  }
  return sum / fanqi_state_get_pool_size(self->state);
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
