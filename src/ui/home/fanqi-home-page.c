/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-home-page.h"

#include "fanqi-board-picture.h"
#include "fanqi-game-card.h"
#include "fanqi-game-words.h"
#include "fanqi-kept-games.h"
#include "fanqi-menus.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

struct _FanqiHomePage {
  FanqiPage parent_instance;

  GtkMenuButton *menu_button;
  GtkWidget *continue_card, *continue_picture, *continue_button;
  GtkLabel *continue_players, *continue_rules;
  AdwBin *kept_games;
  GtkBox *cards;

  FanqiGameSetup *setup;
};

G_DEFINE_FINAL_TYPE(FanqiHomePage, fanqi_home_page, FANQI_TYPE_PAGE)

gboolean
fanqi_home_page_can_continue(FanqiGame *game)
{
  return !fanqi_game_is_over(game) && (fanqi_node_get_n_children(fanqi_game_get_root(game)) > 0 ||
                                       !fanqi_game_has_usual_start(game));
}

static void
on_continue(FanqiHomePage *self)
{
  g_autoptr(FanqiReferee) referee = g_object_ref(fanqi_game_setup_get_referee(self->setup));

  fanqi_page_play(FANQI_PAGE(self), NULL);
  fanqi_referee_resume(referee, FANQI_PAUSE_HIDING);
}

static void
show_game_to_continue(FanqiHomePage *self)
{
  FanqiGame *game = fanqi_referee_get_game(fanqi_game_setup_get_referee(self->setup));
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *players = fanqi_words_players(&outcome);
  g_autofree char *rules = fanqi_words_rules(fanqi_game_get_variant(game));
  g_autofree char *description = g_strjoin("\n", players, rules, NULL);
  /* The position of a timed game is hidden while its clock stands. */
  g_autoptr(FanqiState) state = fanqi_game_get_time_control(game).kind != FANQI_TIME_NONE
                                    ? fanqi_state_new(fanqi_game_get_variant(game))
                                    : fanqi_state_ref(fanqi_game_get_state(game));

  gtk_widget_set_visible(self->continue_card, fanqi_home_page_can_continue(game));
  g_object_set(self->continue_picture, "state", state, NULL);
  gtk_label_set_label(self->continue_players, players);
  gtk_label_set_label(self->continue_rules, rules);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->continue_button),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
show_kept_games(FanqiHomePage *self)
{
  GtkWidget *games = g_object_new(FANQI_TYPE_KEPT_GAMES, NULL);

  adw_bin_set_child(self->kept_games, games);
  g_object_bind_property(games, "visible", self->kept_games, "visible", G_BINDING_SYNC_CREATE);
}

/* Side by side the cards stand upright, and on a phone they lie one above another. */
static void
arrange_cards(FanqiHomePage *self)
{
  gboolean narrow;

  g_object_get(self, "narrow", &narrow, NULL);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "narrow", narrow);
  g_object_set(self->cards, "orientation",
               narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->cards)); card;
       card = gtk_widget_get_next_sibling(card))
    g_object_set(card, "orientation",
                 narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
}

/* Enter goes on with the game, or else starts another like the last. */
static gboolean
fanqi_home_page_grab_focus(GtkWidget *widget)
{
  FanqiHomePage *self = FANQI_HOME_PAGE(widget);
  GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->cards));

  for (int i = fanqi_variant_get_game(fanqi_services_get_variant()); i > 0; i--)
    card = gtk_widget_get_next_sibling(card);
  return gtk_widget_grab_focus(gtk_widget_get_visible(self->continue_card) ? self->continue_button
                                                                           : card);
}

static void
fanqi_home_page_finalize(GObject *object)
{
  g_object_unref(FANQI_HOME_PAGE(object)->setup);

  G_OBJECT_CLASS(fanqi_home_page_parent_class)->finalize(object);
}

static void
fanqi_home_page_class_init(FanqiHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_home_page_finalize;
  widget_class->grab_focus = fanqi_home_page_grab_focus;

  g_type_ensure(FANQI_TYPE_BOARD_PICTURE);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-home-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, continue_card);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, continue_picture);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, continue_players);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, continue_rules);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, continue_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, kept_games);
  gtk_widget_class_bind_template_child(widget_class, FanqiHomePage, cards);
  gtk_widget_class_bind_template_callback(widget_class, show_kept_games);
  gtk_widget_class_bind_template_callback(widget_class, on_continue);
  gtk_widget_class_bind_template_callback(widget_class, arrange_cards);
}

static void
fanqi_home_page_init(FanqiHomePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

FanqiPage *
fanqi_home_page_new(FanqiGameSetup *setup)
{
  FanqiHomePage *self = g_object_new(FANQI_TYPE_HOME_PAGE, NULL);
  FanqiReferee *referee = fanqi_game_setup_get_referee(setup);

  self->setup = g_object_ref(setup);
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    gtk_box_append(self->cards, fanqi_game_card_new(setup, fanqi_variant_get_nth(i)));
  fanqi_menu_attach(self->menu_button, "main", referee);
  g_signal_connect_object(referee, "changed", G_CALLBACK(show_game_to_continue), self,
                          G_CONNECT_SWAPPED);
  show_game_to_continue(self);
  return FANQI_PAGE(self);
}
