/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-retry-page.h"

#include "fanqi-announce.h"
#include "fanqi-archive-widgets.h"
#include "fanqi-archive-words.h"
#include "fanqi-badge.h"
#include "fanqi-board-view.h"
#include "fanqi-message-panel.h"
#include "fanqi-players-bar.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-stage.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiRetryPage {
  FanqiPage parent_instance;

  FanqiReplay *replay;
  int turns[FANQI_N_WORST_MOMENTS];
  int n_moments;
  int moment;

  FanqiBoard *board;
  FanqiBoardView *view;
  FanqiMessagePanel *message;
  FanqiQuietMeter *quiet;
  GtkWidget *again;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE(FanqiRetryPage, fanqi_retry_page, FANQI_TYPE_PAGE)

static int
get_turn(FanqiRetryPage *self)
{
  return self->turns[self->moment];
}

static const FanqiReviewTurn *
get_verdict(FanqiRetryPage *self)
{
  return fanqi_replay_get_verdict(self->replay, get_turn(self) + 1);
}

/* Shows @detail over what was really played. */
static void
tell(FanqiRetryPage *self, const char *heading, const char *detail, const char *tone)
{
  FanqiGame *game = fanqi_replay_get_game(self->replay);
  g_autofree char *action =
      fanqi_words_action(fanqi_game_get_position_at(game, get_turn(self)),
                         &fanqi_game_get_turn(game, get_turn(self))->action, FANQI_FACE_DOWN);
  /* Translators: %s is the action that was really played, such as "Red 3 turns up on c2". */
  g_autofree char *played = g_strdup_printf(_("In the game: %s"), action);
  g_autofree char *verdict = fanqi_words_verdict(get_verdict(self)->grade, get_verdict(self)->cost);
  g_autofree char *text =
      g_strconcat(detail ? detail : "", detail ? "\n\n" : "", played, "\n", verdict, NULL);

  fanqi_message_panel_set(self->message, heading, text, tone);
  fanqi_announce(GTK_WIDGET(self), heading);
  fanqi_announce(GTK_WIDGET(self), text);
}

static void
set_answered(FanqiRetryPage *self, gboolean answered)
{
  fanqi_board_view_set_interactive(self->view, !answered);
  fanqi_quiet_meter_set_position(self->quiet, fanqi_board_get_position(self->board));
  if (!answered)
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "retry.again", answered);
}

static void
set_up(FanqiRetryPage *self)
{
  fanqi_replay_set_up(self->replay, self->board, get_turn(self));
  set_answered(self, FALSE);
  gtk_widget_remove_css_class(self->next, "suggested-action");
}

static void
ask(FanqiRetryPage *self)
{
  const char *const questions[] = {
    [FANQI_COLOR_NONE] = _("Find a better flip"),
    [FANQI_COLOR_RED] = _("Find a better action for Red"),
    [FANQI_COLOR_BLACK] = _("Find a better action for Black"),
  };

  set_up(self);
  tell(self, questions[fanqi_position_get_turn(fanqi_board_get_position(self->board))], NULL, NULL);
}

static void
begin_moment(FanqiRetryPage *self)
{
  /* Translators: a title, when retrying the worst moments of a game: "Moment 1 of 3". */
  g_autofree char *title = g_strdup_printf(_("Moment %d of %d"), self->moment + 1, self->n_moments);
  g_autofree char *subtitle = g_strdup_printf(_("Turn %d"), get_turn(self) + 1);
  const char *onward = self->moment + 1 < self->n_moments ? _("Next") : _("Done");

  fanqi_page_set_title(FANQI_PAGE(self), title, subtitle);
  gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->next))), onward);
  fanqi_widget_set_label(self->next, onward);
  fanqi_announce(GTK_WIDGET(self), title);
  ask(self);
}

static void
on_action_chosen(FanqiRetryPage *self, const FanqiAction *action)
{
  const FanqiPiece *deal = fanqi_game_get_deal(fanqi_replay_get_game(self->replay));
  FanqiPiece revealed = action->kind == FANQI_ACTION_FLIP ? deal[action->origin] : FANQI_EMPTY;
  double cost = 0;
  FanqiGrade grade = fanqi_review_grade_action(fanqi_replay_get_review(self->replay),
                                               get_turn(self), action, &cost);
  gboolean solved =
      grade == FANQI_GRADE_BEST || (grade == FANQI_GRADE_FINE && grade < get_verdict(self)->grade);
  g_autofree char *verdict = fanqi_words_verdict(grade, cost);
  g_autofree char *what =
      fanqi_words_action(fanqi_board_get_position(self->board), action, revealed);

  fanqi_board_play(self->board, action, revealed);
  set_answered(self, TRUE);
  fanqi_widget_set_css_class(self->next, "suggested-action", solved);
  gtk_widget_grab_focus(solved ? self->next : self->again);
  tell(self, verdict, what, fanqi_grade_get_tone(grade));
}

