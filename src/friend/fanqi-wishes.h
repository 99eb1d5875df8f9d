/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each side has asked for and not yet got.
 *
 * A moment is a count of the changes to the game. A wish names the moment at which it was made, so
 * both sides agree on whether it has lapsed, even if it crossed a move on the way. */

#pragma once

#include "fanqi-message.h"

/* All zeros to begin with. Moments start at 1. */
typedef struct {
  gint64 made_at[FANQI_N_WISHES][FANQI_N_SIDES];
  gint64 lapsed_at[FANQI_N_WISHES][FANQI_N_SIDES];
} FanqiWishes;

static inline FanqiWish
fanqi_wish_to_undo(FanqiSide side)
{
  return side == FANQI_HOST ? FANQI_WISH_UNDO_HOST : FANQI_WISH_UNDO_GUEST;
}

static inline gboolean
fanqi_wishes_stands(const FanqiWishes *self, FanqiWish wish, FanqiSide side)
{
  return self->made_at[wish][side] > self->lapsed_at[wish][side];
}

static inline gboolean
fanqi_wishes_is_granted(const FanqiWishes *self, FanqiWish wish)
{
  int needed = wish == FANQI_WISH_RESIGN || wish == FANQI_WISH_RESUME ? 1 : FANQI_N_SIDES;

  return fanqi_wishes_stands(self, wish, FANQI_HOST) +
             fanqi_wishes_stands(self, wish, FANQI_GUEST) >=
         needed;
}

/* Ends both sides' @wish, if it was made at @moment or before. */
static inline void
fanqi_wishes_lapse(FanqiWishes *self, FanqiWish wish, gint64 moment)
{
  self->lapsed_at[wish][FANQI_HOST] = self->lapsed_at[wish][FANQI_GUEST] = moment;
}
