/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-mqtt-transport.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <mosquitto.h>

/* From 2.1 mosquitto.h includes this, and including it directly is a warning. */
#if LIBMOSQUITTO_VERSION_NUMBER < 2001000
#include <mqtt_protocol.h>
#endif

#define KEEPALIVE_SECONDS 15
#define LOOP_MS 1000
#define LAST_FRAMES_TIME (100 * G_TIME_SPAN_MILLISECOND)

/* The wait before connecting again doubles, until a connection has lasted for a while. */
#define FIRST_RETRY (250 * G_TIME_SPAN_MILLISECOND)
#define LAST_RETRY (20 * G_TIME_SPAN_SECOND)
#define STEADY_TIME (30 * G_TIME_SPAN_SECOND)

/* The broker is asked to drop what is larger. There is room for the topic and MQTT's own header. */
#define MAX_PACKET_SIZE (2 * FANQI_FRAME_MAX_SIZE)

/* How many frames may wait for the main thread, and how many for the broker. */
#define MAX_BACKLOG 256

/* Looking a name up and connecting both block, so a thread does them. It holds a reference, and
 * if it is stuck in either, ends some time after the transport is closed. */
struct _FanqiMqttTransport {
  FanqiTransport parent_instance;

  GUri *relay;
  char *inbox;
  char *outbox;
  GBytes *will;

  GThread *thread;
  GMutex mutex;
  GCond woken;
  gboolean is_closed;
  struct mosquitto *subscribed; /* The client, while it can be used. */
  int n_unread;
  int n_unsent;

  int refusal; /* The thread's own: the broker's reason for turning it away. */
};

G_DEFINE_FINAL_TYPE(FanqiMqttTransport, fanqi_mqtt_transport, FANQI_TYPE_TRANSPORT)

typedef struct {
  FanqiMqttTransport *transport;
  const char *signal;
  GBytes *frame;
  char *text;
} Event;

static gboolean
emit_event(gpointer data)
{
  g_autofree Event *event = data;
  g_autoptr(FanqiMqttTransport) self = event->transport;
  g_autoptr(GBytes) frame = event->frame;
  g_autofree char *text = event->text;

  g_atomic_int_add(&self->n_unread, -1);
  if (!self->is_closed)
    g_signal_emit_by_name(self, event->signal, frame ? (gpointer)frame : text);
  return G_SOURCE_REMOVE;
}

/* Emits a signal in the main thread. It takes @frame and @text, of which one at most is set. */
static void
post(FanqiMqttTransport *self, const char *signal, GBytes *frame, char *text)
{
  Event event = { g_object_ref(self), signal, frame, text };

  g_atomic_int_inc(&self->n_unread);
  g_idle_add_full(G_PRIORITY_DEFAULT, emit_event, g_memdup2(&event, sizeof event), NULL);
}

static void
on_connected(struct mosquitto *client, void *data, int reason, int flags,
             const mosquitto_property *properties)
{
  FanqiMqttTransport *self = data;

  self->refusal = reason;
  if (reason == MQTT_RC_SUCCESS)
    mosquitto_subscribe(client, NULL, self->inbox, 0);
}

static void
on_subscribed(struct mosquitto *client, void *data, int id, int n_grants, const int *grants)
{
  FanqiMqttTransport *self = data;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

  if (n_grants < 1 || grants[0] >= MQTT_RC_UNSPECIFIED) {
    self->refusal = MQTT_RC_NOT_AUTHORIZED;
    return;
  }
  self->subscribed = client;
  g_atomic_int_set(&self->n_unsent, 0);
  post(self, "opened", NULL, NULL);
}

static void
on_message(struct mosquitto *client, void *data, const struct mosquitto_message *message)
{
  FanqiMqttTransport *self = data;

  if (g_atomic_int_get(&self->n_unread) >= MAX_BACKLOG)
    return;
  if (message->payloadlen > FANQI_FRAME_MAX_SIZE)
    post(self, "refused", NULL, g_strdup(_("Refused a message that is too large")));
  else
    post(self, "received", g_bytes_new(message->payload, message->payloadlen), NULL);
}

