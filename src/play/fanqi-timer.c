/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-timer.h"

#include <time.h>

#define NANOSECONDS_PER_MICROSECOND 1000

typedef struct {
  GSource source;
  FanqiTimeFunc now;
  gint64 deadline;
} Timer;

gint64
fanqi_time_since_boot(void)
{
  struct timespec now;

  clock_gettime(CLOCK_BOOTTIME, &now);
  return now.tv_sec * G_TIME_SPAN_SECOND + now.tv_nsec / NANOSECONDS_PER_MICROSECOND;
}

static gboolean
prepare(GSource *source, int *timeout)
{
  Timer *self = (Timer *)source;
  gint64 wait;

  if (self->deadline == FANQI_NEVER) {
    *timeout = -1;
    return FALSE;
  }
  wait = MAX(self->deadline - self->now(), 0);
  *timeout = (int)MIN((wait + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND, G_MAXINT);
  return wait == 0;
}

static gboolean
check(GSource *source)
{
  int timeout;

  return prepare(source, &timeout);
}

static gboolean
dispatch(GSource *source, GSourceFunc callback, gpointer user_data)
{
  /* A source dispatched just before this one may have moved the deadline. */
  if (!check(source))
    return G_SOURCE_CONTINUE;
  fanqi_timer_set_deadline(source, FANQI_NEVER);
  return callback(user_data);
}

GSource *
fanqi_timer_new(FanqiTimeFunc now, GSourceFunc callback, gpointer user_data)
{
  static GSourceFuncs functions = { prepare, check, dispatch };
  GSource *source = g_source_new(&functions, sizeof(Timer));

  ((Timer *)source)->now = now;
  fanqi_timer_set_deadline(source, FANQI_NEVER);
  g_source_set_callback(source, callback, user_data, NULL);
  g_source_attach(source, NULL);
  return source;
}

void
fanqi_timer_set_deadline(GSource *timer, gint64 deadline)
{
  ((Timer *)timer)->deadline = deadline;
}

void
fanqi_timer_free(GSource *timer)
{
  g_source_destroy(timer);
  g_source_unref(timer);
}
