/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-ledger.h"

#include "fanqi-hash-chain.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* How many wishes and phrases a side sends between two turns, and how many it takes. The gap
 * leaves room for those that cross a turn on the way, and for answers. */
#define POLITE_CHATTER 30
#define MAX_CHATTER 200

FanqiLedger *
fanqi_ledger_new(const FanqiVariant *variant, int clock, const char *host, const char *guest)
{
  FanqiLedger *self = g_new0(FanqiLedger, 1);

  self->variant = variant;
  self->clock = clock;
  self->names[FANQI_HOST] = g_strdup(host);
  self->names[FANQI_GUEST] = g_strdup(guest);
  self->flipping = -1;
  return self;
}

void
fanqi_ledger_free(FanqiLedger *self)
{
  g_free(self->names[FANQI_HOST]);
  g_free(self->names[FANQI_GUEST]);
  g_clear_object(&self->game);
  g_free(self);
}

int
fanqi_ledger_get_seat(const FanqiLedger *self, FanqiSide side)
{
  return (self->n_games % 2 == 1) == (side == FANQI_HOST) ? 0 : 1;
}

gboolean
fanqi_ledger_is_playing(const FanqiLedger *self)
{
  return self->game && !fanqi_game_is_over(self->game);
}

gboolean
fanqi_ledger_is_due(const FanqiLedger *self, FanqiSide side)
{
  FanqiSide actor = self->flipping < 0 ? side : fanqi_side_get_other(side);

  return fanqi_ledger_is_playing(self) &&
         fanqi_game_get_seat_to_act(self->game) == fanqi_ledger_get_seat(self, actor);
}

gboolean
fanqi_ledger_has_signed(const FanqiLedger *self, FanqiSide side)
{
  return fanqi_game_proof_is_signed(&self->proof, fanqi_ledger_get_seat(self, side));
}

gboolean
fanqi_ledger_can_chat(const FanqiLedger *self, FanqiSide side)
{
  return self->chatter[side] < POLITE_CHATTER;
}

int
fanqi_ledger_get_half_points(const FanqiLedger *self, FanqiSide side)
{
  int points = self->earlier_half_points[side];

  if (!self->game || !fanqi_game_is_over(self->game))
    return points;
  if (fanqi_game_get_winner(self->game) == FANQI_NO_SEAT)
    return points + 1;
  return points + (fanqi_game_get_winner(self->game) == fanqi_ledger_get_seat(self, side) ? 2 : 0);
}

/* The node of the last move that the wish is about, unless a flip has come since. */
static FanqiNode *
find_undone_node(const FanqiLedger *self, FanqiWish wish)
{
  int seat = fanqi_ledger_get_seat(self, wish == FANQI_WISH_UNDO_HOST ? FANQI_HOST : FANQI_GUEST);

  for (int i = fanqi_game_get_n_turns(self->game) - 1; i >= 0; i--) {
    const FanqiTurn *turn = fanqi_game_get_turn(self->game, i);

    if (turn->action.kind == FANQI_ACTION_FLIP)
      break;
    if (turn->seat == seat && (turn->action.kind != FANQI_ACTION_PASS || turn->timed_out))
      return fanqi_game_get_node(self->game, i + 1);
  }
  return NULL;
}

gboolean
fanqi_ledger_allows(const FanqiLedger *self, FanqiWish wish)
{
  if (!fanqi_ledger_is_playing(self) || self->flipping >= 0)
    return FALSE;
  if (wish == FANQI_WISH_PAUSE || wish == FANQI_WISH_RESUME)
    return self->paused == (wish == FANQI_WISH_RESUME);
  return wish == FANQI_WISH_RESIGN || wish == FANQI_WISH_DRAW || find_undone_node(self, wish);
}

static gboolean
refuse(GError **error, const char *message)
{
  return fanqi_net_fail(error, FANQI_NET_ERROR_MESSAGE, message);
}

static gboolean
refuse_as_untimely(GError **error)
{
  return refuse(error, _("Refused a message that came out of turn"));
}

static void
pass_moment(FanqiLedger *self)
{
  fanqi_wishes_lapse(&self->wishes, FANQI_WISH_UNDO_HOST, self->moment);
  fanqi_wishes_lapse(&self->wishes, FANQI_WISH_UNDO_GUEST, self->moment);
  self->moment++;
}

