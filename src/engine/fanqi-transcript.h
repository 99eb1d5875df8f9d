/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The latest lines sent to an engine and received from it. Only the main thread uses one.
 *
 * Signals:
 *   changed */

#pragma once

#include <glib-object.h>

/* What a line is marked with. */
#define FANQI_TRANSCRIPT_SENT '>'
#define FANQI_TRANSCRIPT_RECEIVED '<'
#define FANQI_TRANSCRIPT_FAILURE '!'

#define FANQI_TYPE_TRANSCRIPT (fanqi_transcript_get_type())

G_DECLARE_FINAL_TYPE(FanqiTranscript, fanqi_transcript, FANQI, TRANSCRIPT, GObject)

FanqiTranscript *fanqi_transcript_new(void);

/* The transcript of the added engine @id, which lasts as long as this process. */
FanqiTranscript *fanqi_transcript_get_for_engine(const char *id);

/* @text is any bytes, in any number of lines. */
void fanqi_transcript_add(FanqiTranscript *self, char mark, const char *text);

void fanqi_transcript_append(FanqiTranscript *self, FanqiTranscript *other);

const char *fanqi_transcript_get_text(FanqiTranscript *self);
