/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-learn-page.h"

#include "fanqi-game-chooser.h"
#include "fanqi-rule-words.h"
#include "fanqi-tutorial-offer.h"
#include "fanqi-widgets.h"

#define VARIANT_KEY "variant"
#define PICTURE_SIZE 76

struct _FanqiLearnPage {
  FanqiPage parent_instance;

  GtkListBox *games, *presets;
};

G_DEFINE_FINAL_TYPE(FanqiLearnPage, fanqi_learn_page, FANQI_TYPE_PAGE)

static void
on_row_activated(FanqiLearnPage *self, GObject *row)
{
  const FanqiVariant *variant = g_object_get_data(row, VARIANT_KEY);

  fanqi_page_open(FANQI_PAGE(self), fanqi_tutorial_page_new(variant, TRUE));
}

static AdwActionRow *
add_row(GtkListBox *list, const FanqiVariant *variant, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                   "subtitle", subtitle, "activatable", TRUE, NULL);

  adw_action_row_add_suffix(row, fanqi_row_arrow_new());
  g_object_set_data(G_OBJECT(row), VARIANT_KEY, (gpointer)variant);
  gtk_list_box_append(list, GTK_WIDGET(row));
  return row;
}

static void
add_game(FanqiLearnPage *self, const FanqiVariant *game)
{
  GtkWidget *picture = fanqi_game_picture_new(game, TRUE);

  g_object_set(picture, "width-request", PICTURE_SIZE, "height-request", PICTURE_SIZE, "margin-top",
               8, "margin-bottom", 8, NULL);
  adw_action_row_add_prefix(
      add_row(self->games, game, fanqi_words_variant(game), fanqi_words_variant_summary(game)),
      picture);
}

static void
fanqi_learn_page_class_init(FanqiLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-learn-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiLearnPage, games);
  gtk_widget_class_bind_template_child(widget_class, FanqiLearnPage, presets);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
fanqi_learn_page_init(FanqiLearnPage *self)
{
  const FanqiVariant *preset;

  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; (preset = fanqi_variant_get_preset(i)); i++) {
    if (preset == fanqi_variant_get_standard(preset))
      add_game(self, preset);
    else
      add_row(self->presets, preset, fanqi_words_preset(preset), fanqi_words_variant(preset));
  }
}

FanqiPage *
fanqi_learn_page_new(void)
{
  return g_object_new(FANQI_TYPE_LEARN_PAGE, NULL);
}
