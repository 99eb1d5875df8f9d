/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the decoder's pipeline and the speaker's have in common. */

#pragma once

#include <gst/gst.h>

/* A pipeline that stops itself on an error; NULL when GStreamer or an element is unavailable. */
GstElement *fanqi_pipeline_new(const char *description);
void fanqi_pipeline_free(GstElement *pipeline);

/* The caps of the floats that are mixed. */
char *fanqi_pipeline_describe_samples(int channels);
