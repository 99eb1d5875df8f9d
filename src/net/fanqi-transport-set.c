/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-transport-set.h"

#include "fanqi-dialer.h"
#include "fanqi-handshake.h"
#include "fanqi-mqtt-transport.h"

#include <glib/gi18n.h>

/* A beat is one tick of the heartbeat timer. Silence is counted in beats and not by the clock, so
 * that a suspend is not taken for it. */
#define BEAT_SECONDS 2
#define SILENT_BEATS 4

/* How many beats a guest waits for an answer before it says that something is wrong. */
#define PATIENT_BEATS 2

/* Through a broker, what is not answered is repeated ever more rarely, down to this. */
#define MAX_BEATS_BETWEEN_REPEATS 32

#define MAX_MEMBERS 24
#define MAX_NOISE_IN_A_BEAT 500

typedef struct {
  FanqiTransportSet *set;
  FanqiTransport *transport;
  int silent_beats;
  int noise;
  gboolean was_told_version; /* In this beat. */
} Member;

struct _FanqiTransportSet {
  FanqiSide side;
  const FanqiCipher *cipher;
  const FanqiTransportSetEvents *events;
  gpointer data;

  FanqiListener *listener;
  FanqiDialer *dialer;
  char *relay_host; /* NULL for none. */
  char *relay_advice;
  gboolean relay_is_open;
  const char *hint; /* From a frame that was not sealed, which anyone could have sent. */

  GPtrArray *members; /* The oldest first. */
  FanqiTransport *route;
  int beats_since_heard; /* Through a broker, only those in which an answer was due. */
  guint beat_source;
};

static void
free_member(gpointer data)
{
  Member *member = data;

  g_signal_handlers_disconnect_by_data(member->transport, member);
  fanqi_transport_close(member->transport);
  g_object_unref(member->transport);
  g_free(member);
}

void
fanqi_transport_set_set_route(FanqiTransportSet *self, FanqiTransport *transport)
{
  gboolean changed = !transport != !self->route;

  self->route = transport;
  self->beats_since_heard = 0;
  if (transport)
    self->hint = NULL;
  if (self->dialer)
    fanqi_dialer_set_active(self->dialer, transport == NULL);
  if (changed)
    self->events->changed(self->data);
}

static void
drop(Member *member)
{
  FanqiTransportSet *self = member->set;

  if (self->route == member->transport)
    fanqi_transport_set_set_route(self, NULL);
  if (!fanqi_transport_is_shared(member->transport))
    g_ptr_array_remove(self->members, member);
}

/* A host speaks to a caller only when spoken to, since the caller may be a stranger. */
static void
greet(Member *member)
{
  FanqiTransportSet *self = member->set;

  if (self->side == FANQI_GUEST || member->transport == self->route ||
      fanqi_transport_is_shared(member->transport))
    self->events->greet(member->transport,
                        member->transport != self->route ||
                            fanqi_transport_is_shared(member->transport),
                        self->data);
}

void
fanqi_transport_set_doubt(FanqiTransportSet *self, FanqiTransport *transport)
{
  if (self->route != transport)
    return;
  fanqi_transport_set_set_route(self, NULL);
  self->events->greet(transport, TRUE, self->data);
}

static void
on_opened(Member *member)
{
  member->set->relay_is_open = TRUE;
  g_clear_pointer(&member->set->relay_advice, g_free);
  member->set->events->changed(member->set->data);
  greet(member);
}

static void
on_relay_closed(Member *member)
{
  member->set->relay_is_open = FALSE;
}

static void
on_failed(Member *member, const char *advice)
{
  g_free(member->set->relay_advice);
  member->set->relay_advice = g_strdup(advice);
  member->set->events->changed(member->set->data);
}

static void
on_refused(Member *member, const char *cause)
{
  member->set->events->refused(cause, member->set->data);
}

/* A shared transport stays open, or anyone could cut the friend off. Another version is answered
 * there too, since that is how it learns that one side must update. */
static void
turn_away(Member *member, const char *cause, gboolean is_other_version)
{
  g_autoptr(GBytes) answer = fanqi_cipher_seal(member->set->cipher, FANQI_FRAME_UNREADABLE, "");

  on_refused(member, cause);
  if (!fanqi_transport_is_shared(member->transport)) {
    fanqi_transport_send(member->transport, answer);
    drop(member);
  } else if (is_other_version && !member->was_told_version) {
    member->was_told_version = TRUE;
    fanqi_transport_send(member->transport, answer);
  }
}