static void
start_game(FanqiLedger *self)
{
  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++)
    self->earlier_half_points[side] = fanqi_ledger_get_half_points(self, side);
  for (FanqiWish wish = 0; wish < FANQI_N_WISHES; wish++)
    fanqi_wishes_lapse(&self->wishes, wish, self->moment);
  pass_moment(self);

  g_clear_object(&self->game);
  self->game = fanqi_game_new(self->variant);
  self->n_games++;
  self->n_flips = 0;
  self->paused = FALSE;
  self->proof = (FanqiGameProof){ 0 };

  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++) {
    int seat = fanqi_ledger_get_seat(self, side);

    self->is_ready[side] = FALSE;
    self->proof.links[seat] = self->commitments[side].link;
    self->proof.keys[seat] = self->commitments[side].key;
    fanqi_game_set_friend(self->game, seat, self->names[side]);
  }
  fanqi_game_set_id(self->game, fanqi_game_proof_make_id(&self->proof));
  fanqi_game_set_date(self->game, self->commitments[FANQI_HOST].number);
  fanqi_game_set_clock(self->game, self->clock);
}

static gboolean
apply_commit(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  if (self->is_ready[sender] || (self->game && !fanqi_ledger_has_signed(self, sender)))
    return refuse_as_untimely(error);

  self->is_ready[sender] = TRUE;
  self->commitments[sender] = *message;
  if (self->is_ready[fanqi_side_get_other(sender)])
    start_game(self);
  return TRUE;
}

/* A forced pass needs no message. */
static void
end_turn(FanqiLedger *self)
{
  static const FanqiAction pass = { FANQI_ACTION_PASS };

  while (!fanqi_game_is_over(self->game) &&
         fanqi_state_check(fanqi_game_get_state(self->game), &pass) == FANQI_REFUSAL_NONE)
    fanqi_game_play(self->game, &pass, FANQI_EMPTY);
  self->chatter[FANQI_HOST] = self->chatter[FANQI_GUEST] = 0;
}

static gboolean
take_link(FanqiLedger *self, FanqiSide sender, const FanqiKey *link, GError **error)
{
  FanqiKey *latest = &self->proof.links[fanqi_ledger_get_seat(self, sender)];

  if (!fanqi_hash_chain_follows(link, latest))
    return refuse(error,
                  _("Refused an attempt to rig a flip: its link is not the next of the chain"));
  *latest = *link;
  return TRUE;
}

static gboolean
check_action(FanqiLedger *self, const FanqiMessage *message, GError **error)
{
  FanqiRefusal refusal = fanqi_state_check(fanqi_game_get_state(self->game), &message->action);

  if (refusal != FANQI_REFUSAL_NONE) {
    /* Translators: %s says which rule it breaks. */
    g_set_error(error, FANQI_NET_ERROR, FANQI_NET_ERROR_MESSAGE, _("Refused an illegal action: %s"),
                fanqi_words_refusal(self->variant, refusal));
    return FALSE;
  }
  if ((message->action.kind == FANQI_ACTION_FLIP) != (message->kind == FANQI_MESSAGE_FLIP))
    return refuse(error, _("Refused a message that cannot be read"));
  return TRUE;
}

static gboolean
apply_action(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  gboolean timed_out = message->kind == FANQI_MESSAGE_TIMEOUT;

  if (!fanqi_ledger_is_due(self, sender) || self->flipping >= 0 || self->paused ||
      (timed_out && self->clock == 0))
    return refuse_as_untimely(error);
  if (!timed_out && !check_action(self, message, error))
    return FALSE;

  if (message->kind == FANQI_MESSAGE_FLIP) {
    if (!take_link(self, sender, &message->link, error))
      return FALSE;
    self->flipping = message->action.origin;
  } else {
    if (timed_out)
      fanqi_game_time_out(self->game);
    else
      fanqi_game_play(self->game, &message->action, FANQI_EMPTY);
    end_turn(self);
  }

  /* To act is to turn down a draw. */
  self->wishes.lapsed_at[FANQI_WISH_DRAW][fanqi_side_get_other(sender)] = self->moment;
  pass_moment(self);
  return TRUE;
}

static gboolean
apply_link(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  FanqiAction flip = { FANQI_ACTION_FLIP, self->flipping, self->flipping };

  if (!fanqi_ledger_is_due(self, sender) || self->flipping < 0)
    return refuse_as_untimely(error);
  if (!take_link(self, sender, &message->link, error))
    return FALSE;

  fanqi_game_play(self->game, &flip,
                  fanqi_hash_chain_pick(fanqi_game_get_id(self->game), self->proof.links,
                                        fanqi_game_get_state(self->game)));
  self->flipping = -1;
  self->n_flips++;
  end_turn(self);
  pass_moment(self);
  return TRUE;
}

