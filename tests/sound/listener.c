/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "listener.h"

#include <gst/base/gstbasesink.h>

#define SINK_CAPS "audio/x-raw,format=F32LE,layout=interleaved,rate=48000,channels=2"

typedef GstBaseSink Listener;
typedef GstBaseSinkClass ListenerClass;

static GType listener_get_type(void);

G_DEFINE_FINAL_TYPE(Listener, listener, GST_TYPE_BASE_SINK)

static struct {
  GMutex mutex;
  GCond wanted;
  GArray *heard;
  int blocks_wanted;
  gboolean used;
  gboolean closed;
  gboolean released;
  gboolean unplugged;
  ListenerCounts counts;
} room;

#define LOCK_ROOM g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&room.mutex)

static void
wait_until_wanted(void)
{
  while (room.blocks_wanted == 0 && !room.released)
    g_cond_wait(&room.wanted, &room.mutex);
}

static GstFlowReturn
listener_render(GstBaseSink *sink, GstBuffer *buffer)
{
  LOCK_ROOM;
  GstMapInfo map;

  room.used = TRUE;
  wait_until_wanted();
  if (room.unplugged)
    return GST_FLOW_ERROR;
  if (room.released)
    return GST_FLOW_OK;

  g_assert_true(gst_buffer_map(buffer, &map, GST_MAP_READ));
  g_array_append_vals(room.heard, map.data, map.size / sizeof(float));
  gst_buffer_unmap(buffer, &map);
  room.blocks_wanted--;
  g_main_context_wakeup(NULL);
  wait_until_wanted();
  return GST_FLOW_OK;
}

static gboolean
listener_start(GstBaseSink *sink)
{
  LOCK_ROOM;

  room.counts.attempts_to_open++;
  room.counts.open += !room.unplugged;
  return !room.unplugged;
}

static gboolean
listener_stop(GstBaseSink *sink)
{
  LOCK_ROOM;

  room.counts.open--;
  /* autoaudiosink opens and closes a sink once just to try it. */
  room.closed = room.used;
  room.used = FALSE;
  g_main_context_wakeup(NULL);
  return TRUE;
}

/* Without times, nothing waits for the clock. */
static void
listener_get_times(GstBaseSink *sink, GstBuffer *buffer, GstClockTime *start, GstClockTime *end)
{
  *start = *end = GST_CLOCK_TIME_NONE;
}

static void
listener_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  /* What a real device holds is how late an effect is heard. */
  g_assert_cmpint(g_value_get_int64(value), <=, 80 * G_TIME_SPAN_MILLISECOND);
}

static void
listener_finalize(GObject *object)
{
  LOCK_ROOM;

  room.counts.alive--;
  G_OBJECT_CLASS(listener_parent_class)->finalize(object);
}

static void
listener_class_init(ListenerClass *klass)
{
  static GstStaticPadTemplate pad =
      GST_STATIC_PAD_TEMPLATE("sink", GST_PAD_SINK, GST_PAD_ALWAYS, GST_STATIC_CAPS(SINK_CAPS));
  static const char *const times[] = { "buffer-time", "latency-time" };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->set_property = listener_set_property;
  object_class->finalize = listener_finalize;
  klass->start = listener_start;
  klass->stop = listener_stop;
  klass->get_times = listener_get_times;
  klass->render = listener_render;
  for (guint i = 0; i < G_N_ELEMENTS(times); i++) {
    g_object_class_install_property(
        object_class, i + 1,
        g_param_spec_int64(times[i], NULL, NULL, 0, G_MAXINT64, 0, G_PARAM_WRITABLE));
  }
  gst_element_class_add_static_pad_template(GST_ELEMENT_CLASS(klass), &pad);
  gst_element_class_set_static_metadata(GST_ELEMENT_CLASS(klass), "Listener", "Sink/Audio",
                                        "Records sound", "Fanqi");
}

static void
listener_init(Listener *self)
{
  LOCK_ROOM;

  room.counts.alive++;
}

void
listener_install(void)
{
  GList *sinks;

  gst_init(NULL, NULL);
  sinks = gst_element_factory_list_get_elements(GST_ELEMENT_FACTORY_TYPE_SINK, GST_RANK_MARGINAL);
  for (GList *sink = sinks; sink; sink = sink->next)
    gst_plugin_feature_set_rank(sink->data, GST_RANK_NONE);
  gst_plugin_feature_list_free(sinks);
  gst_element_register(NULL, "listener", GST_RANK_PRIMARY, listener_get_type());
}

void
listener_reset(void)
{
  LOCK_ROOM;

  room.blocks_wanted = 0;
  room.released = room.unplugged = FALSE;
  room.counts.attempts_to_open = 0;
}

void
listener_release(void)
{
  LOCK_ROOM;

  room.released = TRUE;
  g_cond_signal(&room.wanted);
}

void
listener_set_plugged(gboolean plugged)
{
  LOCK_ROOM;

  room.unplugged = !plugged;
}

GArray *
listener_hear(int n_blocks)
{
  LOCK_ROOM;

  room.heard = g_array_new(FALSE, FALSE, sizeof(float));
  room.blocks_wanted = n_blocks;
  room.closed = FALSE;
  g_cond_signal(&room.wanted);
  while (room.blocks_wanted > 0 && !room.closed) {
    g_mutex_unlock(&room.mutex);
    g_main_context_iteration(NULL, TRUE);
    g_mutex_lock(&room.mutex);
  }
  room.blocks_wanted = 0;
  return g_steal_pointer(&room.heard);
}

ListenerCounts
listener_get_counts(void)
{
  LOCK_ROOM;

  return room.counts;
}
