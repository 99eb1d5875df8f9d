/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-move-row.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-archive-words.h"
#include "fanqi-badge.h"
#include "fanqi-row-text.h"
#include "fanqi-widgets.h"

struct _FanqiMoveRow {
  GtkBox parent_instance;

  FanqiReplay *replay;
  int step;
  gboolean graded;

  GtkLabel *number;
  FanqiBadge *piece;
  FanqiRowText *text;
  FanqiBadge *grade;
};

G_DEFINE_FINAL_TYPE(FanqiMoveRow, fanqi_move_row, GTK_TYPE_BOX)

static void
show_piece(FanqiMoveRow *self, int index)
{
  FanqiGame *game = fanqi_replay_get_game(self->replay);
  const FanqiTurn *turn = index < 0 ? NULL : fanqi_game_get_turn(game, index);
  int winner = fanqi_game_get_winner(game);

  if (self->step == 0)
    fanqi_badge_set_color(self->piece, FANQI_COLOR_NONE);
  else if (!turn && winner != FANQI_NO_SEAT)
    fanqi_badge_set_color(self->piece, fanqi_game_get_color(game, winner));
  else if (!turn || turn->action.kind == FANQI_ACTION_PASS)
    fanqi_badge_clear(self->piece);
  else if (turn->action.kind == FANQI_ACTION_FLIP)
    fanqi_badge_set_piece(self->piece, turn->revealed);
  else
    fanqi_badge_set_piece(
        self->piece,
        fanqi_position_get_piece(fanqi_game_get_position_at(game, index), turn->action.origin));
}

static void
show_words(FanqiMoveRow *self)
{
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(self->replay, self->step);
  g_autofree char *what = fanqi_words_step(self->replay, self->step);
  g_autofree char *detail = fanqi_words_step_detail(self->replay, self->step);
  g_autofree char *spoken = fanqi_words_step_spoken(self->replay, self->step);
  GtkWidget *list_item = gtk_widget_get_parent(GTK_WIDGET(self));

  self->graded = verdict != NULL;
  fanqi_row_text_set(self->text, what, fanqi_replay_get_turn_at(self->replay, self->step) < 0,
                     detail);
  gtk_widget_set_visible(GTK_WIDGET(self->grade), verdict && !verdict->forced);
  if (verdict)
    fanqi_badge_set_grade(self->grade, verdict->grade);
  if (list_item)
    fanqi_widget_set_label(list_item, spoken);
}

static void
on_reviewed(FanqiMoveRow *self)
{
  if (!self->graded && fanqi_replay_get_verdict(self->replay, self->step))
    show_words(self);
}

static void
fanqi_move_row_dispose(GObject *object)
{
  g_clear_object(&FANQI_MOVE_ROW(object)->replay);

  G_OBJECT_CLASS(fanqi_move_row_parent_class)->dispose(object);
}

static void
fanqi_move_row_class_init(FanqiMoveRowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_move_row_dispose;
}

static void
fanqi_move_row_init(FanqiMoveRow *self)
{
  self->number = g_object_new(GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, "css-classes",
                              (const char *[]){ "caption", "numeric", "dim-label", NULL }, NULL);
  self->text = fanqi_row_text_new();
  /* The list item around the row has its words as a name. */
  fanqi_widget_hide_from_readers(GTK_WIDGET(self));
}

GtkWidget *
fanqi_move_row_new(FanqiReplay *replay, GSettings *settings)
{
  FanqiMoveRow *self = g_object_new(FANQI_TYPE_MOVE_ROW, "spacing", 6, NULL);

  self->replay = g_object_ref(replay);
  self->piece = fanqi_badge_new(settings);
  self->grade = fanqi_badge_new(settings);

  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->number));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->piece));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grade));

  g_signal_connect_object(replay, "reviewed", G_CALLBACK(on_reviewed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

void
fanqi_move_row_set_step(FanqiMoveRow *self, int step)
{
  int index = fanqi_replay_get_turn_at(self->replay, step);
  g_autofree char *number = index < 0 ? g_strdup("") : g_strdup_printf("%d", step);

  self->step = step;
  gtk_label_set_label(self->number, number);
  show_piece(self, index);
  show_words(self);
}