static gboolean
apply_settle(FanqiLedger *self, FanqiSide sender, FanqiWish wish, GError **error)
{
  FanqiSide other = fanqi_side_get_other(sender);

  if (!fanqi_ledger_is_due(self, sender) || !fanqi_ledger_allows(self, wish) ||
      !fanqi_wishes_is_granted(&self->wishes, wish))
    return refuse(error, _("Refused something that was not agreed"));

  if (wish == FANQI_WISH_RESIGN) {
    FanqiSide winner = fanqi_wishes_stands(&self->wishes, wish, sender) ? other : sender;

    fanqi_game_end(self->game, FANQI_ENDING_RESIGNATION, fanqi_ledger_get_seat(self, winner));
  } else if (wish == FANQI_WISH_DRAW) {
    fanqi_game_end(self->game, FANQI_ENDING_AGREEMENT, FANQI_NO_SEAT);
  } else if (wish == FANQI_WISH_PAUSE || wish == FANQI_WISH_RESUME) {
    self->paused = wish == FANQI_WISH_PAUSE;
  } else {
    fanqi_game_remove(self->game, find_undone_node(self, wish));
    self->n_take_backs++;
  }

  fanqi_wishes_lapse(&self->wishes, wish, self->moment);
  pass_moment(self);
  return TRUE;
}

static gboolean
apply_chatter(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  gint64 *made_at = self->wishes.made_at[message->wish];
  FanqiSide other = fanqi_side_get_other(sender);

  if (self->chatter[sender] >= MAX_CHATTER)
    return refuse(error, _("Refused a flood of messages"));
  if (message->number > self->moment)
    return refuse_as_untimely(error);

  self->chatter[sender]++;
  if (message->kind == FANQI_MESSAGE_WISH)
    made_at[sender] = message->number;
  else if (message->kind == FANQI_MESSAGE_DECLINE && made_at[other] == message->number)
    made_at[other] = 0;
  return TRUE;
}

static gboolean
apply_sign(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  int seat = fanqi_ledger_get_seat(self, sender);

  if (!self->game || !fanqi_game_is_over(self->game) || fanqi_ledger_has_signed(self, sender))
    return refuse_as_untimely(error);
  if (!fanqi_game_proof_check_signature(&self->proof, self->game, seat, &message->signature))
    return refuse(error, _("Refused something that was not agreed"));

  self->proof.signatures[seat] = message->signature;
  fanqi_game_proof_attach(&self->proof, self->game);
  return TRUE;
}

gboolean
fanqi_ledger_apply(FanqiLedger *self, FanqiSide sender, const FanqiMessage *message, GError **error)
{
  if (self->has_left[sender])
    return refuse_as_untimely(error);

  switch (message->kind) {
  case FANQI_MESSAGE_COMMIT:
    return apply_commit(self, sender, message, error);
  case FANQI_MESSAGE_MOVE:
  case FANQI_MESSAGE_FLIP:
  case FANQI_MESSAGE_TIMEOUT:
    return apply_action(self, sender, message, error);
  case FANQI_MESSAGE_LINK:
    return apply_link(self, sender, message, error);
  case FANQI_MESSAGE_SETTLE:
    return apply_settle(self, sender, message->wish, error);
  case FANQI_MESSAGE_SIGN:
    return apply_sign(self, sender, message, error);
  case FANQI_MESSAGE_BYE:
    self->has_left[sender] = TRUE;
    return TRUE;
  default:
    return apply_chatter(self, sender, message, error);
  }
}

void
fanqi_ledger_claim(FanqiLedger *self, FanqiSide side)
{
  int flipper = fanqi_game_get_seat_to_act(self->game);

  g_return_if_fail(fanqi_ledger_is_playing(self));

  /* A flip that was never answered is no part of the game, and nor is its link. */
  if (self->flipping >= 0)
    self->proof.links[flipper] = fanqi_hash_chain_go_back(&self->proof.links[flipper], 1);
  self->flipping = -1;
  self->has_left[fanqi_side_get_other(side)] = TRUE;
  fanqi_game_end(self->game, FANQI_ENDING_ABANDONMENT, fanqi_ledger_get_seat(self, side));
}
