/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fixed-dealer.h"

FanqiPiece
fanqi_fresh_dealer_draw(FanqiState *state)
{
  return fanqi_state_get_pool_piece(state, g_random_int_range(0, fanqi_state_get_pool_size(state)));
}

struct _FanqiFixedDealer {
  FanqiDealer parent_instance;

  FanqiDeal deal;
};

G_DEFINE_FINAL_TYPE(FanqiFixedDealer, fanqi_fixed_dealer, FANQI_TYPE_DEALER)

/* Redo can lead into a variation whose flips came from elsewhere, and the deal is no use there. */
static void
flip_fixed(FanqiDealer *dealer, FanqiState *state, const FanqiAction *action, GTask *task)
{
  const FanqiDeal *deal = &FANQI_FIXED_DEALER(dealer)->deal;

  g_task_return_int(task, fanqi_deal_fits(deal, state) ? deal->pieces[action->target]
                                                       : fanqi_fresh_dealer_draw(state));
}

static void
fanqi_fixed_dealer_class_init(FanqiFixedDealerClass *klass)
{
  FANQI_DEALER_CLASS(klass)->flip = flip_fixed;
}

static void
fanqi_fixed_dealer_init(FanqiFixedDealer *self)
{
}

FanqiDealer *
fanqi_fixed_dealer_new(const FanqiDeal *deal)
{
  FanqiFixedDealer *self = g_object_new(FANQI_TYPE_FIXED_DEALER, NULL);

  self->deal = *deal;
  return FANQI_DEALER(self);
}

static FanqiDeal
shuffle_unseen(FanqiNode *node)
{
  g_autoptr(GRand) random = g_rand_new();
  FanqiDeal deal = fanqi_deal_shuffle(fanqi_node_get_state(node), random);
  const FanqiTurn *turn;

  for (; (turn = fanqi_node_get_turn(node)); node = fanqi_node_get_parent(node))
    if (turn->revealed != FANQI_EMPTY)
      deal.pieces[turn->action.target] = turn->revealed;
  return deal;
}

FanqiDealer *
fanqi_fixed_dealer_new_for_game(FanqiGame *game)
{
  FanqiDeal deal;

  if (!fanqi_game_get_deal(game, &deal))
    deal = shuffle_unseen(fanqi_node_get_end(fanqi_game_get_last(game)));
  return fanqi_fixed_dealer_new(&deal);
}

const FanqiDeal *
fanqi_fixed_dealer_get_deal(FanqiFixedDealer *self)
{
  return &self->deal;
}
