/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-transport-set.h"

#include "fanqi-dialer.h"
#include "fanqi-mqtt-transport.h"

#include <glib/gi18n.h>

/* Silence is counted in beats rather than by the clock, so that our own sleep is not taken for it.
 */
#define BEAT_SECONDS 2
#define SILENT_BEATS 4

/* How many beats a guest waits for an answer before it says that something is wrong. */
#define PATIENT_BEATS 2

#define MAX_LINES 24
#define MAX_NOISE_IN_A_BEAT 500

typedef struct {
  FanqiTransportSet *transport_set;
  FanqiTransport *transport;
  int silent_beats;
  int noise;
} Line;

struct _FanqiTransportSet {
  FanqiSide side;
  const FanqiCipher *cipher;
  const FanqiTransportSetEvents *events;
  gpointer data;

  FanqiListener *listener;
  FanqiDialer *dialer;
  char *relay_advice;

  GPtrArray *lines; /* The oldest first. */
  FanqiTransport *route;
  int beats_since_heard;
  guint beat_source;
};

static void
free_line(gpointer data)
{
  Line *line = data;

  g_signal_handlers_disconnect_by_data(line->transport, line);
  fanqi_transport_close(line->transport);
  g_object_unref(line->transport);
  g_free(line);
}

void
fanqi_transport_set_set_route(FanqiTransportSet *self, FanqiTransport *transport)
{
  gboolean changed = !transport != !self->route;

  self->route = transport;
  self->beats_since_heard = 0;
  if (self->dialer)
    fanqi_dialer_set_active(self->dialer, transport == NULL);
  if (changed)
    self->events->changed(self->data);
}

static void
hang_up(Line *line)
{
  FanqiTransportSet *self = line->transport_set;

  if (self->route == line->transport)
    fanqi_transport_set_set_route(self, NULL);
  if (!fanqi_transport_is_lasting(line->transport))
    g_ptr_array_remove(self->lines, line);
}

/* A host speaks to a caller only when spoken to, since the caller may be a stranger. */
static void
greet(Line *line)
{
  FanqiTransportSet *self = line->transport_set;

  if (self->side == FANQI_GUEST || line->transport == self->route ||
      fanqi_transport_is_lasting(line->transport))
    self->events->greet(line->transport, self->data);
}

static void
on_opened(Line *line)
{
  g_clear_pointer(&line->transport_set->relay_advice, g_free);
  line->transport_set->events->changed(line->transport_set->data);
  greet(line);
}

static void
on_failed(Line *line, const char *advice)
{
  g_free(line->transport_set->relay_advice);
  line->transport_set->relay_advice = g_strdup(advice);
  line->transport_set->events->changed(line->transport_set->data);
}

static void
on_refused(Line *line, const char *cause)
{
  line->transport_set->events->refused(cause, line->transport_set->data);
}

/* A shared transport stays as it is, or anyone could cut the friend off. */
static void
turn_away(Line *line, const char *cause)
{
  g_autoptr(GBytes) answer =
      fanqi_cipher_seal(line->transport_set->cipher, FANQI_FRAME_UNREADABLE, "");

  on_refused(line, cause);
  if (!fanqi_transport_is_lasting(line->transport)) {
    fanqi_transport_send(line->transport, answer);
    hang_up(line);
  }
}

static void
on_received(Line *line, GBytes *frame)
{
  FanqiTransportSet *self = line->transport_set;
  g_autofree char *text = NULL;
  FanqiFrameKind kind = fanqi_cipher_open(self->cipher, frame, &text);

  if (text)
    line->silent_beats = 0;

  if (kind == FANQI_FRAME_FORGED) {
    turn_away(line, _("Refused a message that was forged, or sent with a wrong code"));
  } else if (kind == FANQI_FRAME_OTHER_VERSION) {
    self->events->received(line->transport, kind, NULL, self->data);
    turn_away(line, _("The two of you have versions of Fanqi that cannot play each other"));
  } else if (line->noise >= MAX_NOISE_IN_A_BEAT && !fanqi_transport_is_lasting(line->transport)) {
    on_refused(line, _("Refused a flood of messages"));
    hang_up(line);
  } else if (!self->events->received(line->transport, kind, text, self->data) &&
             ++line->noise == MAX_NOISE_IN_A_BEAT) {
    on_refused(line, _("Refused a flood of messages"));
  }
}

