/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-row.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-archive-words.h"
#include "fanqi-row-text.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiGameRow {
  GtkBox parent_instance;

  FanqiSummary *summary;
  GtkWidget *open;
  GtkWidget *delete;
  GtkWidget *icon;
  FanqiRowText *text;
};

G_DEFINE_FINAL_TYPE(FanqiGameRow, fanqi_game_row, GTK_TYPE_BOX)

static void
emit(FanqiGameRow *self, const char *signal)
{
  /* Deleting the game unbinds the row. */
  g_autoptr(FanqiSummary) summary = g_object_ref(self->summary);

  g_signal_emit_by_name(self, signal, summary);
}

static void
on_clicked(FanqiGameRow *self, GtkWidget *button)
{
  emit(self, button == self->open ? "open" : "delete");
}

static gboolean
on_delete_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  emit(FANQI_GAME_ROW(widget), "delete");
  return TRUE;
}

static gboolean
fanqi_game_row_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_GAME_ROW(widget)->open);
}

static void
fanqi_game_row_dispose(GObject *object)
{
  g_clear_object(&FANQI_GAME_ROW(object)->summary);

  G_OBJECT_CLASS(fanqi_game_row_parent_class)->dispose(object);
}

static void
fanqi_game_row_class_init(FanqiGameRowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_game_row_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_game_row_grab_focus;

  g_signal_new("open", FANQI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_SUMMARY);
  g_signal_new("delete", FANQI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, FANQI_TYPE_SUMMARY);
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Delete, 0, on_delete_key, NULL);
}

static void
fanqi_game_row_init(FanqiGameRow *self)
{
  GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

  self->icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_CENTER, NULL);
  self->text = fanqi_row_text_new();
  gtk_box_append(content, self->icon);
  gtk_box_append(content, GTK_WIDGET(self->text));
  fanqi_widget_hide_from_readers(GTK_WIDGET(content));

  self->open = g_object_new(GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "css-classes",
                            (const char *[]){ "flat", "game", NULL }, NULL);
  self->delete = fanqi_icon_button_new("user-trash-symbolic", _("Delete Game"), NULL);
  gtk_widget_add_css_class(self->delete, "flat");
  gtk_widget_set_valign(self->delete, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(self), self->open);
  gtk_box_append(GTK_BOX(self), self->delete);

  g_signal_connect_swapped(self->open, "clicked", G_CALLBACK(on_clicked), self);
  g_signal_connect_swapped(self->delete, "clicked", G_CALLBACK(on_clicked), self);
}

GtkWidget *
fanqi_game_row_new(void)
{
  return g_object_new(FANQI_TYPE_GAME_ROW, "spacing", 6, NULL);
}

static void
set_icon(FanqiGameRow *self, const char *icon, const char *tone)
{
  if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(self->icon)), icon) == 0)
    return;
  gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon);
  gtk_widget_set_css_classes(self->icon, (const char *[]){ "outcome", tone, NULL });
}

static void
show_outcome(FanqiGameRow *self, const FanqiOutcome *outcome)
{
  if (outcome->ending == FANQI_ENDING_NONE)
    set_icon(self, "media-playback-pause-symbolic", "accent");
  else if (outcome->winner == FANQI_NO_SEAT)
    set_icon(self, "list-remove-symbolic", NULL);
  else if (!outcome->plugins[0] == !outcome->plugins[1])
    set_icon(self, "object-select-symbolic", NULL);
  else if (outcome->plugins[outcome->winner])
    set_icon(self, "window-close-symbolic", NULL);
  else
    set_icon(self, "starred-symbolic", "success");
}

/* A narrow row then wraps between its facts. Frees @text, which may be NULL. */
static char *
keep_together(char *text)
{
  g_autofree char *owned = text;
  g_auto(GStrv) words = owned ? g_strsplit(owned, " ", -1) : NULL;

  return words ? g_strjoinv("\u00a0", words) : NULL;
}

static char *
describe_game(FanqiSummary *summary, const char *date)
{
  int n_turns = fanqi_summary_get_n_turns(summary);
  g_autofree char *turns =
      keep_together(g_strdup_printf(ngettext("%d turn", "%d turns", n_turns), n_turns));
  char *detail = fanqi_words_players(fanqi_summary_get_outcome(summary));

  return fanqi_words_join(fanqi_words_join(detail, turns), date);
}

void
fanqi_game_row_set_summary(FanqiGameRow *self, FanqiSummary *summary)
{
  g_autofree char *date = keep_together(fanqi_words_date(fanqi_summary_get_date(summary)));
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *spoken = NULL;

  g_set_object(&self->summary, summary);
  if (fanqi_summary_is_damaged(summary)) {
    title = g_strdup(_("Unreadable file"));
    detail = fanqi_words_join(g_filename_display_name(fanqi_summary_get_file_name(summary)), date);
    set_icon(self, "dialog-warning-symbolic", "warning");
  } else {
    title = fanqi_words_join(fanqi_words_result(fanqi_summary_get_outcome(summary)),
                             fanqi_summary_is_assisted(summary) ? _("Assisted") : NULL);
    detail = describe_game(summary, date);
    show_outcome(self, fanqi_summary_get_outcome(summary));
  }

  spoken = fanqi_words_join(g_strdup(title), detail);
  fanqi_row_text_set(self->text, title, TRUE, detail);
  fanqi_widget_set_label(self->open, spoken);
}
