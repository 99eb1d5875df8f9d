/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-comment-field.h"

#include "fanqi-game.h"

struct _FanqiCommentField {
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  gboolean is_being_set;
};

G_DEFINE_FINAL_TYPE(FanqiCommentField, fanqi_comment_field, ADW_TYPE_BIN)

static void
on_changed(FanqiCommentField *self)
{
  gtk_widget_set_visible(self->placeholder, gtk_text_buffer_get_char_count(self->buffer) == 0);
  if (!self->is_being_set)
    g_signal_emit_by_name(self, "edited");
}

/* Takes as much of @text as a comment has room for. */
static void
on_insert(FanqiCommentField *self, GtkTextIter *place, const char *text, int length)
{
  long room = MAX(FANQI_MAX_COMMENT - gtk_text_buffer_get_char_count(self->buffer), 0);

  if (self->is_being_set || g_utf8_strlen(text, length) <= room)
    return;
  g_signal_stop_emission_by_name(self->buffer, "insert-text");
  gtk_widget_error_bell(GTK_WIDGET(self));
  if (room > 0)
    gtk_text_buffer_insert(self->buffer, place, text,
                           (int)(g_utf8_offset_to_pointer(text, room) - text));
}

static gboolean
on_key(FanqiCommentField *self, guint key, guint code, GdkModifierType modifiers,
       GtkEventController *controller)
{
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || modifiers & GDK_SHIFT_MASK)
    return FALSE;
  /* An input method uses Enter to settle a character. */
  if (!gtk_text_view_im_context_filter_keypress(self->view,
                                                gtk_event_controller_get_current_event(controller)))
    g_signal_emit_by_name(self, "activate");
  return TRUE;
}

static void
fanqi_comment_field_class_init(FanqiCommentFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_signal_new("edited", FANQI_TYPE_COMMENT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("activate", FANQI_TYPE_COMMENT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name(widget_class, "entry");
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-comment-field.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiCommentField, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiCommentField, buffer);
  gtk_widget_class_bind_template_child(widget_class, FanqiCommentField, placeholder);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void
fanqi_comment_field_init(FanqiCommentField *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

char *
fanqi_comment_field_dup_text(FanqiCommentField *self)
{
  char *text;

  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

void
fanqi_comment_field_set_text(FanqiCommentField *self, const char *text)
{
  self->is_being_set = TRUE;
  gtk_text_buffer_set_text(self->buffer, text, -1);
  self->is_being_set = FALSE;
}
