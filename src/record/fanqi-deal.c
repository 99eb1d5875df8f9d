/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-deal.h"

static int
count_points(FanqiState *state)
{
  return fanqi_variant_get_n_points(fanqi_state_get_variant(state));
}

FanqiDeal
fanqi_deal_shuffle(FanqiState *state, GRand *random)
{
  FanqiDeal deal = { { FANQI_EMPTY } };
  FanqiPiece pool[FANQI_MAX_POINTS] = { FANQI_EMPTY };
  int left = fanqi_state_get_pool_size(state);

  for (int i = 0; i < left; i++)
    pool[i] = fanqi_state_get_pool_piece(state, i);
  for (int point = 0; point < count_points(state) && left > 0; point++) {
    if (fanqi_state_get_piece(state, point) == FANQI_FACE_DOWN) {
      int drawn = g_rand_int_range(random, 0, left);

      deal.pieces[point] = pool[drawn];
      pool[drawn] = pool[--left];
    }
  }
  return deal;
}

gboolean
fanqi_deal_fits(const FanqiDeal *self, FanqiState *state)
{
  int dealt[G_MAXUINT8 + 1] = { 0 };

  for (int point = 0; point < count_points(state); point++) {
    if (fanqi_state_get_piece(state, point) == FANQI_FACE_DOWN)
      dealt[self->pieces[point]]++;
  }
  for (int i = 0; i < fanqi_state_get_pool_size(state); i++) {
    if (dealt[fanqi_state_get_pool_piece(state, i)]-- == 0)
      return FALSE;
  }
  return TRUE;
}