static void
on_received(Member *member, GBytes *frame)
{
  FanqiTransportSet *self = member->set;
  g_autofree char *text = NULL;
  FanqiFrameKind kind = fanqi_cipher_open(self->cipher, frame, &text);

  if (text)
    member->silent_beats = 0;

  if (kind == FANQI_FRAME_FORGED) {
    turn_away(member, _("Refused a message that was forged, or sent with a wrong code"), FALSE);
  } else if (kind == FANQI_FRAME_OLDER || kind == FANQI_FRAME_NEWER) {
    self->hint = kind == FANQI_FRAME_OLDER
                     ? _("Your friend has an older Fanqi. Ask them to update.")
                     : _("Your friend has a newer Fanqi. Update yours to play.");
    turn_away(member, self->hint, g_bytes_get_size(frame) > FANQI_FRAME_HEADER_SIZE);
  } else if (kind == FANQI_FRAME_UNREADABLE) {
    if (self->side == FANQI_GUEST)
      self->hint = _("The code is wrong, or this invitation has ended");
  } else if (member->noise >= MAX_NOISE_IN_A_BEAT &&
             !fanqi_transport_is_shared(member->transport)) {
    on_refused(member, _("Refused a flood of messages"));
    drop(member);
  } else if (!self->events->received(member->transport, kind, text, self->data) &&
             ++member->noise == MAX_NOISE_IN_A_BEAT) {
    on_refused(member, _("Refused a flood of messages"));
  }
}

static void
make_room(FanqiTransportSet *self)
{
  for (guint i = 0; self->members->len >= MAX_MEMBERS && i < self->members->len; i++) {
    Member *member = self->members->pdata[i];

    if (member->transport != self->route && !fanqi_transport_is_shared(member->transport))
      drop(member);
  }
}

static Member *
add_member(FanqiTransportSet *self, FanqiTransport *transport)
{
  Member *member = g_new0(Member, 1);

  make_room(self);
  member->set = self;
  member->transport = g_object_ref(transport);
  g_ptr_array_add(self->members, member);
  g_signal_connect_swapped(transport, "received", G_CALLBACK(on_received), member);
  g_signal_connect_swapped(transport, "refused", G_CALLBACK(on_refused), member);
  g_signal_connect_swapped(transport, "closed", G_CALLBACK(drop), member);
  return member;
}

static void
on_connected(FanqiTransport *transport, gpointer data)
{
  greet(add_member(data, transport));
}

/* After 2, 4, 8 and more beats of silence. */
static gboolean
is_time_to_repeat(int beats)
{
  return beats >= 2 && ((beats & (beats - 1)) == 0 || beats % MAX_BEATS_BETWEEN_REPEATS == 0);
}

/* A direct connection carries a packet in every beat. A broker is spared that, since its own
 * keep-alive and the friend's MQTT will message report a break. */
static gboolean
on_beat(gpointer data)
{
  FanqiTransportSet *self = data;

  if (!self->route || !fanqi_transport_is_shared(self->route) ||
      self->events->awaits_answer(self->data))
    self->beats_since_heard++;
  if (self->beats_since_heard > SILENT_BEATS && self->route)
    fanqi_transport_set_set_route(self, NULL);

  for (guint i = self->members->len; i-- > 0;) {
    Member *member = self->members->pdata[i];
    gboolean is_shared = fanqi_transport_is_shared(member->transport);

    member->noise = 0;
    member->was_told_version = FALSE;
    if (!is_shared && ++member->silent_beats > SILENT_BEATS)
      drop(member);
    else if ((!self->route || member->transport == self->route) &&
             (!is_shared || is_time_to_repeat(self->beats_since_heard)))
      greet(member);
  }
  self->events->changed(self->data);
  return G_SOURCE_CONTINUE;
}

