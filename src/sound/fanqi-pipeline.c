/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-pipeline.h"

#include "fanqi-samples.h"

static void
stop(GstElement *pipeline, gpointer user_data)
{
  gst_element_set_state(pipeline, GST_STATE_NULL);
}

static GstBusSyncReply
on_message(GstBus *bus, GstMessage *message, gpointer pipeline)
{
  /* A sink whose server has gone holds the thread that feeds it, until another thread stops it. */
  if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR)
    gst_element_call_async(pipeline, stop, NULL, NULL);

  if (GST_MESSAGE_TYPE(message) & (GST_MESSAGE_ERROR | GST_MESSAGE_WARNING)) {
    g_autofree char *text = gst_structure_to_string(gst_message_get_structure(message));

    g_debug("%s", text);
  }
  gst_message_unref(message);
  return GST_BUS_DROP;
}

GstElement *
fanqi_pipeline_new(const char *description)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GstBus) bus = NULL;
  GstElement *pipeline = NULL;

  if (gst_init_check(NULL, NULL, &error))
    pipeline = gst_parse_launch_full(description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);
  if (!pipeline) {
    g_debug("No sound: %s", error ? error->message : description);
    return NULL;
  }

  bus = gst_element_get_bus(pipeline);
  gst_bus_set_sync_handler(bus, on_message, pipeline, NULL);
  return gst_object_ref_sink(pipeline);
}

void
fanqi_pipeline_free(GstElement *pipeline)
{
  gst_element_set_state(pipeline, GST_STATE_NULL);
  gst_object_unref(pipeline);
}

char *
fanqi_pipeline_describe_samples(int channels)
{
  return g_strdup_printf("audio/x-raw,format=%s,layout=interleaved,rate=%d,channels=%d",
                         G_BYTE_ORDER == G_LITTLE_ENDIAN ? "F32LE" : "F32BE", FANQI_SAMPLE_RATE,
                         channels);
}