static void
on_published(struct mosquitto *client, void *data, int id)
{
  g_atomic_int_add(&((FanqiMqttTransport *)data)->n_unsent, -1);
}

static gboolean
is_secure(FanqiMqttTransport *self)
{
  return g_str_equal(g_uri_get_scheme(self->relay), "mqtts");
}

static char *
advise(FanqiMqttTransport *self, int status, int system_error)
{
  const char *host = g_uri_get_host(self->relay);
  const char *cause = mosquitto_strerror(status);

  if (self->refusal == MQTT_RC_NOT_AUTHORIZED || self->refusal == MQTT_RC_BAD_USERNAME_OR_PASSWORD)
    return g_strdup_printf(_("The broker %s refused the login. Check your user name and password."),
                           host);
  if (is_secure(self) &&
      (status == MOSQ_ERR_TLS || (status == MOSQ_ERR_ERRNO && system_error == EPROTO)))
    return g_strdup_printf(
        _("The broker %s could not prove who it is. Check its certificate, and that the port is the one for TLS."),
        host);

  if (self->refusal != MQTT_RC_SUCCESS)
    cause = mosquitto_reason_string(self->refusal);
  else if (status == MOSQ_ERR_ERRNO)
    cause = g_strerror(system_error);
  /* Translators: the broker's name, and then the cause. */
  return g_strdup_printf(
      _("The broker %s cannot be reached (%s). Check its address, and that it is running."), host,
      cause);
}

static struct mosquitto *
make_client(FanqiMqttTransport *self)
{
  struct mosquitto *client = mosquitto_new(NULL, TRUE, self);

  mosquitto_threaded_set(client, TRUE);
  mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
  mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1);
  if (is_secure(self))
    mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, 1);
  if (g_uri_get_user(self->relay))
    mosquitto_username_pw_set(client, g_uri_get_user(self->relay), g_uri_get_password(self->relay));

  mosquitto_will_set(client, self->outbox, (int)g_bytes_get_size(self->will),
                     g_bytes_get_data(self->will, NULL), 0, FALSE);

  mosquitto_connect_v5_callback_set(client, on_connected);
  mosquitto_subscribe_callback_set(client, on_subscribed);
  mosquitto_message_callback_set(client, on_message);
  mosquitto_publish_callback_set(client, on_published);
  return client;
}

/* Lasts as long as one connection. Returns whether that was a steady one. */
static gboolean
connect_once(FanqiMqttTransport *self)
{
  struct mosquitto *client = make_client(self);
  mosquitto_property *properties = NULL;
  gint64 began = g_get_monotonic_time();
  gboolean worked;
  int status, system_error;

  self->refusal = MQTT_RC_SUCCESS;
  mosquitto_property_add_int32(&properties, MQTT_PROP_MAXIMUM_PACKET_SIZE, MAX_PACKET_SIZE);
  status =
      mosquitto_connect_bind_v5(client, g_uri_get_host(self->relay), g_uri_get_port(self->relay),
                                KEEPALIVE_SECONDS, NULL, properties);
  while (status == MOSQ_ERR_SUCCESS && self->refusal == MQTT_RC_SUCCESS &&
         !g_atomic_int_get(&self->is_closed))
    status = mosquitto_loop(client, LOOP_MS, 1);
  system_error = errno;

  g_mutex_lock(&self->mutex);
  worked = g_steal_pointer(&self->subscribed) != NULL;
  g_mutex_unlock(&self->mutex);

  if (status == MOSQ_ERR_SUCCESS && worked)
    mosquitto_loop_write(client, 1);
  post(self, worked ? "closed" : "failed", NULL,
       worked ? NULL : advise(self, status, system_error));
  mosquitto_property_free_all(&properties);
  mosquitto_destroy(client);
  return worked && g_get_monotonic_time() - began >= STEADY_TIME;
}

