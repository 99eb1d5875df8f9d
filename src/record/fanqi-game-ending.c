/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a game ended, and the deal that a finished game may show. */

#include "fanqi-game-private.h"

static const GameEnd *
get_end(FanqiGame *self)
{
  static const GameEnd none = { NULL };

  return self->end.node == fanqi_game_get_last(self) ? &self->end : &none;
}

gboolean
fanqi_ending_can_be_declared(FanqiEnding ending, int winner)
{
  return ending == FANQI_ENDING_PROVED || ending == FANQI_ENDING_UNSTATED ||
         ending == FANQI_ENDING_RULING ||
         (ending >= FANQI_ENDING_RESIGNATION &&
          (ending == FANQI_ENDING_AGREEMENT) == (winner == FANQI_NO_SEAT));
}

void
fanqi_game_end(FanqiGame *self, FanqiEnding ending, int winner)
{
  g_return_if_fail(!fanqi_game_is_over(self));
  g_return_if_fail(fanqi_ending_can_be_declared(ending, winner));

  self->end = (GameEnd){ fanqi_game_get_last(self), ending, winner };
  fanqi_game_emit_changed(self);
}

FanqiEnding
fanqi_game_get_ending(FanqiGame *self)
{
  FanqiEnding declared = get_end(self)->declared;

  return declared ? declared : (FanqiEnding)fanqi_state_get_cause(fanqi_game_get_state(self));
}

gboolean
fanqi_game_is_over(FanqiGame *self)
{
  return fanqi_game_get_ending(self) != FANQI_ENDING_NONE;
}

int
fanqi_game_get_winner(FanqiGame *self)
{
  FanqiResult result = fanqi_state_get_result(fanqi_game_get_state(self));

  if (get_end(self)->declared)
    return self->end.winner;
  if (result == FANQI_RESULT_PLAYING || result == FANQI_RESULT_DRAW)
    return FANQI_NO_SEAT;
  return fanqi_game_get_seat_of_color(self, result == FANQI_RESULT_RED ? FANQI_COLOR_RED
                                                                       : FANQI_COLOR_BLACK);
}

/* The pieces that the main line turned up and, where it turned up none, those of @hidden. */
static FanqiDeal
complete_deal(FanqiGame *self, const FanqiDeal *hidden)
{
  FanqiDeal deal = { { FANQI_EMPTY } };

  for (int point = 0; point < fanqi_variant_get_n_points(fanqi_game_get_variant(self)); point++) {
    if (fanqi_state_get_piece(fanqi_game_get_state(self), point) == FANQI_FACE_DOWN)
      deal.pieces[point] = hidden->pieces[point];
  }
  for (int i = 0; i < fanqi_game_get_n_turns(self); i++) {
    const FanqiTurn *turn = fanqi_game_get_turn(self, i);

    if (turn->revealed != FANQI_EMPTY)
      deal.pieces[turn->action.target] = turn->revealed;
  }
  return deal;
}

gboolean
fanqi_game_set_deal(FanqiGame *self, const FanqiDeal *deal)
{
  if (!fanqi_game_is_over(self) || !fanqi_deal_fits(deal, fanqi_game_get_state(self)))
    return FALSE;
  if (!get_end(self)->node)
    self->end = (GameEnd){ fanqi_game_get_last(self) };
  self->end.has_deal = TRUE;
  self->end.deal = *deal;
  return TRUE;
}

gboolean
fanqi_game_get_deal(FanqiGame *self, FanqiDeal *deal)
{
  const GameEnd *end = get_end(self);

  if (!fanqi_game_is_over(self) ||
      (!end->has_deal && fanqi_state_get_pool_size(fanqi_game_get_state(self)) > 0))
    return FALSE;
  *deal = complete_deal(self, &end->deal);
  return TRUE;
}

gboolean
fanqi_game_leads_to(FanqiGame *self, FanqiGame *other)
{
  int n_turns = fanqi_game_get_n_turns(self);

  if (n_turns > fanqi_game_get_n_turns(other))
    return FALSE;
  for (int i = 0; i <= n_turns; i++) {
    if (!fanqi_state_equal(fanqi_game_get_state_at(self, i), fanqi_game_get_state_at(other, i)))
      return FALSE;
  }
  return !fanqi_game_is_over(self) ||
         (n_turns == fanqi_game_get_n_turns(other) &&
          fanqi_game_get_ending(self) == fanqi_game_get_ending(other) &&
          fanqi_game_get_winner(self) == fanqi_game_get_winner(other));
}
