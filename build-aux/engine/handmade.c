/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "handmade.h"

/* All terms are in log odds times UNIT_ONE. */
enum {
  PIECE = 260,
  PER_PREY = 45,
  UNBEATABLE = 130,
  BOMB_BONUS = 150,
  IN_CAMP = 130,
  IN_CENTER = 60,
  BESIDE_FACE_DOWN = 20,
  PER_EXIT = 14,
  NEAR_PREY = 25,
  LEAD = 150,
  LEAD_PER_QUIET_TURN = 45,
  CENTER_POINT = 12,
};

typedef struct {
  Judge judge;
  Curve curve;
} HandmadeJudge;

/* How one side stands, and its two worst threatened losses. */
typedef struct {
  int score;
  int threats[2];
  int doomed;
} Standing;

static int
worth_of(const State *state, int side, guint rank)
{
  guint32 enemies = ranks_of(state->alive, !side) & ~(1U << BOMB_RANK);

  if (rank == BOMB_RANK)
    return PIECE + BOMB_BONUS + PER_PREY * count_bits(enemies) / 3;
  return PIECE + PER_PREY * count_bits(enemies >> (rank + 1)) +
         UNBEATABLE / (1 + count_bits(enemies & ((1U << rank) - 1)));
}

static int
rate_place(const State *state, guint point, guint32 exits, guint32 prey)
{
  int score = PER_EXIT * MIN(count_bits(exits), 3) + NEAR_PREY * ((neighbors[point] & prey) != 0);

  if (CAMPS >> point & 1)
    score += IN_CAMP + IN_CENTER * (point == CENTER_POINT) +
             BESIDE_FACE_DOWN * count_bits(neighbors[point] & state->face_down);
  return score;
}

static Standing
assess(const State *state, int side)
{
  Standing standing = { 0 };
  guint32 empty = state_empty_points(state);
  guint32 watched = 0, prey = state->points[!side];

  /* From the strongest down, so that the enemies passed are those that outrank the piece. */
  for (guint rank = 0; rank < N_RANKS; rank++) {
    guint point = state->where[side * N_RANKS + rank];
    guint rival = state->where[!side * N_RANKS + rank];
    int worth = ranks_of(state->alive, side) >> rank & 1 ? worth_of(state, side, rank) : 0;

    prey &= ~(1U << rival);
    if (rank == BOMB_RANK)
      watched = 0;
    standing.score += worth;
    if (point != OFF_BOARD) {
      guint32 exits = neighbors[point] & empty & (CAMPS | ~watched);

      standing.score += rate_place(state, point, exits, prey);
      if ((watched & ~CAMPS) >> point & 1) {
        standing.threats[1] = MAX(standing.threats[1], MIN(worth, standing.threats[0]));
        standing.threats[0] = MAX(standing.threats[0], worth);
        standing.doomed = MAX(standing.doomed, exits ? 0 : worth);
      }
    }
    watched |= neighbors[rival];
  }
  return standing;
}

static int
logit_of(const State *state)
{
  Standing own = assess(state, state->turn), enemy = assess(state, !state->turn);
  int lead = state_lead(state);
  int logit = own.score - enemy.score;

  /* The actor can take one threatened piece, or save one. */
  logit += enemy.threats[0] * 3 / 4 - MAX(own.threats[1], own.doomed) / 2 - own.threats[0] / 8;
  if (state->pool == 0)
    logit += CLAMP(lead, -1, 1) * (LEAD + LEAD_PER_QUIET_TURN * state->quiet);
  if (state->open)
    return state->last_flips[0] == NO_SIDE ? logit / 4 : logit / 2;
  /* With the count level, time makes a draw. */
  return state->pool == 0 && lead == 0
             ? logit * (FANQI_QUIET_LIMIT + 4 - state->quiet) / (FANQI_QUIET_LIMIT + 4)
             : logit;
}

static int
judge_value(Judge *judge, const State *state)
{
  return curve_apply(&((HandmadeJudge *)judge)->curve, logit_of(state));
}

/* What the flipper gains if one piece turns up, with the other player to act next. */
static int
rate_outcome(const State *state, guint point, int side, guint rank)
{
  gboolean own = side == state->turn;
  gboolean shelter = (neighbors[point] & CAMPS & state_empty_points(state)) != 0;
  int gain = shelter ? IN_CAMP * (own ? 1 : 2) / 3 : 0;

  foreach (near, rank == BOMB_RANK ? 0 : neighbors[point] & state->points[!side]) {
    guint other = state_rank_at(state, near);

    if (other < rank)
      return worth_of(state, side, rank) * (own ? -6 : shelter ? 1 : 5) / 8;
    if (other > rank && other != BOMB_RANK && !(CAMPS >> near & 1))
      gain = worth_of(state, !side, other) * (own ? 2 : 6) / 8;
  }
  return own ? gain : -gain;
}

static void
judge_flip_values(Judge *judge, const State *state, int *values)
{
  State waited = *state;
  int base;

  waited.turn = !state->turn;
  base = state->open ? 0 : -logit_of(&waited);
  foreach (point, state->face_down) {
    int sum = 0;

    foreach (piece, state->pool)
      sum += rate_outcome(state, point, piece >= N_RANKS, piece % N_RANKS);
    values[point] =
        curve_apply(&((HandmadeJudge *)judge)->curve, base + sum / MAX(count_bits(state->pool), 1));
  }
}

Judge *
handmade_judge_new(void)
{
  HandmadeJudge *self = g_aligned_alloc0(1, sizeof *self, _Alignof(Layer));

  self->judge = (Judge){ judge_value, judge_flip_values };
  curve_init(&self->curve);
  return &self->judge;
}