static void
on_refused(FanqiRetryPage *self, FanqiRefusal refusal)
{
  tell(self, fanqi_words_refusal(refusal), NULL, "warning");
}

static void
on_again(GtkWidget *widget, const char *name, GVariant *parameter)
{
  ask(FANQI_RETRY_PAGE(widget));
}

static void
on_show_best(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiRetryPage *self = FANQI_RETRY_PAGE(widget);
  g_autofree char *best = fanqi_words_best(self->replay, get_turn(self) + 1);

  set_up(self);
  fanqi_board_view_set_hint(self->view, &get_verdict(self)->best);
  tell(self, best, NULL, "accent");
}

static void
on_next(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiRetryPage *self = FANQI_RETRY_PAGE(widget);

  if (self->moment + 1 == self->n_moments) {
    fanqi_page_close(FANQI_PAGE(self));
    return;
  }
  self->moment++;
  begin_moment(self);
}

static gboolean
fanqi_retry_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_RETRY_PAGE(widget)->view));
}

/* Nothing can be announced before the page is in a window. */
static void
fanqi_retry_page_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_retry_page_parent_class)->root(widget);
  begin_moment(FANQI_RETRY_PAGE(widget));
}

static void
fanqi_retry_page_dispose(GObject *object)
{
  FanqiRetryPage *self = FANQI_RETRY_PAGE(object);

  g_clear_object(&self->replay);
  g_clear_object(&self->board);

  G_OBJECT_CLASS(fanqi_retry_page_parent_class)->dispose(object);
}

static void
fanqi_retry_page_class_init(FanqiRetryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_retry_page_dispose;
  widget_class->grab_focus = fanqi_retry_page_grab_focus;
  widget_class->root = fanqi_retry_page_root;

  gtk_widget_class_install_action(widget_class, "retry.again", NULL, on_again);
  gtk_widget_class_install_action(widget_class, "retry.best", NULL, on_show_best);
  gtk_widget_class_install_action(widget_class, "retry.next", NULL, on_next);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_b, 0, "retry.best", NULL);
}

static void
fanqi_retry_page_init(FanqiRetryPage *self)
{
  self->board = fanqi_board_new();
  self->message = fanqi_message_panel_new();
  self->quiet = fanqi_quiet_meter_new();
  self->again = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Try Again"), "retry.again");
  self->next = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Next"), "retry.next");
}

static GtkWidget *
create_controls(FanqiRetryPage *self)
{
  GtkBox *controls = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 9));
  GtkBox *buttons = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *best = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Show Best"), "retry.best");
  GtkWidget *const row[] = { self->again, best, self->next };

  for (gsize i = 0; i < G_N_ELEMENTS(row); i++) {
    gtk_widget_set_hexpand(row[i], TRUE);
    gtk_box_append(buttons, row[i]);
  }
  gtk_box_append(controls, GTK_WIDGET(self->quiet));
  gtk_box_append(controls, GTK_WIDGET(buttons));
  return GTK_WIDGET(controls);
}

FanqiPage *
fanqi_retry_page_new(const FanqiServices *services, FanqiReplay *replay, int seat)
{
  FanqiRetryPage *self = g_object_new(FANQI_TYPE_RETRY_PAGE, NULL);

  self->replay = g_object_ref(replay);
  self->n_moments =
      fanqi_review_get_worst_moments(fanqi_replay_get_review(replay), seat, self->turns);
  self->view = fanqi_board_view_new(self->board, services->settings, services->sound);
  g_signal_connect_swapped(self->view, "action-chosen", G_CALLBACK(on_action_chosen), self);
  g_signal_connect_swapped(self->view, "refused", G_CALLBACK(on_refused), self);

  gtk_box_append(GTK_BOX(self),
                 fanqi_stage_new(GTK_WIDGET(self->view),
                                 fanqi_players_bar_new(replay, self->board, services->settings),
                                 GTK_WIDGET(self->message), create_controls(self)));
  return FANQI_PAGE(self);
}
