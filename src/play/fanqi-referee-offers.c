/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Offers, which work the same way for a person, a computer and a friend. */

#include "fanqi-referee-private.h"

static int
get_seat_to_take_back(FanqiOffer offer)
{
  return offer == FANQI_OFFER_TAKE_BACK_FIRST ? 0 : 1;
}

const FanqiOffers *
fanqi_referee_get_offers(FanqiReferee *self)
{
  return &self->offers;
}

gboolean
fanqi_referee_allows(FanqiReferee *self, FanqiOffer offer)
{
  gboolean is_paused = (fanqi_referee_get_pause(self) & FANQI_PAUSE_ASKED) != 0;

  if (fanqi_game_is_over(self->game))
    return offer == FANQI_OFFER_REMATCH;

  switch (offer) {
  case FANQI_OFFER_PAUSE:
  case FANQI_OFFER_WIN_ON_TIME:
    return !is_paused;
  case FANQI_OFFER_RESUME:
    return is_paused;
  case FANQI_OFFER_TAKE_BACK_FIRST:
  case FANQI_OFFER_TAKE_BACK_SECOND:
    return fanqi_referee_can_undo(self) ||
           referee_find_take_back(self, get_seat_to_take_back(offer));
  default:
    return offer != FANQI_OFFER_REMATCH;
  }
}

gboolean
fanqi_referee_is_asked(FanqiReferee *self, int seat, FanqiOffer offer)
{
  return fanqi_offers_is_open(&self->offers, fanqi_seat_get_other(seat), offer) &&
         !fanqi_offers_is_agreed(&self->offers, offer) && fanqi_referee_allows(self, offer);
}

void
fanqi_referee_offer_at(FanqiReferee *self, int seat, FanqiOffer offer, gint64 revision)
{
  self->offers.made_at[offer][seat] = revision;
  if (fanqi_seats_always_accept(&self->seats, offer))
    self->offers.made_at[offer][fanqi_seat_get_other(seat)] = revision;

  if (fanqi_seats_settle_offers(&self->seats) || !fanqi_referee_settle(self, offer))
    referee_notify(self);
}

void
fanqi_referee_offer(FanqiReferee *self, int seat, FanqiOffer offer)
{
  if (fanqi_referee_allows(self, offer))
    fanqi_referee_offer_at(self, seat, offer, self->offers.revision);
}

void
fanqi_referee_decline(FanqiReferee *self, int seat, FanqiOffer offer)
{
  G_GNUC_UNUSED g_autoptr(FanqiReferee) held = g_object_ref(self);
  gboolean was_asked = fanqi_referee_is_asked(self, seat, offer);

  self->offers.made_at[offer][fanqi_seat_get_other(seat)] = 0;
  referee_notify(self);
  if (was_asked)
    g_signal_emit_by_name(self, "declined", seat, offer);
}

gboolean
fanqi_referee_settle(FanqiReferee *self, FanqiOffer offer)
{
  int seat = fanqi_game_get_seat_to_act(self->game);
  int other = fanqi_seat_get_other(seat);

  /* If both resign at once, the seat to act was first. */
  int winner = offer != FANQI_OFFER_RESIGN || fanqi_offers_is_open(&self->offers, seat, offer)
                   ? other
                   : seat;

  if (!fanqi_offers_is_agreed(&self->offers, offer) || !fanqi_referee_allows(self, offer))
    return FALSE;
  fanqi_offers_expire(&self->offers, offer);
  fanqi_offers_advance(&self->offers);

  switch (offer) {
  case FANQI_OFFER_RESIGN:
    fanqi_referee_end(self, FANQI_ENDING_RESIGNATION, winner);
    break;
  case FANQI_OFFER_WIN_ON_TIME:
    fanqi_referee_end(self, FANQI_ENDING_TIME, winner);
    break;
  case FANQI_OFFER_DRAW:
    fanqi_referee_end(self, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
    break;
  case FANQI_OFFER_PAUSE:
  case FANQI_OFFER_NO_RESULT:
    fanqi_referee_pause(self, FANQI_PAUSE_ASKED);
    break;
  case FANQI_OFFER_RESUME:
    fanqi_referee_resume(self, FANQI_PAUSE_ASKED);
    break;
  case FANQI_OFFER_REMATCH:
    fanqi_referee_rematch(self, FALSE);
    break;
  default:
    if (fanqi_referee_can_undo(self))
      fanqi_referee_undo(self);
    else
      referee_take_back(self, get_seat_to_take_back(offer));
  }
  return TRUE;
}