static gpointer
run(gpointer data)
{
  g_autoptr(FanqiMqttTransport) self = data;
  gint64 delay = FIRST_RETRY;

  while (!g_atomic_int_get(&self->is_closed)) {
    gint64 wait;

    /* The jitter keeps a broker's clients from all coming back at once. */
    delay = connect_once(self) ? FIRST_RETRY : MIN(2 * delay, LAST_RETRY);
    wait = g_random_int_range((int)delay / 2, (int)delay);

    g_mutex_lock(&self->mutex);
    if (!self->is_closed)
      g_cond_wait_until(&self->woken, &self->mutex, g_get_monotonic_time() + wait);
    g_mutex_unlock(&self->mutex);
  }
  return NULL;
}

static void
fanqi_mqtt_transport_send(FanqiTransport *transport, GBytes *frame)
{
  FanqiMqttTransport *self = FANQI_MQTT_TRANSPORT(transport);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

  if (!self->subscribed || g_atomic_int_get(&self->n_unsent) >= MAX_BACKLOG)
    return;
  g_atomic_int_inc(&self->n_unsent);
  mosquitto_publish(self->subscribed, NULL, self->outbox, (int)g_bytes_get_size(frame),
                    g_bytes_get_data(frame, NULL), 0, FALSE);
}

static void
fanqi_mqtt_transport_close(FanqiTransport *transport)
{
  FanqiMqttTransport *self = FANQI_MQTT_TRANSPORT(transport);
  gint64 deadline = g_get_monotonic_time() + LAST_FRAMES_TIME;
  gboolean was_subscribed;

  /* The process may end next, so the last frames get a moment to leave. */
  while (g_atomic_pointer_get(&self->subscribed) && g_atomic_int_get(&self->n_unsent) > 0 &&
         g_get_monotonic_time() < deadline)
    g_usleep(G_TIME_SPAN_MILLISECOND);

  g_mutex_lock(&self->mutex);
  was_subscribed = self->subscribed && !self->is_closed;
  g_atomic_int_set(&self->is_closed, TRUE);
  if (was_subscribed)
    mosquitto_disconnect_v5(self->subscribed, MQTT_RC_DISCONNECT_WITH_WILL_MSG, NULL);
  g_cond_signal(&self->woken);
  g_mutex_unlock(&self->mutex);

  /* OpenSSL tidies up when the process ends, and must not be in use then. */
  if (was_subscribed)
    g_thread_join(g_thread_ref(self->thread));
}

static void
fanqi_mqtt_transport_finalize(GObject *object)
{
  FanqiMqttTransport *self = FANQI_MQTT_TRANSPORT(object);

  g_thread_unref(self->thread);
  g_uri_unref(self->relay);
  g_free(self->inbox);
  g_free(self->outbox);
  g_bytes_unref(self->will);
  g_mutex_clear(&self->mutex);
  g_cond_clear(&self->woken);

  G_OBJECT_CLASS(fanqi_mqtt_transport_parent_class)->finalize(object);
}

static void
fanqi_mqtt_transport_class_init(FanqiMqttTransportClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_mqtt_transport_finalize;
  FANQI_TRANSPORT_CLASS(klass)->send = fanqi_mqtt_transport_send;
  FANQI_TRANSPORT_CLASS(klass)->close = fanqi_mqtt_transport_close;
  FANQI_TRANSPORT_CLASS(klass)->is_shared = TRUE;

  g_signal_new("failed", FANQI_TYPE_MQTT_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
  mosquitto_lib_init();
}

static void
fanqi_mqtt_transport_init(FanqiMqttTransport *self)
{
  g_mutex_init(&self->mutex);
  g_cond_init(&self->woken);
}

static char *
make_topic(const char *tag, FanqiSide reader)
{
  return g_strdup_printf("fanqi/%s/%s", tag, reader == FANQI_HOST ? "host" : "guest");
}

FanqiTransport *
fanqi_mqtt_transport_new(GUri *relay, const char *tag, FanqiSide side, GBytes *will)
{
  FanqiMqttTransport *self = g_object_new(FANQI_TYPE_MQTT_TRANSPORT, NULL);

  self->relay = g_uri_ref(relay);
  self->inbox = make_topic(tag, side);
  self->outbox = make_topic(tag, fanqi_side_get_other(side));
  self->will = g_bytes_ref(will);
  self->thread = g_thread_new("fanqi-relay", run, g_object_ref(self));
  return FANQI_TRANSPORT(self);
}
