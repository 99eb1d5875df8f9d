/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks each message, this side's or the friend's, against the referee's game. */

#include "fanqi-hash-chain.h"
#include "fanqi-pending-turn.h"
#include "fanqi-session-private.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* Between two turns. An honest side stops far short of it. */
#define MAX_REMARKS 200

static FanqiGame *
get_game(FanqiSession *self)
{
  return fanqi_referee_get_game(self->referee);
}

/* The host starts the first game, and then the two take it in turns. */
int
session_get_seat(FanqiSession *self, FanqiSide side)
{
  return (self->n_games % 2 == 1) == (side == FANQI_HOST) ? 0 : 1;
}

gboolean
session_is_playing(FanqiSession *self)
{
  return self->n_games > 0 && !fanqi_game_is_over(get_game(self)) && !self->has_no_result;
}

gboolean
session_is_due(FanqiSession *self, FanqiSide side)
{
  FanqiSide actor = self->is_revealing ? fanqi_side_get_other(side) : side;

  return session_is_playing(self) &&
         fanqi_game_get_seat_to_act(get_game(self)) == session_get_seat(self, actor);
}

gboolean
session_has_signed(FanqiSession *self, FanqiSide side)
{
  return fanqi_game_proof_is_signed(&self->proof, session_get_seat(self, side));
}

gboolean
session_has_offered(FanqiSession *self, FanqiSide side, FanqiOffer offer)
{
  return fanqi_offers_is_open(fanqi_referee_get_offers(self->referee), session_get_seat(self, side),
                              offer);
}

int
fanqi_session_get_half_points(FanqiSession *self, FanqiSide side)
{
  int points = self->sides[side].earlier_half_points;
  int winner = fanqi_game_get_winner(get_game(self));

  if (!fanqi_game_is_over(get_game(self)))
    return points;
  return points + (winner == FANQI_NO_SEAT ? 1 : 2 * (winner == session_get_seat(self, side)));
}

void
session_make_forced_passes(FanqiSession *self)
{
  while (session_is_playing(self) && fanqi_node_forces_pass(fanqi_game_get_last(get_game(self))))
    fanqi_referee_play_turn(self->referee,
                            &(FanqiTurn){ .action.kind = FANQI_ACTION_PASS,
                                          .seat = fanqi_game_get_seat_to_act(get_game(self)) });
}

static gboolean
refuse(GError **error, const char *message)
{
  return fanqi_net_fail(error, FANQI_NET_ERROR_MESSAGE, message);
}

static gboolean
refuse_out_of_turn(GError **error)
{
  return refuse(error, _("Refused a message that came out of turn"));
}

static void
start_game(FanqiSession *self)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(self->journal->variant);
  FanqiPlayer *players[FANQI_N_SEATS];

  /* The friend signs before a rematch, so the last game has both signatures by now. */
  session_record(self);
  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++)
    self->sides[side].earlier_half_points = fanqi_session_get_half_points(self, side);
  self->n_games++;
  self->n_reveals = 0;
  self->proof = (FanqiGameProof){ 0 };

  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++) {
    int seat = session_get_seat(self, side);

    self->sides[side].is_ready = FALSE;
    self->proof.links[seat] = self->sides[side].commitment.link;
    self->proof.keys[seat] = self->sides[side].commitment.key;
    players[seat] = self->players[side];
    fanqi_game_set_friend(game, seat, self->journal->names[side]);
  }
  fanqi_game_set_id(game, fanqi_game_proof_make_id(&self->proof));
  fanqi_game_set_date(game, self->sides[FANQI_HOST].commitment.number);
  fanqi_game_set_time_control(game, self->journal->clock);
  fanqi_game_set_local_seat(game, session_get_seat(self, self->side));
  fanqi_referee_start_with(self->referee, game, players[0], players[1], self->dealer);
}

/* After the first game, to commit is to offer a rematch. */
static gboolean
apply_commit(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  if (self->sides[sender].is_ready || self->has_no_result ||
      (self->n_games > 0 && !session_has_signed(self, sender)))
    return refuse_out_of_turn(error);

  self->sides[sender].is_ready = TRUE;
  self->sides[sender].commitment = *message;
  if (self->sides[fanqi_side_get_other(sender)].is_ready)
    start_game(self);
  else if (self->n_games > 0)
    fanqi_referee_offer(self->referee, session_get_seat(self, sender), FANQI_OFFER_REMATCH);
  return TRUE;
}

static gboolean
check_link(FanqiSession *self, FanqiSide sender, const FanqiKey *link, GError **error)
{
  return fanqi_hash_chain_follows(link, &self->proof.links[session_get_seat(self, sender)]) ||
         refuse(error,
                _("Refused an attempt to rig a flip: its link is not the next of the chain"));
}

static gboolean
check_action(FanqiSession *self, const FanqiMessage *message, GError **error)
{
  FanqiState *state = fanqi_game_get_state(get_game(self));
  FanqiRefusal refusal = fanqi_state_check(state, &message->action);

  if (refusal != FANQI_REFUSAL_NONE) {
    /* Translators: %s says which rule it breaks. */
    g_set_error(error, FANQI_NET_ERROR, FANQI_NET_ERROR_MESSAGE, _("Refused an illegal action: %s"),
                fanqi_words_refusal(self->journal->variant, refusal));
    return FALSE;
  }
  if (fanqi_state_reveals(state, &message->action) != (message->kind == FANQI_MESSAGE_FLIP))
    return refuse(error, _("Refused a message that cannot be read"));
  return TRUE;
}

