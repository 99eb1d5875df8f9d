/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-rivalry-card.h"

#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiRivalryCard {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkWidget *counts; /* Won, drawn and lost, each a box with a number and its title. */
  GtkProgressBar *score;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE(FanqiRivalryCard, fanqi_rivalry_card, GTK_TYPE_BOX)

static void
fanqi_rivalry_card_class_init(FanqiRivalryCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-rivalry-card.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiRivalryCard, name);
  gtk_widget_class_bind_template_child(widget_class, FanqiRivalryCard, counts);
  gtk_widget_class_bind_template_child(widget_class, FanqiRivalryCard, score);
  gtk_widget_class_bind_template_child(widget_class, FanqiRivalryCard, notes);
}

static void
fanqi_rivalry_card_init(FanqiRivalryCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static int
count_games(const FanqiTally *tally)
{
  return tally->won + tally->drawn + tally->lost;
}

static void
show_tally(FanqiRivalryCard *self, const FanqiTally *tally, GString *spoken)
{
  const int counts[] = { tally->won, tally->drawn, tally->lost };
  GtkWidget *box = gtk_widget_get_first_child(self->counts);

  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++, box = gtk_widget_get_next_sibling(box)) {
    g_autofree char *count = g_strdup_printf("%d", counts[i]);

    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), count);
    g_string_append_printf(spoken, "\n%s %s",
                           gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(box))), count);
  }
  gtk_progress_bar_set_fraction(self->score,
                                (tally->won + tally->drawn / 2.0) / MAX(count_games(tally), 1));
}

GtkWidget *
fanqi_rivalry_card_new(const FanqiRivalry *rivalry)
{
  FanqiRivalryCard *self = g_object_new(FANQI_TYPE_RIVALRY_CARD, NULL);
  const FanqiTally *assisted = &rivalry->assisted;
  g_autofree char *name = fanqi_words_opponent(rivalry->plugin, rivalry->name);
  g_autoptr(GString) spoken = g_string_new(name);
  g_autoptr(GString) notes = g_string_new(NULL);

  gtk_label_set_text(self->name, name);
  show_tally(self, &rivalry->unassisted, spoken);
  g_string_printf(notes, _("Wins in a row: %d now, %d at best"), MAX(rivalry->streak, 0),
                  rivalry->best_streak);
  if (count_games(assisted) > 0)
    g_string_append_printf(g_string_append_c(notes, '\n'),
                           _("Assisted games, counted apart: %d won, %d drawn, %d lost"),
                           assisted->won, assisted->drawn, assisted->lost);
  gtk_label_set_text(self->notes, notes->str);

  g_string_append_printf(spoken, "\n%s", notes->str);
  fanqi_widget_set_label(GTK_WIDGET(self), spoken->str);
  return GTK_WIDGET(self);
}
