/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-notes-bar.h"

#include "fanqi-announce.h"
#include "fanqi-comment-field.h"
#include "fanqi-edit-history.h"
#include "fanqi-page.h"
#include "fanqi-text.h"
#include "fanqi-toast.h"
#include "fanqi-variations.h"

#include <glib/gi18n.h>

struct _FanqiNotesBar {
  FanqiCursorView parent_instance;

  FanqiCommentField *comment;
  FanqiNode *node; /* Whose comment that is. It is only compared. */
};

G_DEFINE_FINAL_TYPE(FanqiNotesBar, fanqi_notes_bar, FANQI_TYPE_CURSOR_VIEW)

void
fanqi_notes_promote(GtkWidget *widget, FanqiCursor *cursor)
{
  gboolean was_played = !fanqi_game_is_study(fanqi_cursor_get_game(cursor));

  if (!fanqi_variation_can_promote(cursor))
    return;
  fanqi_variation_promote(cursor);
  if (was_played)
    fanqi_toast_show(widget, _("This is now a copy. The game stays as it was played."));
  else
    fanqi_announce(widget, _("This is now the main line"));
}

typedef struct {
  FanqiCursor *cursor;
  guint edit;
} Deletion;

static void
on_undo_answered(gboolean pressed, gpointer data)
{
  g_autofree Deletion *deletion = data;

  if (pressed)
    fanqi_edit_history_undo(deletion->cursor, deletion->edit);
  g_object_unref(deletion->cursor);
}

void
fanqi_notes_delete(GtkWidget *widget, FanqiCursor *cursor)
{
  Deletion *deletion;

  if (!fanqi_variation_can_delete(cursor))
    return;
  deletion = g_new(Deletion, 1);
  *deletion = (Deletion){ g_object_ref(cursor), fanqi_variation_delete(cursor) };
  fanqi_toast_offer(widget, _("Turns deleted"), C_("deletion", "Undo"), on_undo_answered, deletion);
}

/* The game drops a space or a line break at the end, which must stay while the person types on. */
static void
show_comment(FanqiNotesBar *self, FanqiNode *node)
{
  g_autofree char *typed = fanqi_comment_field_dup_text(self->comment);
  g_autofree char *kept = fanqi_text_clean_lines(typed, FANQI_MAX_COMMENT);

  if (node != self->node || !g_str_equal(kept, fanqi_node_get_comment(node)))
    fanqi_comment_field_set_text(self->comment, fanqi_node_get_comment(node));
  self->node = node;
}

static void
fanqi_notes_bar_update(FanqiCursorView *view, FanqiCursor *cursor)
{
  FanqiNotesBar *self = FANQI_NOTES_BAR(view);

  gtk_widget_action_set_enabled(GTK_WIDGET(self), "notes.promote",
                                fanqi_variation_can_promote(cursor));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "notes.delete",
                                fanqi_variation_can_delete(cursor));
  show_comment(self, fanqi_cursor_get_node(cursor));
}

static void
on_typed(FanqiNotesBar *self)
{
  FanqiCursor *cursor = fanqi_cursor_view_get_cursor(self);
  g_autofree char *typed = fanqi_comment_field_dup_text(self->comment);

  fanqi_variation_set_comment(cursor, typed);
}

/* Gives the arrow keys back to the game. */
static void
on_entered(GtkWidget *widget)
{
  gtk_widget_grab_focus(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE));
}

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  on_entered(widget);
  if (g_str_equal(name, "notes.promote"))
    fanqi_notes_promote(widget, fanqi_cursor_view_get_cursor(widget));
  else
    fanqi_notes_delete(widget, fanqi_cursor_view_get_cursor(widget));
}

static void
fanqi_notes_bar_class_init(FanqiNotesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  FANQI_CURSOR_VIEW_CLASS(klass)->update = fanqi_notes_bar_update;
  gtk_widget_class_install_action(widget_class, "notes.promote", NULL, on_action);
  gtk_widget_class_install_action(widget_class, "notes.delete", NULL, on_action);

  g_type_ensure(FANQI_TYPE_COMMENT_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-notes-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiNotesBar, comment);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
}

static void
fanqi_notes_bar_init(FanqiNotesBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
