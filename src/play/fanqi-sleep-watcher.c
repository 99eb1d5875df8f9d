/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sleep-watcher.h"

#include <time.h>

#define LOGIND "org.freedesktop.login1"
#define SHORTEST_SLEEP G_TIME_SPAN_SECOND
#define NANOSECONDS_PER_MICROSECOND 1000

struct _FanqiSleepWatcher {
  GObject parent_instance;

  FanqiSession *session;
  GCancellable *connecting;
  GDBusConnection *bus;
  guint subscription;
  gint64 time_asleep;
};

G_DEFINE_FINAL_TYPE(FanqiSleepWatcher, fanqi_sleep_watcher, G_TYPE_OBJECT)

static void
fanqi_sleep_watcher_finalize(GObject *object)
{
  FanqiSleepWatcher *self = FANQI_SLEEP_WATCHER(object);

  g_cancellable_cancel(self->connecting);
  if (self->bus) {
    g_dbus_connection_signal_unsubscribe(self->bus, self->subscription);
    g_dbus_connection_close(self->bus, NULL, NULL, NULL);
  }
  g_clear_object(&self->bus);
  g_object_unref(self->connecting);
  g_object_unref(self->session);

  G_OBJECT_CLASS(fanqi_sleep_watcher_parent_class)->finalize(object);
}

static void
fanqi_sleep_watcher_class_init(FanqiSleepWatcherClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_sleep_watcher_finalize;
}

static void
fanqi_sleep_watcher_init(FanqiSleepWatcher *self)
{
  self->connecting = g_cancellable_new();
}

/* The boot-time clock counts sleep, and the monotonic one does not. */
static void
note_time_asleep(FanqiSleepWatcher *self)
{
  gint64 awake = g_get_monotonic_time();
  struct timespec boot;

  if (clock_gettime(CLOCK_BOOTTIME, &boot) == 0)
    self->time_asleep =
        boot.tv_sec * G_TIME_SPAN_SECOND + boot.tv_nsec / NANOSECONDS_PER_MICROSECOND - awake;
}

static void
on_tick(FanqiSleepWatcher *self)
{
  gint64 before = self->time_asleep;

  note_time_asleep(self);
  if (self->time_asleep - before > SHORTEST_SLEEP)
    fanqi_session_auto_pause(self->session, FANQI_PAUSE_SLEEP);
}

static void
on_prepare_for_sleep(GDBusConnection *bus, const char *sender, const char *path,
                     const char *interface, const char *signal, GVariant *parameters,
                     gpointer user_data)
{
  FanqiSleepWatcher *self = user_data;

  /* Sent on waking too, which is just as good if the first came too late. */
  fanqi_session_auto_pause(self->session, FANQI_PAUSE_SLEEP);
}

static void
on_connected(GObject *source, GAsyncResult *result, gpointer user_data)
{
  GDBusConnection *bus = g_dbus_connection_new_for_address_finish(result, NULL);
  FanqiSleepWatcher *self = user_data;

  if (!bus)
    return;
  self->bus = bus;
  self->subscription = g_dbus_connection_signal_subscribe(
      bus, LOGIND, LOGIND ".Manager", "PrepareForSleep", "/org/freedesktop/login1", NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_prepare_for_sleep, self, NULL);
}

FanqiSleepWatcher *
fanqi_sleep_watcher_new(FanqiSession *session)
{
  FanqiSleepWatcher *self = g_object_new(FANQI_TYPE_SLEEP_WATCHER, NULL);
  g_autofree char *address = g_dbus_address_get_for_bus_sync(G_BUS_TYPE_SYSTEM, NULL, NULL);

  self->session = g_object_ref(session);
  note_time_asleep(self);
  g_signal_connect_object(session, "changed", G_CALLBACK(note_time_asleep), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "tick", G_CALLBACK(on_tick), self, G_CONNECT_SWAPPED);

  /* Not the shared connection, which ends the process when the bus goes away. */
  if (address)
    g_dbus_connection_new_for_address(address,
                                      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                          G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                      NULL, self->connecting, on_connected, self);
  return self;
}
