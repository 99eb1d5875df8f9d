/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-conversation.h"

#include "fanqi-letter.h"
#include "fanqi-lobby.h"
#include "fanqi-switchboard.h"

#include <glib/gi18n.h>

struct _FanqiConversation {
  FanqiJournal *journal;
  const FanqiConversationEvents *events;
  gpointer data;

  FanqiSeal seal;
  FanqiSwitchboard *switchboard;
  FanqiFrameWindow window;
  guint64 serial;
  const char *failure;

  /* These follow the journal's entries, of which n_counted have been looked at. */
  guint n_counted;
  GPtrArray *said;
  guint n_heard;

  gboolean is_unsaved;
  GError *save_error;
  guint flush_source;
};

static void
count_entries(FanqiConversation *self)
{
  for (; self->n_counted < self->journal->entries->len; self->n_counted++) {
    const FanqiEntry *entry = &g_array_index(self->journal->entries, FanqiEntry, self->n_counted);

    if (entry->sender != self->journal->side)
      self->n_heard++;
    else
      g_ptr_array_add(self->said, entry->text);
  }
}

static gboolean
save(FanqiConversation *self)
{
  if (self->is_unsaved) {
    g_clear_error(&self->save_error);
    self->is_unsaved = !fanqi_journal_save(self->journal, &self->save_error);
  }
  return !self->is_unsaved;
}

static void
send_text(FanqiConversation *self, FanqiWire *wire, FanqiFrameKind kind, const char *text)
{
  g_autoptr(GBytes) frame = fanqi_seal_close(&self->seal, kind, text);

  fanqi_wire_send(wire, frame);
}

/* Every letter repeats what the friend has not acknowledged, so a lost one needs no special care.
 */
static void
send_letter(FanqiConversation *self, FanqiWire *wire, gboolean wants_answer)
{
  FanqiHeading heading = { self->journal->n_launches, ++self->serial, self->n_heard,
                           self->journal->n_delivered, wants_answer };
  g_autofree char *letter = fanqi_letter_write(&heading, self->said);

  send_text(self, wire, FANQI_FRAME_TABLE, letter);
}

static gboolean
is_in_lobby(FanqiConversation *self)
{
  return self->journal->side == FANQI_GUEST ? self->n_heard == 0 : !self->journal->is_seated;
}

static void
greet(FanqiWire *wire, gpointer data)
{
  FanqiConversation *self = data;
  g_autofree char *greeting = NULL;

  if (self->failure || !save(self))
    return;

  if (!is_in_lobby(self)) {
    send_letter(self, wire, wire != fanqi_switchboard_get_route(self->switchboard));
  } else if (self->journal->side == FANQI_GUEST) {
    greeting = fanqi_lobby_greet(self->journal, &self->seal);
    send_text(self, wire, FANQI_FRAME_LOBBY, greeting);
  }
}

static gboolean
flush(gpointer data)
{
  FanqiConversation *self = data;
  FanqiWire *route = fanqi_switchboard_get_route(self->switchboard);

  self->flush_source = 0;
  if (save(self) && route)
    greet(route, self);
  self->events->changed(self->data);
  return G_SOURCE_REMOVE;
}

/* Ahead of painting, which would add to the time that a move takes to cross. */
static void
flush_soon(FanqiConversation *self)
{
  if (!self->flush_source)
    self->flush_source = g_idle_add_full(G_PRIORITY_HIGH, flush, self, NULL);
}

void
fanqi_conversation_update(FanqiConversation *self)
{
  count_entries(self);
  self->is_unsaved = TRUE;
  flush_soon(self);
}

static void
refuse(const char *cause, gpointer data)
{
  FanqiConversation *self = data;

  self->events->refused(cause, self->data);
}

static void
tell_of_change(gpointer data)
{
  FanqiConversation *self = data;

  self->events->changed(self->data);
}

/* Once the host has answered at the table, nothing that is said outside it can end the game. */
static void
give_up(FanqiConversation *self, const char *failure)
{
  if (self->journal->side == FANQI_GUEST && is_in_lobby(self) && !self->failure) {
    self->failure = failure;
    tell_of_change(self);
  }
}

static void
hear_in_lobby(FanqiConversation *self, FanqiWire *wire, const char *text)
{
  gboolean was_seated = self->journal->is_seated;
  g_autofree char *answer = NULL;

  switch (fanqi_lobby_hear(self->journal, &self->seal, text, &answer)) {
  case FANQI_LOBBY_OFFERED:
    if (is_in_lobby(self))
      fanqi_switchboard_set_route(self->switchboard, wire);
    break;
  case FANQI_LOBBY_JOINED:
    self->is_unsaved |= !was_seated;
    tell_of_change(self);
    if (save(self))
      send_letter(self, wire, TRUE);
    break;
  case FANQI_LOBBY_TAKEN:
    if (self->journal->side == FANQI_HOST)
      refuse(_("Refused a third player: the seat is taken"), self);
    give_up(self, _("Someone else has already accepted this invitation"));
    break;
  case FANQI_LOBBY_UNKNOWN_GAME:
    give_up(self, _("The two of you have versions of Fanqi that cannot play each other"));
    break;
  default:
    break;
  }
  if (answer)
    send_text(self, wire, FANQI_FRAME_LOBBY, answer);
}

