/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-session.h"

#include "fanqi-channel.h"
#include "fanqi-scribe.h"

struct _FanqiSession {
  GObject parent_instance;

  FanqiScribe scribe;
  FanqiChannel *channel; /* NULL once closed. */
  const char *failure;

  int grace;
  gint64 last_contact;
  gint64 last_moment; /* The ledger's, and when it came. */
  gint64 last_moment_time;

  /* What the next signals will tell. */
  guint tell_source;
  GQueue phrases;
  GQueue causes;
  GHashTable *told_causes;
};

G_DEFINE_FINAL_TYPE(FanqiSession, fanqi_session, G_TYPE_OBJECT)

static FanqiSide
get_own_side(FanqiSession *self)
{
  return self->scribe.journal->side;
}

static FanqiSide
get_friend(FanqiSession *self)
{
  return fanqi_side_get_other(get_own_side(self));
}

static int
count_seconds_since(gint64 time)
{
  return (int)((g_get_monotonic_time() - time) / G_TIME_SPAN_SECOND);
}

static void
close_channel(FanqiSession *self)
{
  g_clear_pointer(&self->channel, fanqi_channel_free);
  fanqi_scribe_close_record(&self->scribe);
}

/* After a game, the transports stay open for the signatures, and for a while for a rematch. */
static void
close_if_done(FanqiSession *self)
{
  const FanqiLedger *ledger = self->scribe.ledger;

  self->failure = fanqi_channel_get_failure(self->channel);
  if (self->failure ||
      (ledger && ledger->has_left[get_friend(self)] && !fanqi_ledger_is_playing(ledger)))
    close_channel(self);
  else if (ledger && ledger->game && !fanqi_ledger_is_playing(ledger) &&
           count_seconds_since(self->last_moment_time) >= FANQI_GRACE_SECONDS)
    fanqi_session_leave(self);
}

static gboolean
tell(gpointer data)
{
  g_autoptr(FanqiSession) self = g_object_ref(data);

  self->tell_source = 0;
  if (self->channel)
    close_if_done(self);

  while (!g_queue_is_empty(&self->scribe.records)) {
    g_autoptr(FanqiGame) record = g_queue_pop_head(&self->scribe.records);

    g_signal_emit_by_name(self, "recorded", record);
  }
  while (!g_queue_is_empty(&self->phrases))
    g_signal_emit_by_name(self, "said", g_queue_pop_head(&self->phrases));
  while (!g_queue_is_empty(&self->causes))
    g_signal_emit_by_name(self, "refused", g_queue_pop_head(&self->causes));
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_REMOVE;
}

static void
on_changed(gpointer data)
{
  FanqiSession *self = data;
  gint64 now = g_get_monotonic_time();

  if (self->channel && fanqi_scribe_do_duties(&self->scribe))
    fanqi_channel_update(self->channel);

  if (self->scribe.ledger && self->scribe.ledger->moment != self->last_moment) {
    self->last_moment = self->scribe.ledger->moment;
    self->last_moment_time = now;
  }
  /* A break restarts the friend's turn, as the clock stands during it. */
  if (fanqi_session_is_connected(self))
    self->last_contact = now;
  else if (self->scribe.ledger && fanqi_ledger_is_playing(self->scribe.ledger))
    self->last_moment_time = now;

  if (!self->tell_source)
    self->tell_source = g_idle_add_full(G_PRIORITY_DEFAULT, tell, self, NULL);
}

static void
on_refused(const char *cause, gpointer data)
{
  FanqiSession *self = data;
  char *kept;

  if (g_hash_table_contains(self->told_causes, cause))
    return;
  kept = g_strdup(cause);
  g_hash_table_add(self->told_causes, kept);
  g_queue_push_tail(&self->causes, kept);
  on_changed(self);
}

static gboolean
on_heard(const char *text, gpointer data)
{
  FanqiSession *self = data;
  g_autoptr(GError) error = NULL;
  FanqiMessage message;

  if (!fanqi_scribe_hear(&self->scribe, text, &message, &error)) {
    on_refused(error->message, self);
    return FALSE;
  }
  if (message.kind == FANQI_MESSAGE_SAY)
    g_queue_push_tail(&self->phrases, (char *)fanqi_phrase_get_text(message.phrase));
  on_changed(self);
  return TRUE;
}