static void
open_relay(FanqiTransportSet *self, GUri *named, GUri *own)
{
  g_autofree char *last_words = fanqi_handshake_make_will(self->cipher);
  g_autoptr(GBytes) will = fanqi_cipher_seal(self->cipher, FANQI_FRAME_HANDSHAKE, last_words);
  g_autoptr(FanqiTransport) transport = FANQI_MODULE_FUNC("net/mqtt", fanqi_mqtt_transport_new)(
      own && fanqi_relay_equal(own, named) ? own : named, self->cipher->tag, self->side, will);
  Member *member = add_member(self, transport);

  self->relay_host = g_strdup(g_uri_get_host(named));
  g_signal_connect_swapped(transport, "closed", G_CALLBACK(on_relay_closed), member);
  g_signal_connect_swapped(transport, "opened", G_CALLBACK(on_opened), member);
  g_signal_connect_swapped(transport, "failed", G_CALLBACK(on_failed), member);
}

static gboolean
open_port(FanqiTransportSet *self, FanqiJournal *journal, GError **error)
{
  /* If the old port is taken, Avahi or a new link can still lead the guest to a new one. */
  gboolean may_move = journal->listen[0] == ':';

  self->listener = fanqi_listener_new(journal->listen, self->cipher->tag, on_connected, self,
                                      may_move ? NULL : error);
  if (!self->listener && may_move)
    self->listener = fanqi_listener_new(":0", self->cipher->tag, on_connected, self, error);
  if (!self->listener)
    return FALSE;

  g_free(journal->listen);
  journal->listen = fanqi_listener_to_string(self->listener);

  fanqi_listener_list_addresses(self->listener, journal->invitation->addresses);
  return TRUE;
}

FanqiTransportSet *
fanqi_transport_set_new(FanqiJournal *journal, const FanqiCipher *cipher, GUri *relay,
                        const FanqiTransportSetEvents *events, gpointer data, GError **error)
{
  FanqiTransportSet *self = g_new0(FanqiTransportSet, 1);
  const FanqiInvitation *invitation = journal->invitation;

  self->side = journal->side;
  self->cipher = cipher;
  self->events = events;
  self->data = data;
  self->members = g_ptr_array_new_with_free_func(free_member);

  if (relay && invitation->relay && fanqi_relay_equal(relay, invitation->relay) &&
      !fanqi_relay_check_login(relay, error)) {
    fanqi_transport_set_free(self);
    return NULL;
  }
  if (self->side == FANQI_HOST)
    g_ptr_array_set_size(invitation->addresses, 0);
  if (*journal->listen && !open_port(self, journal, error)) {
    fanqi_transport_set_free(self);
    return NULL;
  }
  if (self->side == FANQI_GUEST && (invitation->addresses->len > 0 || !invitation->relay))
    self->dialer = fanqi_dialer_new(invitation->addresses, cipher->tag, on_connected, self);
  if (invitation->relay)
    open_relay(self, invitation->relay, relay);
  self->beat_source = g_timeout_add_seconds(BEAT_SECONDS, on_beat, self);
  return self;
}

void
fanqi_transport_set_free(FanqiTransportSet *self)
{
  g_clear_handle_id(&self->beat_source, g_source_remove);
  g_clear_pointer(&self->listener, fanqi_listener_free);
  g_clear_pointer(&self->dialer, fanqi_dialer_free);
  g_ptr_array_unref(self->members);
  g_free(self->relay_host);
  g_free(self->relay_advice);
  g_free(self);
}

FanqiTransport *
fanqi_transport_set_get_route(FanqiTransportSet *self)
{
  return self->route;
}

gboolean
fanqi_transport_set_is_reachable(FanqiTransportSet *self)
{
  return self->route || self->listener || (self->side == FANQI_HOST && self->relay_is_open);
}

gboolean
fanqi_transport_set_is_advertised(FanqiTransportSet *self)
{
  return self->relay_host || (self->listener && fanqi_listener_is_advertised(self->listener));
}

gboolean
fanqi_transport_set_is_hopeless(FanqiTransportSet *self)
{
  return !self->relay_host && self->dialer && !fanqi_dialer_has_a_way(self->dialer);
}

char *
fanqi_transport_set_advise(FanqiTransportSet *self)
{
  if (self->route)
    return NULL;
  if (self->relay_advice || self->beats_since_heard < PATIENT_BEATS)
    return g_strdup(self->relay_advice);
  if (self->hint)
    return g_strdup(self->hint);
  if (self->relay_host && !self->relay_is_open)
    return g_strdup_printf(_("The broker %s does not answer"), self->relay_host);
  if (self->side == FANQI_HOST)
    return NULL;
  return fanqi_dialer_advise(self->relay_host ? NULL : self->dialer);
}