/* Returns FALSE if one is refused. The friend may then send another with that number. */
static gboolean
take_messages(FanqiConversation *self, guint64 first, char **messages)
{
  for (guint i = 0; messages[i] && first + i <= self->n_heard; i++) {
    if (first + i < self->n_heard)
      continue;
    if (!self->events->heard(messages[i], self->data))
      return FALSE;
    fanqi_conversation_update(self);
  }
  return TRUE;
}

static gboolean
hear_at_table(FanqiConversation *self, FanqiWire *wire, const char *text)
{
  FanqiHeading heading;
  g_auto(GStrv) messages = fanqi_letter_read(text, &heading);
  guint heard_before = self->n_heard;
  FanqiArrival arrival;
  gboolean delivers;

  if (!messages || heading.n_heard > self->said->len) {
    refuse(_("Refused a message that cannot be read"), self);
    return FALSE;
  }
  arrival = fanqi_frame_window_add(&self->window, &heading);
  if (arrival == FANQI_ARRIVAL_REPLAYED)
    refuse(_("Refused a message that had been sent before"), self);
  if (arrival != FANQI_ARRIVAL_NEW)
    return FALSE;

  delivers = heading.n_heard > self->journal->n_delivered;
  if (delivers) {
    self->journal->n_delivered = (guint)heading.n_heard;
    tell_of_change(self);
  }
  /* A friend who insists on what is refused is as good as away. */
  if (!take_messages(self, heading.first, messages))
    return FALSE;

  if (heading.wants_answer || wire != fanqi_switchboard_get_route(self->switchboard) ||
      (delivers && !fanqi_conversation_is_delivered(self)))
    flush_soon(self);
  fanqi_switchboard_set_route(self->switchboard, wire);
  return delivers || self->n_heard > heard_before;
}

static gboolean
on_received(FanqiWire *wire, FanqiFrameKind kind, const char *text, gpointer data)
{
  FanqiConversation *self = data;

  if (kind == FANQI_FRAME_TABLE)
    return self->journal->is_seated && hear_at_table(self, wire, text);

  if (kind == FANQI_FRAME_LOBBY)
    hear_in_lobby(self, wire, text);
  else if (kind == FANQI_FRAME_OTHER_VERSION && !self->seal.is_paired)
    give_up(self, _("The two of you have versions of Fanqi that cannot play each other"));
  else if (!self->seal.is_paired)
    give_up(self, _("The code is wrong, or this invitation has ended"));
  return FALSE;
}

FanqiConversation *
fanqi_conversation_new(FanqiJournal *journal, GUri *relay, const FanqiConversationEvents *events,
                       gpointer data, GError **error)
{
  static const FanqiSwitchboardEvents switchboard_events = { greet, on_received, refuse,
                                                             tell_of_change };
  FanqiConversation *self = g_new0(FanqiConversation, 1);

  self->journal = journal;
  self->events = events;
  self->data = data;
  self->said = g_ptr_array_new();
  count_entries(self);

  fanqi_seal_init(&self->seal, journal->side, journal->invitation->code, &journal->secret);
  if (journal->is_seated)
    fanqi_seal_pair(&self->seal, &journal->friend_key);
  journal->n_launches++;

  /* A guest has nothing to keep until it accepts. */
  self->switchboard =
      fanqi_switchboard_new(journal, &self->seal, relay, &switchboard_events, self, error);
  if (self->switchboard &&
      ((journal->side == FANQI_GUEST && !journal->is_seated) || fanqi_journal_save(journal, error)))
    return self;
  fanqi_conversation_free(self);
  return NULL;
}

void
fanqi_conversation_free(FanqiConversation *self)
{
  if (self->flush_source) {
    g_source_remove(self->flush_source);
    flush(self);
  }
  g_clear_pointer(&self->switchboard, fanqi_switchboard_free);
  g_clear_error(&self->save_error);
  g_ptr_array_unref(self->said);
  g_free(self);
}

gboolean
fanqi_conversation_has_offer(FanqiConversation *self)
{
  return self->seal.is_paired && !self->journal->is_seated;
}

void
fanqi_conversation_accept(FanqiConversation *self)
{
  if (!fanqi_conversation_has_offer(self))
    return;
  self->journal->is_seated = TRUE;
  fanqi_conversation_update(self);
}

gboolean
fanqi_conversation_is_connected(FanqiConversation *self)
{
  return fanqi_switchboard_get_route(self->switchboard) && !self->save_error;
}

gboolean
fanqi_conversation_is_delivered(FanqiConversation *self)
{
  return self->journal->n_delivered >= self->said->len;
}

const char *
fanqi_conversation_get_failure(FanqiConversation *self)
{
  return self->failure;
}

char *
fanqi_conversation_advise(FanqiConversation *self)
{
  if (self->save_error)
    return g_strdup(self->save_error->message);
  return fanqi_switchboard_advise(self->switchboard);
}