static gboolean
say(FanqiSession *self, FanqiMessage message)
{
  if (!self->channel || !fanqi_scribe_say(&self->scribe, message))
    return FALSE;
  fanqi_channel_update(self->channel);
  on_changed(self);
  return TRUE;
}

static void
fanqi_session_finalize(GObject *object)
{
  FanqiSession *self = FANQI_SESSION(object);

  g_clear_pointer(&self->channel, fanqi_channel_free);
  g_clear_handle_id(&self->tell_source, g_source_remove);
  fanqi_scribe_clear(&self->scribe);
  g_queue_clear(&self->phrases);
  g_queue_clear(&self->causes);
  g_hash_table_unref(self->told_causes);

  G_OBJECT_CLASS(fanqi_session_parent_class)->finalize(object);
}

static void
fanqi_session_class_init(FanqiSessionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_session_finalize;

  g_signal_new("changed", FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("recorded", FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, FANQI_TYPE_GAME);
  g_signal_new("said", FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("refused", FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
}

static void
fanqi_session_init(FanqiSession *self)
{
  self->grace = FANQI_GRACE_SECONDS;
  self->last_contact = self->last_moment_time = g_get_monotonic_time();
  self->told_causes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

FanqiSession *
fanqi_session_resume(FanqiJournal *journal, GUri *relay, GError **error)
{
  static const FanqiChannelEvents events = { on_heard, on_refused, on_changed };
  g_autoptr(FanqiSession) self = g_object_new(FANQI_TYPE_SESSION, NULL);

  if (!fanqi_scribe_init(&self->scribe, journal, error))
    return NULL;

  if (!fanqi_scribe_has_ended(&self->scribe)) {
    self->channel = fanqi_channel_new(journal, relay, &events, self, error);
    if (!self->channel)
      return NULL;
  } else {
    fanqi_scribe_close_record(&self->scribe);
  }
  on_changed(self);
  return g_steal_pointer(&self);
}

FanqiSession *
fanqi_session_host(const char *path, const FanqiTerms *terms, GError **error)
{
  FanqiJournal *journal = fanqi_journal_new(path, FANQI_HOST, fanqi_invitation_new(), terms->name);

  journal->variant = terms->variant;
  journal->clock = terms->clock;
  g_free(journal->listen);
  journal->listen = g_strdup(terms->listen);
  if (terms->relay)
    fanqi_invitation_set_relay(journal->invitation, terms->relay);
  return fanqi_session_resume(journal, terms->relay, error);
}

FanqiSession *
fanqi_session_join(const char *path, FanqiInvitation *invitation, const char *name, GUri *relay,
                   GError **error)
{
  return fanqi_session_resume(fanqi_journal_new(path, FANQI_GUEST, invitation, name), relay, error);
}

const FanqiJournal *
fanqi_session_get_journal(FanqiSession *self)
{
  return self->scribe.journal;
}

const FanqiLedger *
fanqi_session_get_ledger(FanqiSession *self)
{
  return self->scribe.ledger;
}

FanqiGame *
fanqi_session_get_game(FanqiSession *self)
{
  return self->scribe.ledger ? self->scribe.ledger->game : NULL;
}

gboolean
fanqi_session_has_offer(FanqiSession *self)
{
  return self->channel && fanqi_channel_has_offer(self->channel);
}

void
fanqi_session_accept(FanqiSession *self)
{
  if (!fanqi_session_has_offer(self))
    return;
  fanqi_channel_accept(self->channel);
  on_changed(self);
}

gboolean
fanqi_session_is_connected(FanqiSession *self)
{
  return self->channel && fanqi_channel_is_connected(self->channel);
}

gboolean
fanqi_session_is_closed(FanqiSession *self)
{
  return self->channel == NULL;
}

char *
fanqi_session_advise(FanqiSession *self)
{
  return self->channel ? fanqi_channel_advise(self->channel) : g_strdup(self->failure);
}

gboolean
fanqi_session_act(FanqiSession *self, const FanqiAction *action)
{
  if (!action)
    return say(self, (FanqiMessage){ FANQI_MESSAGE_TIMEOUT });
  return say(self, (FanqiMessage){ action->kind == FANQI_ACTION_FLIP ? FANQI_MESSAGE_FLIP
                                                                     : FANQI_MESSAGE_MOVE,
                                   *action });
}

gboolean
fanqi_session_is_asked(FanqiSession *self, FanqiWish wish)
{
  const FanqiLedger *ledger = self->scribe.ledger;

  return self->channel && ledger && fanqi_ledger_allows(ledger, wish) &&
         fanqi_wishes_stands(&ledger->wishes, wish, get_friend(self)) &&
         !fanqi_wishes_is_granted(&ledger->wishes, wish);
}

gboolean
fanqi_session_can_wish(FanqiSession *self, FanqiWish wish)
{
  const FanqiLedger *ledger = self->scribe.ledger;

  if (!self->channel || !ledger || !fanqi_ledger_allows(ledger, wish) ||
      fanqi_wishes_stands(&ledger->wishes, wish, get_own_side(self)))
    return FALSE;
  return wish == FANQI_WISH_RESIGN || wish == FANQI_WISH_RESUME ||
         fanqi_session_is_asked(self, wish) || fanqi_ledger_can_chat(ledger, get_own_side(self));
}

void
fanqi_session_wish(FanqiSession *self, FanqiWish wish)
{
  if (fanqi_session_can_wish(self, wish))
    say(self, (FanqiMessage){ FANQI_MESSAGE_WISH, .wish = wish });
}

void
fanqi_session_decline(FanqiSession *self, FanqiWish wish)
{
  if (fanqi_session_is_asked(self, wish))
    say(self, (FanqiMessage){ FANQI_MESSAGE_DECLINE, .wish = wish });
}

void
fanqi_session_say(FanqiSession *self, FanqiPhrase phrase)
{
  if (self->scribe.ledger && fanqi_ledger_can_chat(self->scribe.ledger, get_own_side(self)))
    say(self, (FanqiMessage){ FANQI_MESSAGE_SAY, .phrase = phrase });
}

gboolean
fanqi_session_can_rematch(FanqiSession *self)
{
  const FanqiLedger *ledger = self->scribe.ledger;

  return self->channel && fanqi_session_get_game(self) && !fanqi_ledger_is_playing(ledger) &&
         !ledger->is_ready[get_own_side(self)];
}

void
fanqi_session_rematch(FanqiSession *self)
{
  if (fanqi_session_can_rematch(self))
    say(self, (FanqiMessage){ FANQI_MESSAGE_COMMIT });
}

int
fanqi_session_get_grace_left(FanqiSession *self)
{
  const FanqiLedger *ledger = self->scribe.ledger;
  int overdue;

  if (!self->channel || !ledger || !fanqi_ledger_is_playing(ledger))
    return -1;
  if (ledger->has_left[get_friend(self)])
    return 0;
  if (!fanqi_session_is_connected(self))
    return MAX(self->grace - count_seconds_since(self->last_contact), 0);

  /* Each side times its own turns, so one that has been changed might never run out. */
  if (ledger->paused || !fanqi_ledger_is_due(ledger, get_friend(self)) ||
      (ledger->flipping < 0 && (ledger->clock == 0 || ledger->n_flips == 0)))
    return -1;
  overdue = count_seconds_since(self->last_moment_time) - ledger->clock;
  return overdue >= self->grace ? 0 : -1;
}

void
fanqi_session_claim(FanqiSession *self)
{
  if (fanqi_session_get_grace_left(self) != 0)
    return;

  /* The claim is no message, so it must not be sent. */
  close_channel(self);
  fanqi_scribe_claim(&self->scribe);
  on_changed(self);
}

gboolean
fanqi_session_is_settled(FanqiSession *self)
{
  const FanqiLedger *ledger = self->scribe.ledger;

  if (!fanqi_session_get_game(self) || fanqi_ledger_is_playing(ledger))
    return FALSE;
  return !self->channel || (fanqi_ledger_has_signed(ledger, get_friend(self)) &&
                            fanqi_channel_is_delivered(self->channel));
}

void
fanqi_session_leave(FanqiSession *self)
{
  fanqi_session_wish(self, FANQI_WISH_RESIGN);
  say(self, (FanqiMessage){ FANQI_MESSAGE_BYE });
  close_channel(self);
  on_changed(self);
}

void
fanqi_session_set_grace(FanqiSession *self, int seconds)
{
  self->grace = seconds;
}
