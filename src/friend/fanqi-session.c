/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session as an object: its connection, its signals and its end. */

#include "fanqi-remote.h"
#include "fanqi-session-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FanqiSession, fanqi_session, G_TYPE_OBJECT)

static void
close_channel(FanqiSession *self)
{
  FanqiChannel *channel = g_steal_pointer(&self->channel);

  if (channel)
    fanqi_channel_free(channel);
}

gboolean
fanqi_session_friend_has_end(FanqiSession *self)
{
  return session_has_signed(self, self->friend) || self->sides[self->friend].has_left;
}

static gboolean
is_delivered(FanqiSession *self)
{
  return self->channel && fanqi_channel_is_delivered(self->channel);
}

/* The last acknowledgement can always be lost, so it is waited for only as long as the grace. */
static gboolean
may_say_goodbye(FanqiSession *self)
{
  if (!self->is_leaving || self->n_games == 0)
    return self->is_leaving;
  return fanqi_session_friend_has_end(self) &&
         (is_delivered(self) ||
          g_get_monotonic_time() - self->last_contact >= self->grace * G_TIME_SPAN_SECOND);
}

static void
close_if_done(FanqiSession *self)
{
  gboolean friend_has_left = self->sides[self->friend].has_left;

  if (self->channel)
    self->failure = fanqi_channel_get_failure(self->channel);
  if (friend_has_left && self->n_games == 0)
    self->failure = _("The code is wrong, or this invitation has ended");
  if (may_say_goodbye(self))
    session_send(self, (FanqiMessage){ FANQI_MESSAGE_BYE });

  self->is_closed = self->failure || may_say_goodbye(self) || self->sides[self->side].has_left ||
                    (friend_has_left && fanqi_session_has_ended(self));
  if (self->is_closed)
    close_channel(self);
}

/* An honest friend answers a claim in the packet that acknowledges it. */
static void
enforce_claim(FanqiSession *self)
{
  if (session_has_offered(self, self->side, FANQI_OFFER_WIN_ON_TIME) && is_delivered(self) &&
      session_send(self, (FanqiMessage){ FANQI_MESSAGE_OVERTIME }))
    session_send_replies(self);
}

static gboolean
notify(gpointer data)
{
  g_autoptr(FanqiSession) self = g_object_ref(data);

  if (!self->is_closed) {
    enforce_claim(self);
    close_if_done(self);
  }
  self->notify_source = 0;

  /* The friend's signature is normally a moment away. */
  if (session_has_signed(self, self->friend) || !fanqi_session_is_connected(self) ||
      self->is_leaving)
    session_record(self);

  while (!g_queue_is_empty(&self->records)) {
    g_autoptr(FanqiGame) record = g_queue_pop_head(&self->records);

    g_signal_emit_by_name(self, "recorded", record);
  }
  while (!g_queue_is_empty(&self->phrases))
    g_signal_emit_by_name(self, "said", g_queue_pop_head(&self->phrases));
  while (!g_queue_is_empty(&self->causes))
    g_signal_emit_by_name(self, "refused", g_queue_pop_head(&self->causes));
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_REMOVE;
}

/* Nobody may act while the friend is out of reach, or a reveal from before a restart is open. */
static void
update_pause(FanqiSession *self)
{
  gboolean waits = !fanqi_session_is_connected(self) || self->sides[self->friend].has_adjourned ||
                   self->n_games == 0 || fanqi_session_has_ended(self) ||
                   (self->is_revealing && !self->dealer_is_asked);

  (waits ? fanqi_referee_pause : fanqi_referee_resume)(self->referee, FANQI_PAUSE_LINK);
}

void
session_update(FanqiSession *self)
{
  if (self->is_applying)
    return;
  session_send_replies(self);
  session_watch_time(self);
  if (!self->notify_source)
    self->notify_source = g_idle_add_full(G_PRIORITY_DEFAULT, notify, self, NULL);
  update_pause(self);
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
  session_update(self);
}

static gboolean
apply_text(FanqiSession *self, FanqiSide sender, const char *text, FanqiMessage *message,
           GError **error)
{
  return fanqi_message_parse(self->journal->variant, session_get_seat(self, FANQI_HOST), text,
                             message, error) &&
         session_apply(self, sender, message, error);
}

static gboolean
on_heard(const char *text, gpointer data)
{
  FanqiSession *self = data;
  g_autoptr(GError) error = NULL;
  FanqiMessage message;

  if (!apply_text(self, self->friend, text, &message, &error)) {
    on_refused(error->message, self);
    return FALSE;
  }
  fanqi_journal_add(self->journal, self->friend, text);
  if (message.kind == FANQI_MESSAGE_SAY)
    g_queue_push_tail(&self->phrases, (char *)fanqi_phrase_get_text(message.phrase));
  session_update(self);
  return TRUE;
}

static void
on_channel_changed(gpointer data)
{
  session_update(data);
}

static void
on_played(FanqiSession *self, const FanqiTurn *turn)
{
  if (turn->action.kind == FANQI_ACTION_PASS && !turn->timed_out)
    return;
  self->sides[FANQI_HOST].n_remarks = self->sides[FANQI_GUEST].n_remarks = 0;
  if (!self->is_applying)
    session_send_turn(self, turn);
}

static void
on_reveal_asked(FanqiSession *self, const FanqiAction *action)
{
  self->dealer_is_asked = session_send(self, (FanqiMessage){ FANQI_MESSAGE_FLIP, *action });
}

