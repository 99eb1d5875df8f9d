/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-watchdog.h"

#define TICK_MILLISECONDS 250

typedef struct {
  GSource source;
  gint64 milliseconds_left;
} Watchdog;

static void
wait_one_tick(Watchdog *self)
{
  gint64 tick = MIN(self->milliseconds_left, TICK_MILLISECONDS);

  self->milliseconds_left -= tick;
  g_source_set_ready_time(&self->source, g_get_monotonic_time() + tick * G_TIME_SPAN_MILLISECOND);
}

static gboolean
dispatch(GSource *source, GSourceFunc func, gpointer user_data)
{
  Watchdog *self = (Watchdog *)source;

  if (self->milliseconds_left > 0) {
    wait_one_tick(self);
    return G_SOURCE_CONTINUE;
  }
  func(user_data);
  return G_SOURCE_REMOVE;
}

GSource *
fanqi_watchdog_start(gint64 milliseconds, GSourceFunc func, gpointer user_data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  Watchdog *self = (Watchdog *)g_source_new(&funcs, sizeof *self);

  self->milliseconds_left = milliseconds;
  wait_one_tick(self);
  g_source_set_callback(&self->source, func, user_data, NULL);
  g_source_attach(&self->source, g_main_context_get_thread_default());
  return &self->source;
}

void
fanqi_source_clear(GSource **source)
{
  if (*source)
    g_source_destroy(*source);
  g_clear_pointer(source, g_source_unref);
}