static void
make_room(FanqiTransportSet *self)
{
  for (guint i = 0; self->lines->len >= MAX_LINES && i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];

    if (line->transport != self->route && !fanqi_transport_is_lasting(line->transport))
      hang_up(line);
  }
}

static Line *
add_line(FanqiTransportSet *self, FanqiTransport *transport)
{
  Line *line = g_new0(Line, 1);

  make_room(self);
  line->transport_set = self;
  line->transport = g_object_ref(transport);
  g_ptr_array_add(self->lines, line);
  g_signal_connect_swapped(transport, "received", G_CALLBACK(on_received), line);
  g_signal_connect_swapped(transport, "refused", G_CALLBACK(on_refused), line);
  g_signal_connect_swapped(transport, "closed", G_CALLBACK(hang_up), line);
  return line;
}

static void
on_connected(FanqiTransport *transport, gpointer data)
{
  greet(add_line(data, transport));
}

static gboolean
on_beat(gpointer data)
{
  FanqiTransportSet *self = data;

  if (++self->beats_since_heard > SILENT_BEATS && self->route)
    fanqi_transport_set_set_route(self, NULL);

  for (guint i = self->lines->len; i-- > 0;) {
    Line *line = self->lines->pdata[i];

    line->noise = 0;
    if (++line->silent_beats > SILENT_BEATS && !fanqi_transport_is_lasting(line->transport))
      hang_up(line);
    else if (!self->route || line->transport == self->route)
      greet(line);
  }
  self->events->changed(self->data);
  return G_SOURCE_CONTINUE;
}

static void
open_relay(FanqiTransportSet *self, GUri *named, GUri *own)
{
  gboolean is_same = own && g_ascii_strcasecmp(g_uri_get_host(own), g_uri_get_host(named)) == 0 &&
                     g_uri_get_port(own) == g_uri_get_port(named) &&
                     g_str_equal(g_uri_get_scheme(own), g_uri_get_scheme(named));
  g_autoptr(FanqiTransport) transport = FANQI_MODULE_FUNC("net/mqtt", fanqi_mqtt_transport_new)(
      is_same ? own : named, self->cipher->tag, self->side);
  Line *line = add_line(self, transport);

  g_signal_connect_swapped(transport, "opened", G_CALLBACK(on_opened), line);
  g_signal_connect_swapped(transport, "failed", G_CALLBACK(on_failed), line);
}

static gboolean
open_port(FanqiTransportSet *self, FanqiJournal *journal, GError **error)
{
  /* If the old port is taken, Avahi or the broker can still lead the guest to a new one. */
  gboolean may_move = journal->listen[0] == ':';

  self->listener = fanqi_listener_new(journal->listen, self->cipher->tag, on_connected, self,
                                      may_move ? NULL : error);
  if (!self->listener && may_move)
    self->listener = fanqi_listener_new(":0", self->cipher->tag, on_connected, self, error);
  if (!self->listener)
    return FALSE;

  g_free(journal->listen);
  journal->listen = fanqi_listener_to_string(self->listener);
  g_ptr_array_set_size(journal->invitation->addresses, 0);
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
  self->lines = g_ptr_array_new_with_free_func(free_line);

  if (*journal->listen && !open_port(self, journal, error)) {
    fanqi_transport_set_free(self);
    return NULL;
  }
  if (self->side == FANQI_GUEST)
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
  g_ptr_array_unref(self->lines);
  g_free(self->relay_advice);
  g_free(self);
}

FanqiTransport *
fanqi_transport_set_get_route(FanqiTransportSet *self)
{
  return self->route;
}

char *
fanqi_transport_set_advise(FanqiTransportSet *self)
{
  gboolean has_relay = self->lines->len > 0 &&
                       fanqi_transport_is_lasting(((Line *)self->lines->pdata[0])->transport);

  if (self->route)
    return NULL;
  if (self->relay_advice || !self->dialer || self->beats_since_heard < PATIENT_BEATS)
    return g_strdup(self->relay_advice);
  return fanqi_dialer_advise(self->dialer, has_relay);
}