static void
fanqi_session_finalize(GObject *object)
{
  FanqiSession *self = FANQI_SESSION(object);

  /* Closing sends what is waiting, and nothing may follow from that now. */
  self->is_applying = TRUE;
  session_save_clock(self);
  close_channel(self);
  g_clear_handle_id(&self->notify_source, g_source_remove);
  fanqi_referee_pause(self->referee, FANQI_PAUSE_LINK);

  g_object_unref(self->referee);
  g_object_unref(self->players[FANQI_HOST]);
  g_object_unref(self->players[FANQI_GUEST]);
  g_object_unref(self->dealer);
  fanqi_journal_free(self->journal);
  g_queue_clear_full(&self->records, g_object_unref);
  g_queue_clear(&self->phrases);
  g_queue_clear(&self->causes);
  g_hash_table_unref(self->told_causes);

  G_OBJECT_CLASS(fanqi_session_parent_class)->finalize(object);
}

static void
fanqi_session_class_init(FanqiSessionClass *klass)
{
  const GType type = FANQI_TYPE_SESSION;

  G_OBJECT_CLASS(klass)->finalize = fanqi_session_finalize;

  g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("recorded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_GAME);
  g_signal_new("said", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void
fanqi_session_init(FanqiSession *self)
{
  self->referee = fanqi_referee_new(NULL, NULL);
  self->dealer = fanqi_shared_dealer_new();
  self->first_revision = fanqi_referee_get_offers(self->referee)->revision;
  self->grace = FANQI_GRACE_SECONDS;
  self->last_contact = g_get_monotonic_time();
  self->told_causes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  g_object_connect(self->referee, "swapped-object-signal::played", on_played, self,
                   "swapped-object-signal::changed", session_update, self, NULL);
  g_object_connect(self->dealer, "swapped-object-signal::asked", on_reveal_asked, self, NULL);
}

static gboolean
replay_journal(FanqiSession *self)
{
  for (guint i = 0; i < self->journal->entries->len; i++) {
    const FanqiEntry *entry = &g_array_index(self->journal->entries, FanqiEntry, i);
    FanqiMessage message;

    if (!apply_text(self, entry->sender, entry->text, &message, NULL))
      return FALSE;
    fanqi_referee_pause(self->referee, FANQI_PAUSE_LINK);
  }
  return TRUE;
}

FanqiSession *
fanqi_session_new(FanqiJournal *journal, FanqiPlayer *player, GError **error)
{
  g_autoptr(FanqiSession) self = g_object_new(FANQI_TYPE_SESSION, NULL);

  self->journal = journal;
  self->side = journal->side;
  self->friend = fanqi_side_get_other(journal->side);
  self->players[self->side] = g_object_ref(player);
  self->players[self->friend] = fanqi_remote_player_new();

  self->is_applying = TRUE;
  if (!replay_journal(self)) {
    fanqi_journal_fail_as_damaged(journal->path, error);
    return NULL;
  }
  session_restore_clock(self);
  if (self->sides[self->side].has_adjourned)
    session_send(self, (FanqiMessage){ FANQI_MESSAGE_BACK });
  self->is_applying = FALSE;

  session_update(self);
  close_if_done(self);
  return g_steal_pointer(&self);
}

FanqiJournal *
fanqi_session_get_journal(FanqiSession *self)
{
  return self->journal;
}

FanqiReferee *
fanqi_session_get_referee(FanqiSession *self)
{
  return self->referee;
}

FanqiGame *
fanqi_session_get_game(FanqiSession *self)
{
  return self->n_games > 0 ? fanqi_referee_get_game(self->referee) : NULL;
}

gboolean
fanqi_session_connect(FanqiSession *self, GUri *login, GError **error)
{
  static const FanqiChannelEvents events = { on_heard, on_refused, on_channel_changed };

  if (self->is_closed)
    return TRUE;
  close_channel(self);
  self->channel = fanqi_channel_new(self->journal, login, &events, self, error);
  session_update(self);
  return self->channel != NULL;
}

gboolean
fanqi_session_has_terms(FanqiSession *self)
{
  return self->channel && fanqi_channel_has_terms(self->channel);
}

void
fanqi_session_accept_terms(FanqiSession *self)
{
  if (!fanqi_session_has_terms(self))
    return;
  fanqi_channel_accept_terms(self->channel);
  session_update(self);
}

gboolean
fanqi_session_is_connected(FanqiSession *self)
{
  return self->channel && fanqi_channel_is_connected(self->channel);
}

gboolean
fanqi_session_is_reachable(FanqiSession *self)
{
  return self->channel &&
         fanqi_transport_set_is_reachable(fanqi_channel_get_transports(self->channel));
}

gboolean
fanqi_session_is_advertised(FanqiSession *self)
{
  return self->channel &&
         fanqi_transport_set_is_advertised(fanqi_channel_get_transports(self->channel));
}

gboolean
fanqi_session_is_closed(FanqiSession *self)
{
  return self->is_closed;
}

char *
fanqi_session_advise(FanqiSession *self)
{
  return self->channel ? fanqi_channel_advise(self->channel) : g_strdup(self->failure);
}

void
fanqi_session_leave(FanqiSession *self)
{
  self->is_leaving = TRUE;
  session_update(self);
  if (!self->is_closed)
    close_if_done(self);
}
