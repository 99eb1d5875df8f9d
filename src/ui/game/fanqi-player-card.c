/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-player-card.h"

#include "fanqi-clock-dial.h"
#include "fanqi-game-words.h"
#include "fanqi-opponent-list.h"
#include "fanqi-piece-tray.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiPlayerCard {
  GtkBox parent_instance;

  const FanqiServices *services;
  FanqiSession *session;
  int seat;

  GtkWidget *name;
  GtkWidget *chooser;
  GtkWidget *chooser_name;
  GtkWidget *status;
  FanqiOpponentList *opponents;
  FanqiClockDial *clock;
  FanqiPieceTray *tray;
};

G_DEFINE_FINAL_TYPE(FanqiPlayerCard, fanqi_player_card, GTK_TYPE_BOX)

static guint opponent_chosen_signal;

static void
on_opponent_chosen(FanqiPlayerCard *self, const char *id)
{
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->chooser));
  g_signal_emit(self, opponent_chosen_signal, 0, self->seat, id);
}

/* Built on first use, to keep it out of the launch. */
static void
prepare_popover(GtkMenuButton *chooser, gpointer data)
{
  FanqiPlayerCard *self = data;

  if (!self->opponents) {
    GtkWidget *scroller;

    self->opponents = fanqi_opponent_list_new(self->services->catalog);
    g_signal_connect_swapped(self->opponents, "chosen", G_CALLBACK(on_opponent_chosen), self);
    scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "propagate-natural-height", TRUE, "max-content-height", 470,
                            "width-request", 296, "child", self->opponents, NULL);
    gtk_menu_button_set_popover(chooser, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
  }
  fanqi_opponent_list_set_current(
      self->opponents, fanqi_game_get_plugin(fanqi_session_get_game(self->session), self->seat));
}

static gboolean
is_acting(FanqiPlayerCard *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);

  return !fanqi_game_is_over(game) && fanqi_game_get_seat_to_act(game) == self->seat;
}

static void
update_clock(FanqiPlayerCard *self)
{
  fanqi_clock_dial_set(self->clock,
                       is_acting(self) ? fanqi_session_get_seconds_left(self->session) : -1,
                       fanqi_game_get_clock(fanqi_session_get_game(self->session)));
}

static void
update_name(FanqiPlayerCard *self, FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *name = fanqi_words_seat(&outcome, self->seat);
  /* Translators: %s is the name of the present opponent. */
  g_autofree char *choose = g_strdup_printf(_("%s: Change Opponent"), name);
  gboolean computer = outcome.plugins[self->seat] != NULL;

  gtk_label_set_label(GTK_LABEL(self->name), name);
  gtk_label_set_label(GTK_LABEL(self->chooser_name), name);
  fanqi_widget_set_label(GTK_WIDGET(self), name);
  fanqi_menu_button_set_label(GTK_MENU_BUTTON(self->chooser), choose);
  gtk_widget_set_visible(self->name, !computer);
  gtk_widget_set_visible(self->chooser, computer);
}

static void
show_pieces(FanqiPlayerCard *self, const FanqiPosition *position, FanqiColor color)
{
  int left = fanqi_position_count_pieces(position, color);
  int face_down = 0;
  g_autofree char *status = NULL;

  for (int number = 1; number <= FANQI_BOMB; number++)
    face_down += fanqi_position_is_in_pool(position, fanqi_piece_make(color, number));

  status = g_strdup_printf(
      /* Translators: "Red · 8 left, 5 face down". The plural follows the first number. */
      ngettext("%s · %d left, %d face down", "%s · %d left, %d face down", left),
      fanqi_words_color(color), left, face_down);
  gtk_label_set_label(GTK_LABEL(self->status), status);
  fanqi_piece_tray_show_pieces(self->tray, position, color);
}

static void
show_last_flip(FanqiPlayerCard *self, const FanqiPosition *position)
{
  static const char *const texts[] = {
    [FANQI_COLOR_NONE] = N_("No colour yet"),
    [FANQI_COLOR_RED] = N_("Last flip: Red"),
    [FANQI_COLOR_BLACK] = N_("Last flip: Black"),
  };
  FanqiColor color = fanqi_position_get_last_flip(position, is_acting(self));

  gtk_label_set_label(GTK_LABEL(self->status), _(texts[color]));
  fanqi_piece_tray_show_last_flip(self->tray, color);
}

void
fanqi_player_card_update(FanqiPlayerCard *self, int seat)
{
  FanqiGame *game = fanqi_session_get_game(self->session);
  FanqiColor color = fanqi_game_get_color(game, seat);

  self->seat = seat;
  update_name(self, game);
  update_clock(self);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "acting", is_acting(self));

  if (fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE) {
    gtk_label_set_label(GTK_LABEL(self->status), color ? fanqi_words_color(color) : "");
    fanqi_piece_tray_show_nothing(self->tray);
  } else if (color == FANQI_COLOR_NONE) {
    show_last_flip(self, fanqi_game_get_position(game));
  } else {
    show_pieces(self, fanqi_game_get_position(game), color);
  }
}

GtkMenuButton *
fanqi_player_card_get_chooser(FanqiPlayerCard *self)
{
  return GTK_MENU_BUTTON(self->chooser);
}

char *
fanqi_player_card_describe(FanqiPlayerCard *self)
{
  g_autofree char *pieces = fanqi_piece_tray_describe(self->tray);

  return g_strjoin("\n", gtk_label_get_label(GTK_LABEL(self->name)),
                   gtk_label_get_label(GTK_LABEL(self->status)), pieces, NULL);
}

static GtkWidget *
create_line(const char *css_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class(label, css_class);
  return label;
}

static void
fanqi_player_card_class_init(FanqiPlayerCardClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "playercard");

  opponent_chosen_signal =
      g_signal_new("opponent-chosen", FANQI_TYPE_PLAYER_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                   NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
}

static void
fanqi_player_card_init(FanqiPlayerCard *self)
{
  GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->name = create_line("name");
  self->chooser_name = create_line("name");
  self->status = create_line("status");
  self->chooser = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->chooser_name, "has-frame",
                               FALSE, "always-show-arrow", TRUE, "halign", GTK_ALIGN_START, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->chooser), prepare_popover, self,
                                        NULL);
  self->clock = fanqi_clock_dial_new();

  gtk_box_append(GTK_BOX(texts), self->name);
  gtk_box_append(GTK_BOX(texts), self->chooser);
  gtk_box_append(GTK_BOX(texts), self->status);
  gtk_box_append(GTK_BOX(head), texts);
  gtk_box_append(GTK_BOX(head), GTK_WIDGET(self->clock));
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), head);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
}

FanqiPlayerCard *
fanqi_player_card_new(const FanqiServices *services, FanqiSession *session)
{
  FanqiPlayerCard *self = g_object_new(FANQI_TYPE_PLAYER_CARD, NULL);

  self->services = services;
  self->session = session;
  self->tray = fanqi_piece_tray_new(services->settings);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->tray));
  g_signal_connect_object(session, "tick", G_CALLBACK(update_clock), self, G_CONNECT_SWAPPED);
  return self;
}
