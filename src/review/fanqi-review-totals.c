/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a review's turns add up to, and which of them matter most. */

#include "fanqi-review-private.h"

#include <math.h>
#include <stdlib.h>

/* A turn in which a random action would cost this much counts half as much as the sharpest. */
#define HALF_WEIGHT_COST 0.05

/* Keeps one small slip from ruling a game in which there was hardly anything to get wrong. */
#define SPARE_WEIGHT 2

#define TURNING_SWING 0.1

typedef double (*Measure)(FanqiReview *self, int index, int seat);

static int
get_seat(FanqiReview *self, int index)
{
  return fanqi_game_get_turn(fanqi_review_get_game(self), index)->seat;
}

static void
add_turn(FanqiReviewTotals *totals, const FanqiReviewTurn *turn, gboolean own)
{
  totals->luck += own ? turn->luck : -turn->luck;
  *(own ? &totals->cost : &totals->other_cost) += turn->cost;
  if (!own || turn->forced)
    return;

  totals->n_choices++;
  totals->n_graded[turn->grade] += !turn->decided;
}

/* Costs alone would rank players by how sharp their games happened to be, so each is set against
 * what a random action would have cost there. */
static double
get_accuracy(FanqiReview *self, int seat)
{
  GArray *positions = fanqi_review_get_positions(self);
  double own = 0, random = SPARE_WEIGHT;

  for (int index = 0; index < fanqi_review_get_n_turns(self); index++) {
    const FanqiReviewPosition *position = &g_array_index(positions, FanqiReviewPosition, index);
    double random_cost;

    if (get_seat(self, index) != seat || !fanqi_review_turn_is_graded(&position->turn))
      continue;
    random_cost = fanqi_review_position_get_mean_cost(position);
    own += fanqi_review_position_scale_cost(position, position->turn.cost) /
           (random_cost + HALF_WEIGHT_COST);
    random += random_cost / (random_cost + HALF_WEIGHT_COST);
  }
  return 100 * exp(-own / random);
}

/* To give up, or to agree to a draw, is a choice too, and costs whatever chances it forgoes. */
static void
add_ending(FanqiReviewTotals *totals, FanqiGame *game, int seat, double last_chances)
{
  int winner = fanqi_game_get_winner(game);

  totals->result = last_chances;
  if (!fanqi_game_is_over(game))
    return;

  totals->result = winner == FANQI_NO_SEAT ? 0.5 : (double)(winner == seat);
  if (fanqi_game_get_ending(game) != FANQI_ENDING_PROVED) {
    totals->cost += MAX(0, last_chances - totals->result);
    totals->other_cost += MAX(0, totals->result - last_chances);
  }
}

void
fanqi_review_get_totals(FanqiReview *self, int seat, FanqiReviewTotals *totals)
{
  int n_turns = fanqi_review_get_n_turns(self);

  *totals = (FanqiReviewTotals){ .start = fanqi_review_get_chances(self, seat, 0) };
  g_return_if_fail(fanqi_review_is_complete(self));

  for (int index = 0; index < n_turns; index++)
    add_turn(totals, fanqi_review_get_turn(self, index), get_seat(self, index) == seat);
  totals->mean_cost = totals->cost / MAX(1, totals->n_choices);
  totals->accuracy = get_accuracy(self, seat);

  add_ending(totals, fanqi_review_get_game(self), seat,
             fanqi_review_get_chances(self, seat, n_turns));
  totals->remainder =
      totals->result - (totals->start - totals->cost + totals->other_cost + totals->luck);
}

/* Fills @turns with up to @most of those that measure above 0, the greatest first. */
static int
find_greatest(FanqiReview *self, Measure measure, int seat, int *turns, int most)
{
  int count = 0;

  for (int index = 0; index < fanqi_review_get_n_turns(self); index++) {
    double size = measure(self, index, seat);
    int place = count;

    if (size <= 0)
      continue;
    for (; place > 0 && measure(self, turns[place - 1], seat) < size; place--)
      if (place < most)
        turns[place] = turns[place - 1];
    if (place < most)
      turns[place] = index;
    count = MIN(count + 1, most);
  }
  return count;
}

static double
measure_cost(FanqiReview *self, int index, int seat)
{
  const FanqiReviewTurn *turn = fanqi_review_get_turn(self, index);

  if (get_seat(self, index) != seat || !fanqi_review_turn_is_graded(turn))
    return 0;
  return turn->cost + (turn->grade >= FANQI_GRADE_MISTAKE);
}

int
fanqi_review_get_worst_moments(FanqiReview *self, int seat, int *turns)
{
  return find_greatest(self, measure_cost, seat, turns, FANQI_N_WORST_MOMENTS);
}

static double
measure_swing(FanqiReview *self, int index, int seat)
{
  const FanqiReviewTurn *turn = fanqi_review_get_turn(self, index);
  double swing = fabs(turn->luck - turn->cost);

  if (seat != FANQI_NO_SEAT && seat != get_seat(self, index))
    return 0;
  if (turn->grade >= FANQI_GRADE_MISTAKE)
    return MAX(swing, turn->cost);
  return swing >= TURNING_SWING ? swing : 0;
}

static int
compare_turns(const void *first, const void *second)
{
  return *(const int *)first - *(const int *)second;
}

static int
find_swings(FanqiReview *self, int seat, int *turns, int most)
{
  int count = find_greatest(self, measure_swing, seat, turns, most);

  qsort(turns, count, sizeof *turns, compare_turns);
  return count;
}

int
fanqi_review_get_turning_points(FanqiReview *self, int *turns)
{
  int person = fanqi_game_get_lone_person(fanqi_review_get_game(self));
  int n_own;

  if (person == FANQI_NO_SEAT)
    return find_swings(self, FANQI_NO_SEAT, turns, FANQI_N_TURNING_POINTS);
  n_own = find_swings(self, person, turns, FANQI_N_TURNING_POINTS - 1);
  return n_own + find_swings(self, fanqi_seat_get_other(person), turns + n_own,
                             FANQI_N_TURNING_POINTS - n_own);
}
