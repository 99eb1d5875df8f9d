/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a review's turns add up to for one seat. */

#include "fanqi-review-private.h"

double
fanqi_review_get_final_score(FanqiGame *game, int seat)
{
  int winner = fanqi_game_get_winner(game);

  return winner == FANQI_NO_SEAT ? 0.5 : (double)(winner == seat);
}

static void
add_turn(FanqiReviewTotals *totals, const FanqiReviewTurn *turn, gboolean own)
{
  if (!own) {
    totals->other_cost += turn->cost;
    totals->luck -= turn->luck;
    return;
  }
  totals->cost += turn->cost;
  totals->luck += turn->luck;
  if (!turn->forced) {
    totals->n_choices++;
    totals->n_graded[turn->grade]++;
  }
}

/* Giving up is a choice too, and it costs whatever chances were left. */
static void
add_ending(FanqiReviewTotals *totals, FanqiGame *game, int seat, double last_chances)
{
  FanqiEnding ending = fanqi_game_get_ending(game);

  totals->result =
      ending == FANQI_ENDING_NONE ? last_chances : fanqi_review_get_final_score(game, seat);
  if (ending == FANQI_ENDING_RESIGNATION || ending == FANQI_ENDING_FORFEIT) {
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
    add_turn(totals, fanqi_review_get_turn(self, index), fanqi_seat_of_turn(index) == seat);
  totals->mean_cost = totals->cost / MAX(1, totals->n_choices);

  add_ending(totals, fanqi_review_get_game(self), seat,
             fanqi_review_get_chances(self, seat, n_turns));
  totals->remainder =
      totals->result - (totals->start - totals->cost + totals->other_cost + totals->luck);
}

int
fanqi_review_get_worst_moments(FanqiReview *self, int seat, int *turns)
{
  int count = 0;

  for (int index = seat; index < fanqi_review_get_n_turns(self); index += FANQI_N_SEATS) {
    const FanqiReviewTurn *turn = fanqi_review_get_turn(self, index);
    int place = count;

    if (turn->grade == FANQI_GRADE_BEST)
      continue;
    for (; place > 0 && fanqi_review_get_turn(self, turns[place - 1])->cost < turn->cost; place--)
      if (place < FANQI_N_WORST_MOMENTS)
        turns[place] = turns[place - 1];
    if (place < FANQI_N_WORST_MOMENTS)
      turns[place] = index;
    count = MIN(count + 1, FANQI_N_WORST_MOMENTS);
  }
  return count;
}
