/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-transcript-view.h"

#include <glib/gi18n.h>

/* An engine may write thousands of lines a second. */
#define REFRESH_MILLISECONDS 200

struct _FanqiTranscriptView {
  GtkBox parent_instance;

  GtkTextView *text;
  FanqiTranscript *transcript;
  guint refresh_timer;
};

G_DEFINE_FINAL_TYPE(FanqiTranscriptView, fanqi_transcript_view, GTK_TYPE_BOX)

static void
refresh(gpointer data)
{
  FanqiTranscriptView *self = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->text);
  g_autofree char *lines = g_strchomp(g_strdup(fanqi_transcript_get_text(self->transcript)));

  self->refresh_timer = 0;
  gtk_text_buffer_set_text(buffer, *lines ? lines : _("None since Fanqi was started"), -1);
}

static gboolean
scroll_to_end(GtkWidget *text, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(text));

  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
  return G_SOURCE_REMOVE;
}

/* The height is known only bit by bit, and the view cannot be scrolled while it is laid out. */
static void
on_height_changed(GtkWidget *text)
{
  gtk_widget_add_tick_callback(text, scroll_to_end, NULL, NULL);
}

static void
on_changed(FanqiTranscriptView *self)
{
  if (!self->refresh_timer)
    self->refresh_timer = g_timeout_add_once(REFRESH_MILLISECONDS, refresh, self);
}

static void
forget_transcript(FanqiTranscriptView *self)
{
  if (self->transcript)
    g_signal_handlers_disconnect_by_data(self->transcript, self);
  g_clear_object(&self->transcript);
  g_clear_handle_id(&self->refresh_timer, g_source_remove);
}

static void
fanqi_transcript_view_dispose(GObject *object)
{
  forget_transcript(FANQI_TRANSCRIPT_VIEW(object));

  G_OBJECT_CLASS(fanqi_transcript_view_parent_class)->dispose(object);
}

static void
fanqi_transcript_view_class_init(FanqiTranscriptViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_transcript_view_dispose;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-transcript-view.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiTranscriptView, text);
}

static void
fanqi_transcript_view_init(FanqiTranscriptView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->text)), "changed",
                          G_CALLBACK(on_height_changed), self->text, G_CONNECT_SWAPPED);
}

void
fanqi_transcript_view_set_transcript(FanqiTranscriptView *self, FanqiTranscript *transcript)
{
  forget_transcript(self);
  self->transcript = g_object_ref(transcript);
  g_signal_connect_swapped(transcript, "changed", G_CALLBACK(on_changed), self);
  refresh(self);
}
