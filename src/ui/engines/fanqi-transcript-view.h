/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a transcript as it grows, as text that can be selected and copied. */

#pragma once

#include "fanqi-transcript.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_TRANSCRIPT_VIEW (fanqi_transcript_view_get_type())

G_DECLARE_FINAL_TYPE(FanqiTranscriptView, fanqi_transcript_view, FANQI, TRANSCRIPT_VIEW, GtkBox)

void fanqi_transcript_view_set_transcript(FanqiTranscriptView *self, FanqiTranscript *transcript);
