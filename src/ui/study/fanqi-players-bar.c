/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-players-bar.h"

#include "fanqi-archive-words.h"
#include "fanqi-badge.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiPlayersBar {
  GtkBox parent_instance;

  FanqiGame *game;
  FanqiBadge *badges[FANQI_N_SEATS];
  GtkLabel *counts[FANQI_N_SEATS];
};

G_DEFINE_FINAL_TYPE(FanqiPlayersBar, fanqi_players_bar, GTK_TYPE_BOX)

static void
show_seat(FanqiPlayersBar *self, int seat, const FanqiPosition *position)
{
  gboolean decided = fanqi_position_get_turn(position) != FANQI_COLOR_NONE;
  FanqiColor color = decided ? fanqi_game_get_color(self->game, seat) : FANQI_COLOR_NONE;
  int count = decided ? fanqi_position_count_pieces(position, color) : FANQI_N_PIECES / 2;
  g_autofree char *figure = g_strdup_printf("×%d", count);
  g_autofree char *pieces = g_strdup_printf(ngettext("%d piece", "%d pieces", count), count);
  g_autofree char *spoken =
      fanqi_words_join(decided ? g_strdup(fanqi_words_color(color)) : NULL, pieces);

  fanqi_badge_set_color(self->badges[seat], color);
  gtk_label_set_label(self->counts[seat], figure);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->counts[seat]), spoken);
  fanqi_widget_set_label(GTK_WIDGET(self->counts[seat]), spoken);
}

static void
refresh(FanqiBoard *board, FanqiPlayersBar *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    show_seat(self, seat, fanqi_board_get_position(board));
}

static void
on_played(FanqiBoard *board, const FanqiPosition *before, const FanqiAction *action,
          FanqiPlayersBar *self)
{
  refresh(board, self);
}

static void
add_seat(FanqiPlayersBar *self, int seat, GSettings *settings)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(self->game);
  g_autofree char *name = fanqi_words_seat(&outcome, seat);
  GtkBox *box =
      g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                   "css-classes", (const char *[]){ "heading", NULL }, NULL);

  self->badges[seat] = fanqi_badge_new(settings);
  self->counts[seat] = g_object_new(GTK_TYPE_LABEL, "width-chars", 3, "xalign", 0.0, "css-classes",
                                    (const char *[]){ "numeric", "detail", NULL }, NULL);

  gtk_box_append(box, label);
  gtk_box_append(box, GTK_WIDGET(self->badges[seat]));
  gtk_box_append(box, GTK_WIDGET(self->counts[seat]));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(box));
}

static void
fanqi_players_bar_dispose(GObject *object)
{
  g_clear_object(&FANQI_PLAYERS_BAR(object)->game);

  G_OBJECT_CLASS(fanqi_players_bar_parent_class)->dispose(object);
}

static void
fanqi_players_bar_class_init(FanqiPlayersBarClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_players_bar_dispose;
}

static void
fanqi_players_bar_init(FanqiPlayersBar *self)
{
}

GtkWidget *
fanqi_players_bar_new(FanqiReplay *replay, FanqiBoard *board, GSettings *settings)
{
  FanqiPlayersBar *self = g_object_new(FANQI_TYPE_PLAYERS_BAR, "spacing", 12, NULL);
  int first = fanqi_replay_get_viewpoint(replay);

  self->game = g_object_ref(fanqi_replay_get_game(replay));
  add_seat(self, first, settings);
  add_seat(self, fanqi_seat_get_other(first), settings);

  g_signal_connect_object(board, "reset", G_CALLBACK(refresh), self, 0);
  g_signal_connect_object(board, "played", G_CALLBACK(on_played), self, 0);
  refresh(board, self);
  return GTK_WIDGET(self);
}
