/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-playback.h"

#include "fanqi-speaker.h"

/* Silent blocks written before the device is closed: enough for what it holds to be heard, or,
 * when another effect may follow, enough to spare opening it for each one. */
#define DRAIN_BLOCKS (4 * FANQI_SPEAKER_BLOCKS)
#define LINGER_BLOCKS (3 * FANQI_BLOCKS_PER_SECOND)

/* A missing device is looked for at most this often. */
#define RETRY_INTERVAL (3 * G_TIME_SPAN_SECOND)

#define QUIT_PATIENCE (500 * G_TIME_SPAN_MILLISECOND)

/* Orders pile up in a fixed space, however long the device keeps the thread waiting. */
typedef struct {
  FanqiGains gains;
  guint32 effects_to_start;
  gboolean stop_effects;
  gboolean quit;
} Orders;

/* The owner and the thread each hold a reference. */
struct _FanqiPlayback {
  GMutex mutex;
  GCond changed;
  Orders orders;
  gboolean has_news;
  gboolean has_ended;

  /* The thread's own. */
  FanqiMixer *mixer;
  FanqiSpeaker *speaker;
  int silent_blocks;
  gint64 retry_time;
  gboolean had_device;
};

/* Waits for news, unless the speaker needs feeding or it is time to look for a lost one. On a
 * machine that never had a device, only an order wakes the thread. */
static Orders
take_orders(FanqiPlayback *self)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  Orders orders;

  while (!self->speaker && !self->has_news) {
    if (!self->had_device || !fanqi_mixer_is_audible(self->mixer, self->orders.gains))
      g_cond_wait(&self->changed, &self->mutex);
    else if (!g_cond_wait_until(&self->changed, &self->mutex, self->retry_time))
      break;
  }
  orders = self->orders;
  self->orders = (Orders){ .gains = orders.gains };
  self->has_news = FALSE;
  return orders;
}

static void
open_speaker(FanqiPlayback *self)
{
  if (g_get_monotonic_time() < self->retry_time)
    return;
  self->speaker = fanqi_speaker_new();
  self->silent_blocks = 0;
  if (self->speaker)
    self->had_device = TRUE;
  else
    self->retry_time = g_get_monotonic_time() + RETRY_INTERVAL;
}

static void
feed_speaker(FanqiPlayback *self, FanqiGains gains)
{
  FanqiBlock block;

  self->silent_blocks = fanqi_mixer_is_audible(self->mixer, gains) ? 0 : self->silent_blocks + 1;
  fanqi_mixer_render(self->mixer, gains, &block);
  if (!fanqi_speaker_write(self->speaker, &block)) {
    fanqi_mixer_stop_effects(self->mixer);
    g_clear_pointer(&self->speaker, fanqi_speaker_free);
    self->retry_time = g_get_monotonic_time() + RETRY_INTERVAL;
  } else if (self->silent_blocks >= (gains.effects > 0 ? LINGER_BLOCKS : DRAIN_BLOCKS)) {
    g_clear_pointer(&self->speaker, fanqi_speaker_free);
  }
}

static void
obey(FanqiPlayback *self, const Orders *orders)
{
  gboolean wants_sound;

  if (orders->stop_effects)
    fanqi_mixer_stop_effects(self->mixer);

  wants_sound = orders->effects_to_start || fanqi_mixer_is_audible(self->mixer, orders->gains);
  if (!self->speaker && wants_sound)
    open_speaker(self);
  if (!self->speaker)
    return;

  for (FanqiEffect effect = 0; effect < FANQI_N_EFFECTS; effect++) {
    if (orders->effects_to_start & 1U << effect)
      fanqi_mixer_start_effect(self->mixer, effect);
  }
  feed_speaker(self, orders->gains);
}

static void
clear_playback(gpointer data)
{
  FanqiPlayback *self = data;

  g_cond_clear(&self->changed);
  g_mutex_clear(&self->mutex);
}

static gpointer
run(gpointer user_data)
{
  FanqiPlayback *self = user_data;

  for (Orders orders = take_orders(self); !orders.quit; orders = take_orders(self))
    obey(self, &orders);
  g_clear_pointer(&self->speaker, fanqi_speaker_free);
  fanqi_mixer_free(self->mixer);

  g_mutex_lock(&self->mutex);
  self->has_ended = TRUE;
  g_cond_signal(&self->changed);
  g_mutex_unlock(&self->mutex);
  g_atomic_rc_box_release_full(self, clear_playback);
  return NULL;
}

static Orders *
begin_orders(FanqiPlayback *self)
{
  g_mutex_lock(&self->mutex);
  return &self->orders;
}

static void
send_orders(FanqiPlayback *self)
{
  self->has_news = TRUE;
  g_cond_signal(&self->changed);
  g_mutex_unlock(&self->mutex);
}

FanqiPlayback *
fanqi_playback_new(void)
{
  FanqiPlayback *self = g_atomic_rc_box_new0(FanqiPlayback);

  g_mutex_init(&self->mutex);
  g_cond_init(&self->changed);
  self->mixer = fanqi_mixer_new();
  g_thread_unref(g_thread_new("fanqi-sound", run, g_atomic_rc_box_acquire(self)));
  return self;
}

void
fanqi_playback_free(FanqiPlayback *self)
{
  gint64 deadline = g_get_monotonic_time() + QUIT_PATIENCE;

  begin_orders(self)->quit = TRUE;
  send_orders(self);

  g_mutex_lock(&self->mutex);
  while (!self->has_ended && g_cond_wait_until(&self->changed, &self->mutex, deadline))
    continue;
  g_mutex_unlock(&self->mutex);
  g_atomic_rc_box_release_full(self, clear_playback);
}

void
fanqi_playback_set_gains(FanqiPlayback *self, FanqiGains gains)
{
  begin_orders(self)->gains = gains;
  send_orders(self);
}

void
fanqi_playback_start_effect(FanqiPlayback *self, FanqiEffect effect)
{
  begin_orders(self)->effects_to_start |= 1U << effect;
  send_orders(self);
}

void
fanqi_playback_stop_effects(FanqiPlayback *self)
{
  Orders *orders = begin_orders(self);

  orders->effects_to_start = 0;
  orders->stop_effects = TRUE;
  send_orders(self);
}
