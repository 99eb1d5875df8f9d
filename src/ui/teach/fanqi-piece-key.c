/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-piece-key.h"

#include "fanqi-piece-icon.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

struct _FanqiPieceKey {
  GtkFlowBoxChild parent_instance;

  GtkWidget *numbered;
  GtkWidget *red;
  GtkWidget *black;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(FanqiPieceKey, fanqi_piece_key, GTK_TYPE_FLOW_BOX_CHILD)

static void
fanqi_piece_key_class_init(FanqiPieceKeyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(FANQI_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-piece-key.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPieceKey, numbered);
  gtk_widget_class_bind_template_child(widget_class, FanqiPieceKey, red);
  gtk_widget_class_bind_template_child(widget_class, FanqiPieceKey, black);
  gtk_widget_class_bind_template_child(widget_class, FanqiPieceKey, label);
}

static void
fanqi_piece_key_init(FanqiPieceKey *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
fanqi_piece_key_new(const FanqiVariant *variant, int number)
{
  FanqiPieceKey *self = g_object_new(FANQI_TYPE_PIECE_KEY, NULL);
  guint red = fanqi_variant_get_piece(variant, FANQI_COLOR_RED, number);
  guint black = fanqi_variant_get_piece(variant, FANQI_COLOR_BLACK, number);
  g_autofree char *name = fanqi_words_rank((FanqiPiece)red);
  g_autofree char *text = g_strdup_printf("%s × %d", name, fanqi_piece_get_copies((FanqiPiece)red));

  g_object_set(self->numbered, "piece", red, NULL);
  g_object_set(self->red, "piece", red, NULL);
  /* Only in Banqi do the two colours have different characters. */
  g_object_set(self->black, "piece", black, "visible",
               fanqi_variant_get_game(variant) == FANQI_GAME_BANQI, NULL);
  gtk_label_set_label(self->label, text);
  fanqi_widget_set_label(GTK_WIDGET(self), text);
  return GTK_WIDGET(self);
}
