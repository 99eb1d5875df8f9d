/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-scribe.h"

#include "fanqi-cipher.h"
#include "fanqi-hash-chain.h"

#include <glib/gi18n.h>

static gboolean
open_ledger(FanqiScribe *self)
{
  const FanqiJournal *journal = self->journal;

  if (!self->ledger && journal->is_seated)
    self->ledger = fanqi_ledger_new(journal->variant, journal->clock, journal->names[FANQI_HOST],
                                    journal->names[FANQI_GUEST]);
  return self->ledger != NULL;
}

void
fanqi_scribe_close_record(FanqiScribe *self)
{
  const FanqiLedger *ledger = self->ledger;
  FanqiGame *record;

  if (!ledger || self->n_recorded == ledger->n_games ||
      !fanqi_ledger_has_signed(ledger, self->journal->side))
    return;
  self->n_recorded = ledger->n_games;
  record = fanqi_game_copy(ledger->game);
  fanqi_game_set_local_seat(record, fanqi_ledger_get_seat(ledger, self->journal->side));
  g_queue_push_tail(&self->records, record);
}

static gboolean
apply(FanqiScribe *self, FanqiSide sender, const char *text, FanqiMessage *message, GError **error)
{
  if (!fanqi_message_parse(self->journal->variant, text, message, error) ||
      !fanqi_ledger_apply(self->ledger, sender, message, error))
    return FALSE;
  if (fanqi_ledger_has_signed(self->ledger, fanqi_side_get_other(self->journal->side)))
    fanqi_scribe_close_record(self);
  return TRUE;
}

static gboolean
replay(FanqiScribe *self, const FanqiEntry *entry)
{
  FanqiMessage message;

  if (!self->ledger)
    return FALSE;
  if (!g_str_equal(entry->text, FANQI_JOURNAL_CLAIM))
    return apply(self, entry->sender, entry->text, &message, NULL);
  if (!fanqi_ledger_is_playing(self->ledger))
    return FALSE;
  fanqi_ledger_claim(self->ledger, entry->sender);
  return TRUE;
}

gboolean
fanqi_scribe_init(FanqiScribe *self, FanqiJournal *journal, GError **error)
{
  *self = (FanqiScribe){ .journal = journal };
  open_ledger(self);

  for (guint i = 0; i < journal->entries->len; i++)
    if (!replay(self, &g_array_index(journal->entries, FanqiEntry, i)))
      return fanqi_net_fail(
          error, FANQI_NET_ERROR_JOURNAL,
          _("The saved game with a friend is damaged, or is from a newer version"));
  return TRUE;
}

void
fanqi_scribe_clear(FanqiScribe *self)
{
  g_clear_pointer(&self->journal, fanqi_journal_free);
  g_clear_pointer(&self->ledger, fanqi_ledger_free);
  g_queue_clear_full(&self->records, g_object_unref);
}

static gboolean
enter(FanqiScribe *self, FanqiSide sender, const char *text, FanqiMessage *message, GError **error)
{
  if (!apply(self, sender, text, message, error))
    return FALSE;
  fanqi_journal_add(self->journal, sender, text);
  return TRUE;
}

gboolean
fanqi_scribe_hear(FanqiScribe *self, const char *text, FanqiMessage *message, GError **error)
{
  open_ledger(self);
  return enter(self, fanqi_side_get_other(self->journal->side), text, message, error);
}

static FanqiKey
get_link(FanqiScribe *self, int game, int number)
{
  FanqiKey seed = fanqi_secret_derive(&self->journal->secret, FANQI_USE_CHAIN, game);

  return fanqi_hash_chain_get_link(&seed, number);
}

static void
fill_in(FanqiScribe *self, FanqiMessage *message)
{
  const FanqiLedger *ledger = self->ledger;
  FanqiKey signing_seed = fanqi_secret_derive(&self->journal->secret, FANQI_USE_SIGNATURE, 0);

  if (message->kind == FANQI_MESSAGE_COMMIT) {
    message->link = get_link(self, ledger->n_games + 1, 0);
    message->key = fanqi_game_proof_get_key(&signing_seed);
    message->number = g_get_real_time() / G_USEC_PER_SEC;
  } else if (message->kind == FANQI_MESSAGE_FLIP || message->kind == FANQI_MESSAGE_LINK) {
    message->link = get_link(self, ledger->n_games, ledger->n_flips + 1);
  } else if (message->kind == FANQI_MESSAGE_WISH) {
    message->number = ledger->moment;
  } else if (message->kind == FANQI_MESSAGE_DECLINE) {
    message->number =
        ledger->wishes.made_at[message->wish][fanqi_side_get_other(self->journal->side)];
  } else if (message->kind == FANQI_MESSAGE_SIGN) {
    message->signature = fanqi_game_proof_sign(ledger->game, &signing_seed);
  }
}

gboolean
fanqi_scribe_say(FanqiScribe *self, FanqiMessage message)
{
  g_autofree char *text = NULL;

  if (!open_ledger(self))
    return FALSE;
  fill_in(self, &message);
  text = fanqi_message_to_string(self->journal->variant, &message);
  return enter(self, self->journal->side, text, &message, NULL);
}

static gboolean
do_one_duty(FanqiScribe *self)
{
  const FanqiLedger *ledger = self->ledger;
  FanqiSide side = self->journal->side;

  if (!ledger->game)
    return !ledger->is_ready[side] &&
           fanqi_scribe_say(self, (FanqiMessage){ FANQI_MESSAGE_COMMIT });
  if (!fanqi_ledger_is_playing(ledger))
    return !fanqi_ledger_has_signed(ledger, side) &&
           fanqi_scribe_say(self, (FanqiMessage){ FANQI_MESSAGE_SIGN });
  if (!fanqi_ledger_is_due(ledger, side))
    return FALSE;
  if (ledger->flipping >= 0)
    return fanqi_scribe_say(self, (FanqiMessage){ FANQI_MESSAGE_LINK });

  for (FanqiWish wish = 0; wish < FANQI_N_WISHES; wish++)
    if (fanqi_wishes_is_granted(&ledger->wishes, wish) && fanqi_ledger_allows(ledger, wish))
      return fanqi_scribe_say(self, (FanqiMessage){ FANQI_MESSAGE_SETTLE, .wish = wish });
  return FALSE;
}

gboolean
fanqi_scribe_do_duties(FanqiScribe *self)
{
  gboolean any = FALSE;

  while (open_ledger(self) && do_one_duty(self))
    any = TRUE;
  return any;
}

void
fanqi_scribe_claim(FanqiScribe *self)
{
  fanqi_ledger_claim(self->ledger, self->journal->side);
  fanqi_journal_add(self->journal, self->journal->side, FANQI_JOURNAL_CLAIM);
  fanqi_scribe_do_duties(self);
  fanqi_scribe_close_record(self);

  /* If this fails the game merely comes back unfinished, and can be claimed again. */
  fanqi_journal_save(self->journal, NULL);
}

gboolean
fanqi_scribe_has_ended(FanqiScribe *self)
{
  const FanqiLedger *ledger = self->ledger;
  FanqiSide side = self->journal->side;

  return ledger && (ledger->has_left[side] || (ledger->has_left[fanqi_side_get_other(side)] &&
                                               fanqi_ledger_has_signed(ledger, side)));
}
