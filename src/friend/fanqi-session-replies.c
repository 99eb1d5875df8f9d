/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes this side's messages, among them all that need its secret. */

#include "fanqi-cipher.h"
#include "fanqi-hash-chain.h"
#include "fanqi-session-private.h"

static FanqiKey
get_link(FanqiSession *self, int game, int number)
{
  FanqiKey seed = fanqi_secret_derive(&self->journal->secret, FANQI_USE_CHAIN, game);

  return fanqi_hash_chain_get_link(&seed, number);
}

static FanqiKey
get_signing_seed(FanqiSession *self)
{
  return fanqi_secret_derive(&self->journal->secret, FANQI_USE_SIGNATURE, 0);
}

static void
fill_in(FanqiSession *self, FanqiMessage *message)
{
  const FanqiOffers *offers = fanqi_referee_get_offers(self->referee);
  gint64 time_left = fanqi_clock_get_time_left(fanqi_referee_get_clock(self->referee));
  FanqiKey seed = get_signing_seed(self);

  if (self->journal->clock.kind == FANQI_TIME_PER_GAME)
    message->time_left = MAX(time_left / G_TIME_SPAN_MILLISECOND, 1);

  if (message->kind == FANQI_MESSAGE_COMMIT) {
    message->link = get_link(self, self->n_games + 1, 0);
    message->key = fanqi_game_proof_get_key(&seed);
    message->number = g_get_real_time() / G_USEC_PER_SEC;
  } else if (message->kind == FANQI_MESSAGE_FLIP || message->kind == FANQI_MESSAGE_LINK) {
    message->link = get_link(self, self->n_games, self->n_reveals + 1);
  } else if (message->kind == FANQI_MESSAGE_OFFER) {
    message->number = offers->revision - self->first_revision;
  } else if (message->kind == FANQI_MESSAGE_DECLINE) {
    message->number = offers->made_at[message->offer][session_get_seat(self, self->friend)] -
                      self->first_revision;
  } else if (message->kind == FANQI_MESSAGE_SIGN) {
    message->signature = fanqi_game_proof_sign(fanqi_session_get_game(self), &seed);
  }
}

static void
add_to_journal(FanqiSession *self, const FanqiMessage *message)
{
  g_autofree char *text =
      fanqi_message_to_string(self->journal->variant, session_get_seat(self, FANQI_HOST), message);

  fanqi_journal_add(self->journal, self->side, text);
  if (self->channel)
    fanqi_channel_update(self->channel);
}

gboolean
session_send(FanqiSession *self, FanqiMessage message)
{
  fill_in(self, &message);
  if (!self->journal->is_seated || !session_apply(self, self->side, &message, NULL))
    return FALSE;
  add_to_journal(self, &message);
  return TRUE;
}

void
session_send_turn(FanqiSession *self, const FanqiTurn *turn)
{
  FanqiMessage message = { turn->timed_out ? FANQI_MESSAGE_TIMEOUT : FANQI_MESSAGE_MOVE,
                           turn->action };

  fill_in(self, &message);
  add_to_journal(self, &message);
}

static gboolean
send_about(FanqiSession *self, FanqiMessageKind kind, FanqiOffer offer)
{
  return session_send(self, (FanqiMessage){ kind, .offer = offer });
}

static gboolean
settle_one_offer(FanqiSession *self)
{
  for (FanqiOffer offer = 0; offer < FANQI_N_OFFERS; offer++) {
    if (!fanqi_offers_is_agreed(fanqi_referee_get_offers(self->referee), offer))
      continue;

    /* A pass may end the game, or make the other side due. */
    session_make_forced_passes(self);
    if (!session_is_playing(self) || send_about(self, FANQI_MESSAGE_SETTLE, offer))
      return TRUE;
  }
  return FALSE;
}

static gboolean
send_one_reply(FanqiSession *self)
{
  if (self->n_games == 0)
    return !self->sides[self->side].is_ready &&
           session_send(self, (FanqiMessage){ FANQI_MESSAGE_COMMIT });
  if (!session_is_playing(self))
    return !session_has_signed(self, self->side) &&
           session_send(self, (FanqiMessage){ FANQI_MESSAGE_SIGN });

  if (self->is_revealing && session_is_due(self, self->side))
    return session_send(self, (FanqiMessage){ FANQI_MESSAGE_LINK });
  if (settle_one_offer(self))
    return TRUE;
  if (self->is_leaving && !session_has_offered(self, self->side, FANQI_OFFER_NO_RESULT))
    return send_about(self, FANQI_MESSAGE_OFFER, FANQI_OFFER_NO_RESULT);

  /* The friend's claim on time is true only if this side's own watch agrees. */
  if (fanqi_referee_is_asked(self->referee, session_get_seat(self, self->side),
                             FANQI_OFFER_WIN_ON_TIME))
    return send_about(self,
                      session_is_due(self, self->side) && session_is_overdue(self, 0)
                          ? FANQI_MESSAGE_OFFER
                          : FANQI_MESSAGE_DECLINE,
                      FANQI_OFFER_WIN_ON_TIME);
  return FALSE;
}

void
session_send_replies(FanqiSession *self)
{
  self->is_applying = TRUE;
  while (send_one_reply(self))
    continue;
  self->is_applying = FALSE;
}

void
session_record(FanqiSession *self)
{
  gint64 revision = fanqi_referee_get_offers(self->referee)->revision;
  gboolean has_both = session_has_signed(self, self->friend);
  FanqiGameProof proof = self->proof;
  FanqiKey seed = get_signing_seed(self);
  FanqiGame *record;

  if (!fanqi_session_has_ended(self) ||
      (revision == self->recorded_revision && has_both == self->recorded_both_signatures))
    return;
  self->recorded_revision = revision;
  self->recorded_both_signatures = has_both;

  /* This side has not signed yet if it ended the game with no result while the friend was due. */
  record = fanqi_game_copy(fanqi_session_get_game(self));
  proof.signatures[session_get_seat(self, self->side)] = fanqi_game_proof_sign(record, &seed);
  fanqi_game_proof_attach(&proof, record);
  g_queue_push_tail(&self->records, record);
}
