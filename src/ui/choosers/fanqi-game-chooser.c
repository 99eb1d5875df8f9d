/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-chooser.h"

#include "fanqi-board-picture.h"
#include "fanqi-radio-button.h"
#include "fanqi-rule-words.h"
#include "fanqi-widgets.h"

#define VARIANT_KEY "variant"
#define PIECE_SIZE 4

/* Both are prime to every board's width and pool, so the flips and the pieces are well mixed. */
#define FLIP_EVERY 3
#define POOL_STRIDE 13

struct _FanqiGameChooser {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiGameChooser, fanqi_game_chooser, GTK_TYPE_BOX)

static guint chosen_signal;

static char *
make_sample_position(const FanqiVariant *variant)
{
  g_autoptr(FanqiState) state = fanqi_state_new(variant);

  for (int point = 1; point < fanqi_variant_get_n_points(variant); point += FLIP_EVERY) {
    g_autoptr(FanqiState) before = fanqi_state_ref(state);
    int index = point * POOL_STRIDE % fanqi_state_get_pool_size(before);

    if (fanqi_state_get_piece(before, point) != FANQI_FACE_DOWN)
      continue;
    fanqi_state_unref(state);
    state = fanqi_state_play(before, &(FanqiAction){ FANQI_ACTION_FLIP, point, point },
                             fanqi_state_get_pool_piece(before, index));
  }
  return fanqi_state_to_string(state);
}

GtkWidget *
fanqi_game_picture_new(const FanqiVariant *variant, gboolean in_part)
{
  g_autofree char *position = make_sample_position(variant);
  GtkWidget *picture = g_object_new(FANQI_TYPE_BOARD_PICTURE, "position", position, "piece-size",
                                    PIECE_SIZE, "description", "", NULL);

  if (in_part && fanqi_variant_get_game(variant) == FANQI_GAME_JUNQI)
    g_object_set(picture, "top-left", "a6", "bottom-right", "e1", NULL);
  return picture;
}

static void
on_clicked(FanqiGameChooser *self, GObject *button)
{
  const FanqiVariant *variant = g_object_get_data(button, VARIANT_KEY);

  fanqi_game_chooser_select(self, variant);
  g_signal_emit(self, chosen_signal, 0, variant);
}

static void
fanqi_game_chooser_class_init(FanqiGameChooserClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "gamechooser");
  chosen_signal = g_signal_new("chosen", FANQI_TYPE_GAME_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, FANQI_TYPE_VARIANT);
}

static void
fanqi_game_chooser_init(FanqiGameChooser *self)
{
  gtk_box_set_homogeneous(GTK_BOX(self), TRUE);
}

void
fanqi_game_chooser_add(FanqiGameChooser *self, const FanqiVariant *variant)
{
  const char *name = fanqi_variant_get_options(variant) ? fanqi_words_preset(variant)
                                                        : fanqi_words_variant(variant);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *picture = fanqi_game_picture_new(variant, TRUE);
  GtkWidget *summary = fanqi_paragraph_new(fanqi_words_variant_summary(variant), "caption");
  GtkWidget *button = g_object_new(FANQI_TYPE_RADIO_BUTTON, "child", box, NULL);

  gtk_widget_add_css_class(picture, "picture");
  gtk_widget_set_visible(summary, FALSE);
  gtk_box_append(GTK_BOX(box), picture);
  gtk_box_append(GTK_BOX(box), words);
  gtk_box_append(GTK_BOX(words), fanqi_paragraph_new(name, "heading"));
  gtk_box_append(GTK_BOX(words), summary);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 fanqi_words_variant_summary(variant), -1);
  g_object_set_data(G_OBJECT(button), VARIANT_KEY, (gpointer)variant);
  g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append(GTK_BOX(self), button);
}

void
fanqi_game_chooser_select(FanqiGameChooser *self, const FanqiVariant *variant)
{
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self)); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 g_object_get_data(G_OBJECT(button), VARIANT_KEY) == variant);
}

static void
arrange_button(GtkWidget *button, gboolean listed)
{
  GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
  GtkWidget *words = gtk_widget_get_last_child(box);

  g_object_set(box, "orientation", listed ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
               NULL);
  gtk_widget_set_hexpand(words, listed);
  gtk_widget_set_visible(gtk_widget_get_last_child(words), listed);
  for (GtkWidget *label = gtk_widget_get_first_child(words); label;
       label = gtk_widget_get_next_sibling(label))
    g_object_set(label, "xalign", listed ? 0.0 : 0.5, "justify",
                 listed ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);
}

void
fanqi_game_chooser_set_listed(FanqiGameChooser *self, gboolean listed)
{
  g_object_set(self, "orientation", listed ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
               NULL);
  for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self)); button;
       button = gtk_widget_get_next_sibling(button))
    arrange_button(button, listed);
}
