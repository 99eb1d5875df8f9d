/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-speaker.h"

#include "fanqi-pipeline.h"

#define BLOCK_DURATION (GST_SECOND / FANQI_BLOCKS_PER_SECOND)

struct _FanqiSpeaker {
  GstElement *pipeline;
  /* Pushing from a pad of our own needs no source element, and so no thread and no queue. */
  GstPad *pad;
  GstClockTime time;
  gboolean has_device;
};

/* Without a device autoaudiosink falls back on a fake sink, which has no buffer to size. */
static void
on_element_added(GstBin *pipeline, GstBin *parent, GstElement *element, gpointer user_data)
{
  FanqiSpeaker *self = user_data;
  const gint64 block_time = GST_TIME_AS_USECONDS(BLOCK_DURATION);

  if (!g_object_class_find_property(G_OBJECT_GET_CLASS(element), "buffer-time"))
    return;
  g_object_set(element, "latency-time", block_time, "buffer-time",
               block_time * FANQI_SPEAKER_BLOCKS, NULL);
  self->has_device = TRUE;
}

static void
start_stream(FanqiSpeaker *self)
{
  g_autofree char *description = fanqi_pipeline_describe_samples(FANQI_CHANNELS);
  g_autoptr(GstCaps) caps = gst_caps_from_string(description);
  g_autoptr(GstPad) input = gst_bin_find_unlinked_pad(GST_BIN(self->pipeline), GST_PAD_SINK);
  GstSegment segment;

  gst_segment_init(&segment, GST_FORMAT_TIME);
  gst_pad_set_active(self->pad, TRUE);
  gst_pad_link_full(self->pad, input, GST_PAD_LINK_CHECK_NOTHING);
  gst_pad_push_event(self->pad, gst_event_new_stream_start("fanqi"));
  gst_pad_push_event(self->pad, gst_event_new_caps(caps));
  gst_pad_push_event(self->pad, gst_event_new_segment(&segment));
}

FanqiSpeaker *
fanqi_speaker_new(void)
{
  GstElement *pipeline = fanqi_pipeline_new("audioconvert ! audioresample ! autoaudiosink");
  FanqiSpeaker *self;

  if (!pipeline)
    return NULL;

  self = g_new0(FanqiSpeaker, 1);
  self->pipeline = pipeline;
  self->pad = gst_object_ref_sink(gst_pad_new("mix", GST_PAD_SRC));
  g_signal_connect(pipeline, "deep-element-added", G_CALLBACK(on_element_added), self);
  if (gst_element_set_state(pipeline, GST_STATE_PLAYING) == GST_STATE_CHANGE_FAILURE ||
      !self->has_device) {
    fanqi_speaker_free(self);
    return NULL;
  }
  start_stream(self);
  return self;
}

void
fanqi_speaker_free(FanqiSpeaker *self)
{
  fanqi_pipeline_free(self->pipeline);
  gst_object_unref(self->pad);
  g_free(self);
}

gboolean
fanqi_speaker_write(FanqiSpeaker *self, const FanqiBlock *block)
{
  GstBuffer *buffer = gst_buffer_new_memdup(block, sizeof *block);

  GST_BUFFER_PTS(buffer) = self->time;
  GST_BUFFER_DURATION(buffer) = BLOCK_DURATION;
  self->time += BLOCK_DURATION;
  return gst_pad_push(self->pad, buffer) == GST_FLOW_OK;
}
