/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-player-card.h"

#include "fanqi-card-layout.h"
#include "fanqi-clock-dial.h"
#include "fanqi-menus.h"
#include "fanqi-opponent-list.h"
#include "fanqi-piece-tray.h"
#include "fanqi-status.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiPlayerCard {
  GtkWidget parent_instance;

  GtkLabel *name;
  GtkMenuButton *chooser;
  GtkLabel *status;
  GtkLabel *short_status;
  FanqiClockDial *clock;
  FanqiPieceTray *tray;
  FanqiOpponentList *opponents;

  FanqiReferee *referee;
  int seat;
};

G_DEFINE_FINAL_TYPE(FanqiPlayerCard, fanqi_player_card, GTK_TYPE_WIDGET)

static void
on_opponent_chosen(FanqiPlayerCard *self, const char *id)
{
  gtk_menu_button_popdown(self->chooser);
  gtk_widget_activate_action(GTK_WIDGET(self), "game.change-opponent", "(is)", self->seat, id);
}

/* Built on first use, to keep it out of the launch. */
static void
prepare_popover(GtkMenuButton *chooser, gpointer data)
{
  FanqiPlayerCard *self = data;
  FanqiGame *game = fanqi_referee_get_game(self->referee);

  if (!self->opponents) {
    GtkWidget *scroller;

    self->opponents = g_object_new(FANQI_TYPE_OPPONENT_LIST, NULL);
    g_signal_connect_swapped(self->opponents, "chosen", G_CALLBACK(on_opponent_chosen), self);
    scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                            "max-content-height", 470, "child", self->opponents, NULL);
    gtk_menu_button_set_popover(chooser, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
    fanqi_pause_for_menu(gtk_menu_button_get_popover(chooser), self->referee);
  }
  fanqi_opponent_list_show(self->opponents, fanqi_game_get_variant(game),
                           fanqi_game_get_plugin(game, self->seat));
}

static gboolean
is_acting(FanqiPlayerCard *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);

  return !fanqi_game_is_over(game) && fanqi_game_get_seat_to_act(game) == self->seat;
}

static void
update_clock(FanqiPlayerCard *self)
{
  FanqiTimeControl control = fanqi_game_get_time_control(fanqi_referee_get_game(self->referee));

  gtk_widget_set_visible(GTK_WIDGET(self->clock), control.kind != FANQI_TIME_NONE);
  fanqi_clock_dial_set(self->clock, control,
                       fanqi_time_round_up(fanqi_referee_get_time_left(self->referee, self->seat)));
}

static void
update_name(FanqiPlayerCard *self, FanqiGame *game)
{
  g_autofree char *name = fanqi_status_get_name(game, self->seat);
  /* Translators: %s is the name of the present opponent. */
  g_autofree char *choose = g_strdup_printf(_("%s: Change Opponent"), name);

  gtk_widget_set_visible(GTK_WIDGET(self->chooser),
                         fanqi_game_get_plugin(game, self->seat) && !fanqi_game_is_over(game));
  if (g_str_equal(name, gtk_label_get_label(self->name)))
    return;
  gtk_label_set_label(self->name, name);
  fanqi_widget_set_label(GTK_WIDGET(self), name);
  fanqi_widget_set_label(GTK_WIDGET(self->chooser), choose);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->chooser), choose);
}

static void
update_status(FanqiPlayerCard *self, GtkLabel *label, gboolean hidden)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  FanqiColor color = fanqi_game_get_color(game, self->seat);
  g_autofree char *army = fanqi_status_get_army(game, self->seat, label == self->short_status);

  if (hidden)
    gtk_label_set_label(label, color == FANQI_COLOR_NONE ? "" : fanqi_words_color(color));
  else
    gtk_label_set_label(label, army);
}

void
fanqi_player_card_update(FanqiPlayerCard *self, FanqiReferee *referee, int seat)
{
  FanqiGame *game = fanqi_referee_get_game(referee);
  gboolean hidden = fanqi_referee_get_pause(referee) != FANQI_PAUSE_NONE;

  if (g_set_object(&self->referee, referee))
    g_signal_connect_object(fanqi_referee_get_clock(referee), "tick", G_CALLBACK(update_clock),
                            self, G_CONNECT_SWAPPED);
  self->seat = seat;
  update_name(self, game);
  update_clock(self);
  update_status(self, self->status, hidden);
  update_status(self, self->short_status, hidden);
  g_object_set(self->tray, "state", hidden ? NULL : fanqi_game_get_state(game), "color",
               fanqi_game_get_color(game, seat), "acting", is_acting(self), NULL);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "acting", is_acting(self));
}

void
fanqi_player_card_set_folded(FanqiPlayerCard *self, gboolean folded)
{
  gtk_widget_set_visible(GTK_WIDGET(self->tray), !folded);
}

char *
fanqi_player_card_describe(FanqiPlayerCard *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  FanqiColor color = fanqi_game_get_color(game, self->seat);
  g_autofree char *pieces = color == FANQI_COLOR_NONE
                                ? NULL
                                : fanqi_piece_tray_describe(fanqi_game_get_state(game), color);

  return g_strjoin("\n", gtk_label_get_label(self->name), gtk_label_get_label(self->status), pieces,
                   NULL);
}

static void
fanqi_player_card_dispose(GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);
  g_clear_object(&FANQI_PLAYER_CARD(object)->referee);

  G_OBJECT_CLASS(fanqi_player_card_parent_class)->dispose(object);
}

static void
fanqi_player_card_class_init(FanqiPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_player_card_dispose;

  g_type_ensure(FANQI_TYPE_CLOCK_DIAL);
  g_type_ensure(FANQI_TYPE_PIECE_TRAY);
  gtk_widget_class_set_css_name(widget_class, "playercard");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type(widget_class, FANQI_TYPE_CARD_LAYOUT);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-player-card.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayerCard, name);
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayerCard, chooser);
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayerCard, status);
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayerCard, short_status);
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayerCard, clock);
  gtk_widget_class_bind_template_child(widget_class, FanqiPlayerCard, tray);
}

static void
fanqi_player_card_init(FanqiPlayerCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->chooser, prepare_popover, self, NULL);
}
