/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-transcript.h"

#include "fanqi-protocol.h"
#include "fanqi-text.h"

#include <string.h>

/* At twice this many bytes the older half goes, so that adding a line stays cheap. */
#define KEPT_BYTES ((gsize)32768)

struct _FanqiTranscript {
  GObject parent_instance;

  GString *text;
};

G_DEFINE_FINAL_TYPE(FanqiTranscript, fanqi_transcript, G_TYPE_OBJECT)

static guint changed_signal;

static void
fanqi_transcript_finalize(GObject *object)
{
  g_string_free(FANQI_TRANSCRIPT(object)->text, TRUE);

  G_OBJECT_CLASS(fanqi_transcript_parent_class)->finalize(object);
}

static void
fanqi_transcript_class_init(FanqiTranscriptClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_transcript_finalize;

  changed_signal = g_signal_new("changed", FANQI_TYPE_TRANSCRIPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
fanqi_transcript_init(FanqiTranscript *self)
{
  self->text = g_string_new(NULL);
}

FanqiTranscript *
fanqi_transcript_new(void)
{
  return g_object_new(FANQI_TYPE_TRANSCRIPT, NULL);
}

FanqiTranscript *
fanqi_transcript_get_for_engine(const char *id)
{
  static GHashTable *transcripts;

  if (!transcripts)
    transcripts = g_hash_table_new(g_str_hash, g_str_equal);
  if (!g_hash_table_contains(transcripts, id))
    g_hash_table_insert(transcripts, g_strdup(id), fanqi_transcript_new());
  return g_hash_table_lookup(transcripts, id);
}

void
fanqi_transcript_add(FanqiTranscript *self, char mark, const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

  for (char **line = lines; *line; line++) {
    g_autofree char *clean = fanqi_text_clean(*line, FANQI_PROTOCOL_LINE_LIMIT);

    if (*clean)
      g_string_append_printf(self->text, "%c %s\n", mark, clean);
  }
  if (self->text->len > 2 * KEPT_BYTES) {
    const char *line_break = strchr(self->text->str + self->text->len - KEPT_BYTES, '\n');

    g_string_erase(self->text, 0, line_break + 1 - self->text->str);
  }
  g_signal_emit(self, changed_signal, 0);
}

void
fanqi_transcript_append(FanqiTranscript *self, FanqiTranscript *other)
{
  g_string_append(self->text, other->text->str);
  g_signal_emit(self, changed_signal, 0);
}

const char *
fanqi_transcript_get_text(FanqiTranscript *self)
{
  return self->text->str;
}
