/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-piece-palette.h"

#include "fanqi-piece-icon.h"
#include "fanqi-position-edit.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

#define ICON_SIZE 30
#define LONGEST_ROW 8

struct _FanqiPiecePalette {
  AdwBin parent_instance;

  GtkWidget *buttons[FANQI_N_PIECE_VALUES]; /* By piece; NULL for those that are left out. */
  GtkWidget *count_labels[FANQI_N_PIECE_VALUES];
};

G_DEFINE_FINAL_TYPE(FanqiPiecePalette, fanqi_piece_palette, ADW_TYPE_BIN)

static char *
name_piece(FanqiPiece piece)
{
  if (piece == FANQI_EMPTY)
    /* Translators: the tool that takes pieces off the board. */
    return g_strdup(_("Remove"));
  return piece == FANQI_FACE_DOWN ? g_strdup(_("Face Down")) : fanqi_words_piece(piece);
}

static void
on_clicked(FanqiPiecePalette *self, GtkWidget *button)
{
  guint piece = 0;

  while (self->buttons[piece] != button)
    piece++;
  g_signal_emit_by_name(self, "picked", piece);
}

static void
add_button(FanqiPiecePalette *self, GType type, const FanqiVariant *variant, FanqiPiece piece)
{
  GtkWidget *rows = adw_bin_get_child(ADW_BIN(self));
  gboolean with_black = piece == FANQI_EMPTY || fanqi_piece_get_color(piece) == FANQI_COLOR_BLACK;
  GtkFlowBox *box =
      GTK_FLOW_BOX(with_black ? gtk_widget_get_last_child(rows) : gtk_widget_get_first_child(rows));
  g_autofree char *name = name_piece(piece);
  GtkWidget *icon = piece == FANQI_EMPTY
                        ? gtk_image_new_from_icon_name("edit-clear-symbolic")
                        : g_object_new(FANQI_TYPE_PIECE_ICON, "variant", variant, "piece",
                                       (guint)piece, "pixel-size", ICON_SIZE, NULL);
  GtkBox *face = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new(type, "child", face, "tooltip-text", name, NULL);

  self->buttons[piece] = button;
  self->count_labels[piece] =
      g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_END, "visible", FALSE, NULL);
  gtk_box_append(face, icon);
  gtk_box_append(face, self->count_labels[piece]);
  gtk_accessible_update_state(GTK_ACCESSIBLE(face), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_add_css_class(button, "flat");
  fanqi_widget_set_label(button, name);
  if (GTK_IS_TOGGLE_BUTTON(button) && piece != FANQI_FACE_DOWN)
    gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button),
                                GTK_TOGGLE_BUTTON(self->buttons[FANQI_FACE_DOWN]));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
  gtk_flow_box_append(box, button);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

/* Each colour starts a row of its own, and a long one is parted in the middle. */
static void
clear(FanqiPiecePalette *self, int n_buttons)
{
  int per_row = n_buttons <= LONGEST_ROW ? n_buttons : (n_buttons + 1) / 2;
  GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);

  for (int piece = 0; piece < FANQI_N_PIECE_VALUES; piece++)
    self->buttons[piece] = NULL;
  for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++)
    gtk_box_append(GTK_BOX(rows),
                   g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                "homogeneous", TRUE, "min-children-per-line", 4,
                                "max-children-per-line", per_row, NULL));
  adw_bin_set_child(ADW_BIN(self), rows);
}

/* Leaves out the kinds whose entry in @counts is 0, unless that is NULL. */
static void
add_kinds(FanqiPiecePalette *self, GType type, const FanqiVariant *variant, const int *counts)
{
  for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++) {
    for (int number = 1; number <= fanqi_variant_get_n_kinds(variant); number++) {
      FanqiPiece piece = fanqi_variant_get_piece(variant, color, number);

      if (!counts || counts[piece] > 0)
        add_button(self, type, variant, piece);
    }
  }
}

static void
fanqi_piece_palette_class_init(FanqiPiecePaletteClass *klass)
{
  g_signal_new("picked", FANQI_TYPE_PIECE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "palette");
}

static void
fanqi_piece_palette_init(FanqiPiecePalette *self)
{
}

void
fanqi_piece_palette_fill(FanqiPiecePalette *self, const FanqiVariant *variant, gboolean tools)
{
  GType type = tools ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON;

  clear(self, fanqi_variant_get_n_kinds(variant) + tools);
  if (tools) {
    add_button(self, type, variant, FANQI_FACE_DOWN);
    add_button(self, type, variant, FANQI_EMPTY);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[FANQI_FACE_DOWN]), TRUE);
  }
  add_kinds(self, type, variant, NULL);
}

void
fanqi_piece_palette_fill_with_pool(FanqiPiecePalette *self, FanqiState *state)
{
  FanqiPositionEdit edit = fanqi_position_edit_of_state(state);

  clear(self, fanqi_variant_get_n_kinds(edit.variant));
  add_kinds(self, GTK_TYPE_BUTTON, edit.variant, edit.pool);
  fanqi_piece_palette_set_counts(self, edit.pool);
}

void
fanqi_piece_palette_set_counts(FanqiPiecePalette *self, const int *counts)
{
  for (FanqiPiece piece = 0; piece < FANQI_N_PIECE_VALUES; piece++) {
    g_autofree char *count = NULL;
    g_autofree char *name = NULL;
    g_autofree char *spoken = NULL;

    if (!self->buttons[piece])
      continue;
    count = g_strdup_printf("%d", counts[piece]);
    name = name_piece(piece);
    spoken = g_strdup_printf("%s ×%s", name, count);
    gtk_label_set_label(GTK_LABEL(self->count_labels[piece]), count);
    /* A piece with one copy is either there or faded. */
    gtk_widget_set_visible(self->count_labels[piece], fanqi_piece_get_copies(piece) > 1);
    fanqi_widget_set_css_class(self->buttons[piece], "none-left", counts[piece] == 0);
    fanqi_widget_set_label(self->buttons[piece], spoken);
  }
}
