/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-channel.h"

#include "fanqi-dialer.h"
#include "fanqi-handshake.h"
#include "fanqi-packet.h"

#include <glib/gi18n.h>

struct _FanqiChannel {
  FanqiJournal *journal;
  const FanqiChannelEvents *events;
  gpointer data;

  FanqiCipher cipher;
  FanqiTransportSet *transports;
  FanqiReplayWindow window;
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
count_entries(FanqiChannel *self)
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
save(FanqiChannel *self)
{
  if (self->is_unsaved) {
    g_clear_error(&self->save_error);
    self->is_unsaved = !fanqi_journal_save(self->journal, &self->save_error);
  }
  return !self->is_unsaved;
}

static void
send_text(FanqiChannel *self, FanqiTransport *transport, FanqiFrameKind kind, const char *text)
{
  g_autoptr(GBytes) frame = fanqi_cipher_seal(&self->cipher, kind, text);

  fanqi_transport_send(transport, frame);
}

/* Every packet repeats what the friend has not acknowledged, so a lost one needs no special care.
 */
static void
send_packet(FanqiChannel *self, FanqiTransport *transport, gboolean wants_answer)
{
  FanqiPacketHeader header = { self->journal->n_launches,  ++self->serial, self->n_heard,
                               self->journal->n_delivered, wants_answer,   self->window.launch };
  g_autofree char *packet = fanqi_packet_write(&header, self->said);

  send_text(self, transport, FANQI_FRAME_PACKET, packet);
}

static gboolean
is_in_handshake(FanqiChannel *self)
{
  return self->journal->side == FANQI_GUEST ? self->n_heard == 0 : !self->journal->is_seated;
}

static void
greet(FanqiTransport *transport, gboolean wants_answer, gpointer data)
{
  FanqiChannel *self = data;
  g_autofree char *greeting = NULL;

  if (self->failure || !save(self))
    return;

  if (!is_in_handshake(self)) {
    send_packet(self, transport, wants_answer);
  } else if (self->journal->side == FANQI_GUEST) {
    greeting = fanqi_handshake_greet(self->journal, &self->cipher);
    send_text(self, transport, FANQI_FRAME_HANDSHAKE, greeting);
  }
}

static gboolean
flush(gpointer data)
{
  FanqiChannel *self = data;
  FanqiTransport *route = fanqi_transport_set_get_route(self->transports);

  self->flush_source = 0;
  if (save(self) && route)
    greet(route, FALSE, self);
  self->events->changed(self->data);
  return G_SOURCE_REMOVE;
}

/* Ahead of painting, which would add to the time that a move takes to cross. */
static void
flush_soon(FanqiChannel *self)
{
  if (!self->flush_source)
    self->flush_source = g_idle_add_full(G_PRIORITY_HIGH, flush, self, NULL);
}

void
fanqi_channel_update(FanqiChannel *self)
{
  count_entries(self);
  self->is_unsaved = TRUE;
  flush_soon(self);
}

static void
refuse(const char *cause, gpointer data)
{
  FanqiChannel *self = data;

  self->events->refused(cause, self->data);
}

static void
notify(gpointer data)
{
  FanqiChannel *self = data;

  self->events->changed(self->data);
}

/* Once the host has sent a packet, nothing that is sealed with the code alone can end the game. */
static void
give_up(FanqiChannel *self, const char *failure)
{
  if (self->journal->side == FANQI_GUEST && is_in_handshake(self) && !self->failure) {
    self->failure = failure;
    notify(self);
  }
}

static void
hear_handshake(FanqiChannel *self, FanqiTransport *transport, const char *text)
{
  gboolean was_seated = self->journal->is_seated;
  g_autofree char *answer = NULL;

  switch (fanqi_handshake_hear(self->journal, &self->cipher, text, &answer)) {
  case FANQI_HANDSHAKE_OFFERED:
    if (is_in_handshake(self))
      fanqi_transport_set_set_route(self->transports, transport);
    break;
  case FANQI_HANDSHAKE_JOINED:
    self->is_unsaved |= !was_seated;
    notify(self);
    if (save(self))
      send_packet(self, transport, TRUE);
    break;
  case FANQI_HANDSHAKE_TAKEN:
    if (self->journal->side == FANQI_HOST)
      refuse(_("Refused a third player: the seat is taken"), self);
    give_up(self, _("Someone else has already accepted this invitation"));
    break;
  case FANQI_HANDSHAKE_GONE:
    fanqi_transport_set_doubt(self->transports, transport);
    break;
  case FANQI_HANDSHAKE_UNKNOWN_GAME:
    give_up(self, _("Your friend has a newer Fanqi. Update yours to play."));
    break;
  default:
    break;
  }
  if (answer)
    send_text(self, transport, FANQI_FRAME_HANDSHAKE, answer);
}

/* Returns FALSE if one is refused. The friend may then send another with that number. */
static gboolean
take_messages(FanqiChannel *self, guint64 first, char **messages)
{
  for (guint i = 0; messages[i] && first + i <= self->n_heard; i++) {
    if (first + i < self->n_heard)
      continue;
    if (!self->events->heard(messages[i], self->data))
      return FALSE;
    fanqi_channel_update(self);
  }
  return TRUE;
}

static gboolean
hear_packet(FanqiChannel *self, FanqiTransport *transport, const char *text)
{
  FanqiPacketHeader header;
  g_auto(GStrv) messages = fanqi_packet_read(text, &header);
  guint heard_before = self->n_heard;
  FanqiArrival arrival;
  gboolean delivers;

  if (!messages || header.n_heard > self->said->len) {
    refuse(_("Refused a message that cannot be read"), self);
    return FALSE;
  }
  arrival = fanqi_replay_window_add(&self->window, &header);
  if (arrival == FANQI_ARRIVAL_REPLAYED)
    refuse(_("Refused a message that had been sent before"), self);
  if (arrival != FANQI_ARRIVAL_NEW)
    return FALSE;

  /* It may be a copy from before this launch, so the sender must show that it is still there. */
  if (header.readers_launch != self->journal->n_launches) {
    if (save(self))
      send_packet(self, transport, TRUE);
    return FALSE;
  }

  delivers = header.n_heard > self->journal->n_delivered;
  if (delivers) {
    self->journal->n_delivered = (guint)header.n_heard;
    notify(self);
  }
  /* A friend who insists on what is refused is as good as away. */
  if (!take_messages(self, header.first, messages))
    return FALSE;

  if (header.wants_answer || transport != fanqi_transport_set_get_route(self->transports) ||
      (delivers && !fanqi_channel_is_delivered(self)))
    flush_soon(self);
  fanqi_transport_set_set_route(self->transports, transport);
  return delivers || self->n_heard > heard_before;
}

static gboolean
on_received(FanqiTransport *transport, FanqiFrameKind kind, const char *text, gpointer data)
{
  FanqiChannel *self = data;

  if (kind == FANQI_FRAME_PACKET)
    return self->journal->is_seated && hear_packet(self, transport, text);

  hear_handshake(self, transport, text);
  return FALSE;
}

static gboolean
awaits_answer(gpointer data)
{
  FanqiChannel *self = data;

  return self->journal->is_seated && (is_in_handshake(self) || !fanqi_channel_is_delivered(self));
}

FanqiChannel *
fanqi_channel_new(FanqiJournal *journal, GUri *relay, const FanqiChannelEvents *events,
                  gpointer data, GError **error)
{
  static const FanqiTransportSetEvents set_events = { greet, on_received, awaits_answer, refuse,
                                                      notify };
  FanqiChannel *self = g_new0(FanqiChannel, 1);

  self->journal = journal;
  self->events = events;
  self->data = data;
  self->said = g_ptr_array_new();
  count_entries(self);

  fanqi_cipher_init(&self->cipher, journal->side, journal->invitation->code, &journal->secret);
  if (journal->is_seated)
    fanqi_cipher_pair(&self->cipher, &journal->friend_key);
  journal->n_launches++;

  /* A guest has nothing to keep until it accepts. */
  self->transports =
      fanqi_transport_set_new(journal, &self->cipher, relay, &set_events, self, error);
  if (self->transports &&
      ((journal->side == FANQI_GUEST && !journal->is_seated) || fanqi_journal_save(journal, error)))
    return self;
  fanqi_channel_free(self);
  return NULL;
}

void
fanqi_channel_free(FanqiChannel *self)
{
  if (self->flush_source) {
    g_source_remove(self->flush_source);
    flush(self);
  }
  g_clear_pointer(&self->transports, fanqi_transport_set_free);
  g_clear_error(&self->save_error);
  g_ptr_array_unref(self->said);
  g_free(self);
}

gboolean
fanqi_channel_has_terms(FanqiChannel *self)
{
  return self->cipher.is_paired && !self->journal->is_seated;
}

void
fanqi_channel_accept_terms(FanqiChannel *self)
{
  if (!fanqi_channel_has_terms(self))
    return;
  self->journal->is_seated = TRUE;
  fanqi_channel_update(self);
}

gboolean
fanqi_channel_is_connected(FanqiChannel *self)
{
  return fanqi_transport_set_get_route(self->transports) && !self->save_error;
}

gboolean
fanqi_channel_is_delivered(FanqiChannel *self)
{
  return self->journal->n_delivered >= self->said->len;
}

FanqiTransportSet *
fanqi_channel_get_transports(FanqiChannel *self)
{
  return self->transports;
}

const char *
fanqi_channel_get_failure(FanqiChannel *self)
{
  if (!self->journal->is_seated && fanqi_transport_set_is_hopeless(self->transports))
    return fanqi_dialer_describe_no_avahi();
  return self->failure;
}

char *
fanqi_channel_advise(FanqiChannel *self)
{
  if (self->save_error)
    return g_strdup(self->save_error->message);
  return fanqi_transport_set_advise(self->transports);
}
