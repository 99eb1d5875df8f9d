/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-decoder.h"

#include "fanqi-pipeline.h"

#include <gio/gio.h>

/* A decoder that fails without ending its stream must not hold the sound for ever. */
#define PATIENCE (10 * GST_SECOND)

struct _FanqiDecoder {
  GstElement *pipeline;
  GstElement *sink;
  GstSample *sample;
  gsize offset;
};

FanqiDecoder *
fanqi_decoder_new(const char *name, int channels)
{
  g_autofree char *path = g_strdup_printf(RESOURCE_PATH "/sounds/%s.ogg", name);
  g_autoptr(GInputStream) stream =
      g_resources_open_stream(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *caps = fanqi_pipeline_describe_samples(channels);
  g_autofree char *description =
      g_strdup_printf("giostreamsrc name=source ! oggdemux ! vorbisdec ! %s ! "
                      "appsink name=sink sync=false max-buffers=4",
                      caps);
  GstElement *pipeline = fanqi_pipeline_new(description);
  g_autoptr(GstElement) source = NULL;
  g_autoptr(FanqiDecoder) self = NULL;

  if (!pipeline)
    return NULL;

  self = g_new0(FanqiDecoder, 1);
  self->pipeline = pipeline;
  self->sink = gst_bin_get_by_name(GST_BIN(pipeline), "sink");
  source = gst_bin_get_by_name(GST_BIN(pipeline), "source");
  g_object_set(source, "stream", stream, NULL);
  if (gst_element_set_state(pipeline, GST_STATE_PLAYING) == GST_STATE_CHANGE_FAILURE)
    return NULL;
  return g_steal_pointer(&self);
}

void
fanqi_decoder_free(FanqiDecoder *self)
{
  g_clear_pointer(&self->sample, gst_sample_unref);
  gst_object_unref(self->sink);
  fanqi_pipeline_free(self->pipeline);
  g_free(self);
}

gsize
fanqi_decoder_read(FanqiDecoder *self, float *samples, gsize n_samples)
{
  gsize done = 0;

  while (done < n_samples) {
    GstBuffer *buffer;
    gsize bytes;

    if (!self->sample)
      g_signal_emit_by_name(self->sink, "try-pull-sample", (GstClockTime)PATIENCE, &self->sample);
    if (!self->sample)
      break;

    buffer = gst_sample_get_buffer(self->sample);
    bytes = gst_buffer_extract(buffer, self->offset, samples + done,
                               (n_samples - done) * sizeof(float));
    done += bytes / sizeof(float);
    self->offset += bytes;
    if (self->offset == gst_buffer_get_size(buffer)) {
      g_clear_pointer(&self->sample, gst_sample_unref);
      self->offset = 0;
    }
  }
  return done;
}
