/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-game-card.h"

#include "fanqi-game-chooser.h"
#include "fanqi-new-game-page.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiGameCard {
  GtkBox parent_instance;

  AdwBin *picture;
  GtkLabel *name, *rating, *choices;
  GtkWidget *play_button, *options_button;

  FanqiGameSetup *setup;
  const FanqiVariant *game;
};

G_DEFINE_FINAL_TYPE(FanqiGameCard, fanqi_game_card, GTK_TYPE_BOX)

static const FanqiVariant *
get_rules(FanqiGameCard *self)
{
  return fanqi_settings_get_rules(fanqi_services_get()->settings, self->game);
}

static FanqiPage *
get_page(FanqiGameCard *self)
{
  return FANQI_PAGE(gtk_widget_get_ancestor(GTK_WIDGET(self), FANQI_TYPE_PAGE));
}

static void
on_play(FanqiGameCard *self)
{
  GSettings *settings = fanqi_services_get()->settings;

  fanqi_settings_set_variant(settings, get_rules(self));
  fanqi_game_setup_start(self->setup, settings, fanqi_settings_get_mode(settings), NULL);
  fanqi_page_play(get_page(self), NULL);
}

static void
on_options(FanqiGameCard *self)
{
  fanqi_page_open(get_page(self), fanqi_new_game_page_new(self->setup, self->game, NULL));
}

static char *
describe_rating(const FanqiVariant *variant)
{
  FanqiRatings *ratings = fanqi_services_get()->ratings;
  FanqiPlayerRating player = fanqi_ratings_get(ratings, variant);
  int value = fanqi_ratings_get_value(ratings, variant);

  if (player.n_games == 0)
    return g_strdup(_("No rating yet"));
  if (fanqi_rating_is_provisional(&player.rating))
    /* Translators: the player's rating after only a few games. */
    return g_strdup_printf(_("First estimate: %d"), value);
  return g_strdup_printf(_("Your rating: %d"), value);
}

static void
update(FanqiGameCard *self)
{
  const FanqiVariant *rules = get_rules(self);
  g_autofree char *rating = describe_rating(rules);
  g_autofree char *options = fanqi_words_options(rules);
  g_autofree char *players =
      fanqi_game_setup_describe(self->setup, fanqi_services_get()->settings, rules);
  g_autofree char *choices =
      rules == self->game ? g_strdup(players) : g_strjoin(" · ", options, players, NULL);
  g_autofree char *description = g_strjoin("\n", choices, rating, NULL);

  gtk_label_set_label(self->rating, rating);
  gtk_label_set_label(self->choices, choices);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static gboolean
fanqi_game_card_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_GAME_CARD(widget)->play_button);
}

static void
fanqi_game_card_finalize(GObject *object)
{
  g_object_unref(FANQI_GAME_CARD(object)->setup);

  G_OBJECT_CLASS(fanqi_game_card_parent_class)->finalize(object);
}

static void
fanqi_game_card_class_init(FanqiGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_game_card_finalize;
  widget_class->grab_focus = fanqi_game_card_grab_focus;

  gtk_widget_class_set_css_name(widget_class, "gamecard");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-game-card.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGameCard, picture);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameCard, name);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameCard, rating);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameCard, choices);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameCard, play_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameCard, options_button);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_options);
}

static void
fanqi_game_card_init(FanqiGameCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
fanqi_game_card_new(FanqiGameSetup *setup, const FanqiVariant *game)
{
  FanqiGameCard *self = g_object_new(FANQI_TYPE_GAME_CARD, NULL);
  const char *name = fanqi_words_variant(game);
  /* Translators: %s is a game, such as Banqi. */
  g_autofree char *play = g_strdup_printf(_("Play %s"), name);
  /* Translators: opens New Game, to choose the rules and the opponent for a game such as Banqi. */
  g_autofree char *options = g_strdup_printf(_("Set Up %s"), name);

  self->setup = g_object_ref(setup);
  self->game = game;
  adw_bin_set_child(self->picture, fanqi_game_picture_new(game, FALSE));
  gtk_label_set_label(self->name, name);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->picture), fanqi_words_variant_summary(game));
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->play_button),
                                GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  fanqi_widget_set_label(self->play_button, play);
  gtk_widget_set_tooltip_text(self->options_button, options);

  g_signal_connect_object(fanqi_services_get()->settings, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->ratings, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
  return GTK_WIDGET(self);
}
