/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player can ask for, and what can be done about a friend who holds the game up. */

#include "fanqi-session-private.h"

/* Between two turns. The friend takes many more, for those that cross a turn on the way. */
#define POLITE_REMARKS 30

/* How many graces a friend who is due may let pass, on top of the clock and across any breaks. */
#define STALL_GRACES 5

/* The most time that a kill can give back. */
#define CLOCK_SAVE_INTERVAL (5 * G_TIME_SPAN_SECOND)

static gint64
count_seconds_since(gint64 time)
{
  return (g_get_monotonic_time() - time) / G_TIME_SPAN_SECOND;
}

void
session_save_clock(FanqiSession *self)
{
  gint64 time_left = fanqi_clock_get_time_left(fanqi_referee_get_clock(self->referee));

  if (!self->channel || time_left < 0)
    return;
  self->journal->time_left = MAX(time_left, 1);
  self->journal->time_left_revision = self->revision - self->first_revision;

  /* The channel reports a disk that fails. */
  fanqi_journal_save(self->journal, NULL);
}

void
session_restore_clock(FanqiSession *self)
{
  if (self->journal->time_left_revision ==
      fanqi_referee_get_offers(self->referee)->revision - self->first_revision)
    fanqi_referee_set_time_left(self->referee, self->journal->time_left);
}

void
session_watch_time(FanqiSession *self)
{
  gint64 revision = fanqi_referee_get_offers(self->referee)->revision;
  gint64 time_left = fanqi_clock_get_time_left(fanqi_referee_get_clock(self->referee));
  gint64 now = g_get_monotonic_time();

  if (revision != self->revision) {
    self->revision = revision;
    self->revision_began = self->connected_since = now;
    self->time_allowed = self->time_saved = time_left;
  } else if (self->time_saved - time_left >= CLOCK_SAVE_INTERVAL) {
    self->time_saved = time_left;
    session_save_clock(self);
  }
  if (fanqi_session_is_connected(self))
    self->last_contact = now;
  else
    self->connected_since = now;
}

gboolean
session_is_overdue(FanqiSession *self, int seconds)
{
  return self->time_allowed >= 0 && !self->is_revealing && fanqi_session_is_connected(self) &&
         fanqi_game_get_n_turns(fanqi_session_get_game(self)) > 0 &&
         g_get_monotonic_time() - self->connected_since >=
             self->time_allowed + seconds * G_TIME_SPAN_SECOND;
}

int
fanqi_session_get_grace_left(FanqiSession *self)
{
  gboolean has_stalled = count_seconds_since(self->revision_began + MAX(self->time_allowed, 0)) >=
                         (gint64)STALL_GRACES * self->grace;

  if (!session_is_playing(self) || fanqi_session_has_ended(self))
    return -1;
  if (self->sides[self->friend].has_left)
    return 0;
  if (!fanqi_session_is_connected(self))
    return has_stalled ? 0 : (int)MAX(self->grace - count_seconds_since(self->last_contact), 0);
  return session_is_due(self, self->friend) &&
                 (has_stalled || session_is_overdue(self, self->grace))
             ? 0
             : -1;
}

gboolean
fanqi_session_has_ended(FanqiSession *self)
{
  return self->n_games > 0 && (!session_is_playing(self) ||
                               session_has_offered(self, self->side, FANQI_OFFER_NO_RESULT));
}

gboolean
fanqi_session_can_say(FanqiSession *self)
{
  return fanqi_session_is_connected(self) && self->sides[self->side].n_remarks < POLITE_REMARKS;
}

static gboolean
is_possible(FanqiSession *self, FanqiOffer offer)
{
  return !self->is_closed && self->n_games > 0 && fanqi_referee_allows(self->referee, offer) &&
         (offer == FANQI_OFFER_REMATCH || !fanqi_session_has_ended(self));
}

gboolean
fanqi_session_is_asked(FanqiSession *self, FanqiOffer offer)
{
  return is_possible(self, offer) && !self->is_revealing &&
         fanqi_referee_is_asked(self->referee, session_get_seat(self, self->side), offer);
}

gboolean
fanqi_session_can_offer(FanqiSession *self, FanqiOffer offer)
{
  if (!is_possible(self, offer) || session_has_offered(self, self->side, offer))
    return FALSE;

  switch (offer) {
  case FANQI_OFFER_RESIGN:
  case FANQI_OFFER_REMATCH:
    return TRUE;
  case FANQI_OFFER_RESUME:
    return fanqi_session_is_connected(self);
  case FANQI_OFFER_NO_RESULT:
    return fanqi_session_get_grace_left(self) == 0;
  case FANQI_OFFER_WIN_ON_TIME:
    return session_is_due(self, self->friend) && session_is_overdue(self, self->grace) &&
           fanqi_session_can_say(self);
  default:
    return fanqi_session_is_asked(self, offer) ||
           (fanqi_session_can_say(self) && !self->is_revealing);
  }
}

static void
send_and_update(FanqiSession *self, FanqiMessage message)
{
  session_send(self, message);
  session_update(self);
}

void
fanqi_session_offer(FanqiSession *self, FanqiOffer offer)
{
  if (!fanqi_session_can_offer(self, offer))
    return;
  send_and_update(self, (FanqiMessage){ offer == FANQI_OFFER_REMATCH ? FANQI_MESSAGE_COMMIT
                                                                     : FANQI_MESSAGE_OFFER,
                                        .offer = offer });
}

void
fanqi_session_decline(FanqiSession *self, FanqiOffer offer)
{
  if (!fanqi_session_is_asked(self, offer))
    return;
  if (offer == FANQI_OFFER_REMATCH)
    fanqi_session_leave(self);
  else
    send_and_update(self, (FanqiMessage){ FANQI_MESSAGE_DECLINE, .offer = offer });
}

void
fanqi_session_say(FanqiSession *self, FanqiPhrase phrase)
{
  if (fanqi_session_can_say(self))
    send_and_update(self, (FanqiMessage){ FANQI_MESSAGE_SAY, .phrase = phrase });
}

void
fanqi_session_adjourn(FanqiSession *self)
{
  if (session_is_playing(self) && fanqi_session_can_say(self))
    send_and_update(self, (FanqiMessage){ FANQI_MESSAGE_ADJOURN });
}

gboolean
fanqi_session_friend_has_adjourned(FanqiSession *self)
{
  return self->sides[self->friend].has_adjourned;
}

void
fanqi_session_set_grace(FanqiSession *self, int seconds)
{
  self->grace = seconds;
}
