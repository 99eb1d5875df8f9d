/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-statistics-view.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-archive-words.h"
#include "fanqi-statistics.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiStatisticsView {
  AdwBin parent_instance;

  const FanqiServices *services;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE(FanqiStatisticsView, fanqi_statistics_view, ADW_TYPE_BIN)

static void
add_figure(GtkBox *figures, GString *spoken, const char *title, int count)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  g_autofree char *figure = g_strdup_printf("%d", count);

  gtk_box_append(box, fanqi_paragraph_new(figure, "title-2"));
  gtk_box_append(box, fanqi_paragraph_new(title, "detail"));
  gtk_box_append(figures, GTK_WIDGET(box));
  g_string_append_printf(spoken, "\n%s %s", title, figure);
}

/* Frees @note. */
static void
add_note(GtkBox *card, GString *spoken, char *note)
{
  gtk_box_append(card, fanqi_prose_new(note, "detail"));
  g_string_append_printf(spoken, "\n%s", note);
  g_free(note);
}

static GtkWidget *
create_card(FanqiStatisticsView *self, const FanqiStatistics *record)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(self->services->catalog, record->plugin);
  const char *name = opponent ? fanqi_opponent_get_name(opponent) : record->name;
  const FanqiTally *assisted = &record->assisted;
  g_autoptr(GString) spoken = g_string_new(name);
  GtkBox *figures = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
  GtkBox *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                              "css-classes", (const char *[]){ "card", NULL }, NULL);

  gtk_box_append(card, fanqi_prose_new(name, "title-4"));
  gtk_box_append(card, GTK_WIDGET(figures));
  /* Translators: this and the next two stand under a number of games. */
  add_figure(figures, spoken, _("Won"), record->unassisted.won);
  add_figure(figures, spoken, _("Drawn"), record->unassisted.drawn);
  add_figure(figures, spoken, _("Lost"), record->unassisted.lost);
  add_note(
      card, spoken,
      g_strdup_printf(_("Wins in a row: %d now, %d at best"), record->streak, record->best_streak));
  if (assisted->won + assisted->drawn + assisted->lost > 0)
    add_note(card, spoken,
             g_strdup_printf(_("Assisted games, counted apart: %d won, %d drawn, %d lost"),
                             assisted->won, assisted->drawn, assisted->lost));

  fanqi_widget_set_label(GTK_WIDGET(card), spoken->str);
  return GTK_WIDGET(card);
}

static GtkWidget *
create_cards(FanqiStatisticsView *self, GPtrArray *records)
{
  GtkBox *cards = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", cards, NULL);

  for (guint i = 0; i < records->len; i++)
    gtk_box_append(cards, create_card(self, g_ptr_array_index(records, i)));
  return fanqi_scroller_new(
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL));
}

static void
rebuild(FanqiStatisticsView *self)
{
  g_autoptr(GPtrArray) records = NULL;

  if (!self->stale || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  self->stale = FALSE;
  records = fanqi_statistics_collect(self->services->library);
  if (records->len > 0)
    adw_bin_set_child(ADW_BIN(self), create_cards(self, records));
  else
    adw_bin_set_child(ADW_BIN(self),
                      fanqi_notice_new("starred-symbolic", _("No Results Yet"),
                                       _("Finish a game against the computer to see how you do.")));
}

static void
on_changed(FanqiStatisticsView *self)
{
  self->stale = TRUE;
  rebuild(self);
}

static void
fanqi_statistics_view_class_init(FanqiStatisticsViewClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "statistics");
}

static void
fanqi_statistics_view_init(FanqiStatisticsView *self)
{
  self->stale = TRUE;
  g_signal_connect_after(self, "map", G_CALLBACK(rebuild), NULL);
}

GtkWidget *
fanqi_statistics_view_new(const FanqiServices *services)
{
  FanqiStatisticsView *self = g_object_new(FANQI_TYPE_STATISTICS_VIEW, NULL);

  self->services = services;
  g_signal_connect_object(services->library, "items-changed", G_CALLBACK(on_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(services->catalog, "items-changed", G_CALLBACK(on_changed), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
