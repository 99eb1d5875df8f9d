/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each seat has offered or asked for, and not yet got.
 *
 * The revision counts the changes to the game: a start, an action, a piece that turns up, or an
 * offer that takes effect. An offer names the revision at which it was made, so that two computers
 * agree on whether it has expired, even if it crossed a move on the way. */

#pragma once

#include "fanqi-game.h"

typedef enum {
  /* One seat is enough for these. */
  FANQI_OFFER_RESIGN,
  FANQI_OFFER_RESUME,
  FANQI_OFFER_NO_RESULT, /* The game stays unfinished. */

  /* These need both. */
  FANQI_OFFER_WIN_ON_TIME, /* The seat to act is over its time, and has not said so. */
  FANQI_OFFER_DRAW,
  FANQI_OFFER_PAUSE,
  FANQI_OFFER_TAKE_BACK_FIRST, /* The last turn of seat 0. */
  FANQI_OFFER_TAKE_BACK_SECOND,
  FANQI_OFFER_REMATCH,
  FANQI_N_OFFERS,
} FanqiOffer;

/* What needs nobody's consent when both players are at this computer, as a mask of offers. */
#define FANQI_OFFERS_LOCAL                                                                         \
  (1 << FANQI_OFFER_PAUSE | 1 << FANQI_OFFER_TAKE_BACK_FIRST | 1 << FANQI_OFFER_TAKE_BACK_SECOND | \
   1 << FANQI_OFFER_REMATCH)

typedef struct {
  gint64 revision;
  gint64 made_at[FANQI_N_OFFERS][FANQI_N_SEATS];
  gint64 expired_at[FANQI_N_OFFERS][FANQI_N_SEATS];
} FanqiOffers;

static inline FanqiOffer
fanqi_offer_take_back(int seat)
{
  return seat == 0 ? FANQI_OFFER_TAKE_BACK_FIRST : FANQI_OFFER_TAKE_BACK_SECOND;
}

static inline gboolean
fanqi_offers_is_open(const FanqiOffers *self, int seat, FanqiOffer offer)
{
  return self->made_at[offer][seat] > self->expired_at[offer][seat];
}

static inline gboolean
fanqi_offers_is_agreed(const FanqiOffers *self, FanqiOffer offer)
{
  return fanqi_offers_is_open(self, 0, offer) + fanqi_offers_is_open(self, 1, offer) >=
         (offer <= FANQI_OFFER_NO_RESULT ? 1 : FANQI_N_SEATS);
}

/* Ends @offer for both seats, even where it is still on its way. */
static inline void
fanqi_offers_expire(FanqiOffers *self, FanqiOffer offer)
{
  self->expired_at[offer][0] = self->expired_at[offer][1] = self->revision;
}

/* Goes on to the next revision, which ends the offers that were about the present position. */
static inline void
fanqi_offers_advance(FanqiOffers *self)
{
  fanqi_offers_expire(self, FANQI_OFFER_WIN_ON_TIME);
  fanqi_offers_expire(self, FANQI_OFFER_TAKE_BACK_FIRST);
  fanqi_offers_expire(self, FANQI_OFFER_TAKE_BACK_SECOND);
  self->revision++;
}
