/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads one of the compiled-in Vorbis files as interleaved floats. */

#pragma once

#include <glib.h>

typedef struct _FanqiDecoder FanqiDecoder;

/* NULL when GStreamer lacks an element. */
FanqiDecoder *fanqi_decoder_new(const char *name, int channels);
void fanqi_decoder_free(FanqiDecoder *self);

/* Returns the number of samples read, which is short of @n_samples only at the end. */
gsize fanqi_decoder_read(FanqiDecoder *self, float *samples, gsize n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiDecoder, fanqi_decoder_free)