static gboolean
apply_action(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  FanqiTurn turn = { .action = message->action,
                     .timed_out = message->kind == FANQI_MESSAGE_TIMEOUT,
                     .seat = session_get_seat(self, sender),
                     .time_left = (int)message->time_left };

  if (!session_is_due(self, sender) || self->is_revealing ||
      (fanqi_referee_get_pause(self->referee) & FANQI_PAUSE_ASKED) ||
      (turn.timed_out && self->journal->clock.kind == FANQI_TIME_NONE))
    return refuse_out_of_turn(error);
  if (turn.timed_out)
    turn.action = (FanqiAction){ FANQI_ACTION_PASS };
  else if (!check_action(self, message, error))
    return FALSE;

  if (message->kind != FANQI_MESSAGE_FLIP) {
    fanqi_referee_play_turn(self->referee, &turn);
    return TRUE;
  }
  if (!check_link(self, sender, &message->link, error))
    return FALSE;
  self->is_revealing = TRUE;
  self->reveal = *message;
  return TRUE;
}

static gboolean
apply_link(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  FanqiGame *game = get_game(self);
  FanqiTurn turn = { .action = self->reveal.action,
                     .seat = fanqi_game_get_seat_to_act(game),
                     .time_left = (int)self->reveal.time_left };

  if (!session_is_due(self, sender) || !self->is_revealing)
    return refuse_out_of_turn(error);
  if (!check_link(self, sender, &message->link, error))
    return FALSE;

  self->proof.links[turn.seat] = self->reveal.link;
  self->proof.links[fanqi_seat_get_other(turn.seat)] = message->link;
  self->is_revealing = self->dealer_is_asked = FALSE;
  self->n_reveals++;
  turn.revealed =
      fanqi_hash_chain_pick(fanqi_game_get_id(game), self->proof.links, fanqi_game_get_state(game));
  fanqi_referee_play_turn(self->referee, &turn);
  return TRUE;
}

static gboolean
apply_settle(FanqiSession *self, FanqiSide sender, FanqiOffer offer, GError **error)
{
  if (!session_is_due(self, sender) || self->is_revealing ||
      !fanqi_referee_settle(self->referee, offer))
    return refuse(error, _("Refused something that was not agreed"));
  self->has_no_result = offer == FANQI_OFFER_NO_RESULT;
  return TRUE;
}

static gboolean
apply_remark(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  const FanqiOffers *offers = fanqi_referee_get_offers(self->referee);
  gint64 revision = self->first_revision + message->number;
  int seat = session_get_seat(self, sender);
  SideState *state = &self->sides[sender];

  if (state->n_remarks >= MAX_REMARKS)
    return refuse(error, _("Refused a flood of messages"));
  if (revision > offers->revision)
    return refuse_out_of_turn(error);

  state->n_remarks++;
  if (message->kind == FANQI_MESSAGE_ADJOURN || message->kind == FANQI_MESSAGE_BACK)
    state->has_adjourned = message->kind == FANQI_MESSAGE_ADJOURN;
  else if (message->kind == FANQI_MESSAGE_OFFER && self->n_games > 0)
    fanqi_referee_offer_at(self->referee, seat, message->offer, revision);
  else if (message->kind == FANQI_MESSAGE_DECLINE &&
           offers->made_at[message->offer][fanqi_seat_get_other(seat)] == revision)
    fanqi_referee_decline(self->referee, seat, message->offer);
  return TRUE;
}

static gboolean
apply_sign(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  int seat = session_get_seat(self, sender);

  if (self->n_games == 0 || session_is_playing(self) || session_has_signed(self, sender))
    return refuse_out_of_turn(error);
  if (!fanqi_game_proof_check_signature(&self->proof, get_game(self), seat, &message->signature))
    return refuse(error, _("Refused something that was not agreed"));

  self->proof.signatures[seat] = message->signature;
  fanqi_game_proof_attach(&self->proof, get_game(self));
  return TRUE;
}

/* This side ends the game alone, and expects no more of the friend. */
static gboolean
apply_claim(FanqiSession *self, FanqiSide sender, FanqiEnding ending, GError **error)
{
  if (sender != self->side || !session_is_playing(self))
    return refuse_out_of_turn(error);
  self->is_revealing = FALSE;
  self->sides[self->friend].has_left = TRUE;
  fanqi_referee_end(self->referee, ending, session_get_seat(self, sender));
  return TRUE;
}

static gboolean
dispatch(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  if (fanqi_message_is_remark(message))
    return apply_remark(self, sender, message, error);

  session_make_forced_passes(self);
  switch (message->kind) {
  case FANQI_MESSAGE_COMMIT:
    return apply_commit(self, sender, message, error);
  case FANQI_MESSAGE_LINK:
    return apply_link(self, sender, message, error);
  case FANQI_MESSAGE_SETTLE:
    return apply_settle(self, sender, message->offer, error);
  case FANQI_MESSAGE_SIGN:
    return apply_sign(self, sender, message, error);
  case FANQI_MESSAGE_ABANDONED:
    return apply_claim(self, sender, FANQI_ENDING_ABANDONMENT, error);
  case FANQI_MESSAGE_OVERTIME:
    return apply_claim(self, sender, FANQI_ENDING_TIME, error);
  case FANQI_MESSAGE_BYE:
    self->sides[sender].has_left = TRUE;
    return TRUE;
  default:
    return apply_action(self, sender, message, error);
  }
}

gboolean
session_apply(FanqiSession *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  gboolean was_applying = self->is_applying;
  gboolean is_taken;

  if (self->sides[sender].has_left)
    return refuse_out_of_turn(error);
  self->is_applying = TRUE;
  is_taken = dispatch(self, sender, message, error);
  self->is_applying = was_applying;
  return is_taken;
}
