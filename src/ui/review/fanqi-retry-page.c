/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-retry-page.h"

#include "fanqi-announce.h"
#include "fanqi-board-view.h"
#include "fanqi-dealers.h"
#include "fanqi-message-panel.h"
#include "fanqi-pieces-panel.h"
#include "fanqi-players-bar.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-review-words.h"
#include "fanqi-study-widgets.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiRetryPage {
  FanqiPage parent_instance;

  FanqiReview *review;
  FanqiCursor *cursor; /* In a copy of the game, where each try is a variation. */
  int turns[FANQI_N_WORST_MOMENTS];
  int n_moments;
  int moment;

  GtkWidget *players;
  GtkWidget *pieces;
  FanqiBoardView *view;
  FanqiMessagePanel *message;
  GtkWidget *controls;
  GtkWidget *quiet;
  GtkWidget *again;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE(FanqiRetryPage, fanqi_retry_page, FANQI_TYPE_PAGE)

static int
get_index(FanqiRetryPage *self)
{
  return self->turns[self->moment];
}

static FanqiNode *
get_start(FanqiRetryPage *self)
{
  return fanqi_game_get_node(fanqi_cursor_get_game(self->cursor), get_index(self));
}

static const FanqiReviewTurn *
get_verdict(FanqiRetryPage *self)
{
  return fanqi_review_get_turn(self->review, get_index(self));
}

/* Shows @detail, which may be NULL, over what was really played. */
static void
tell(FanqiRetryPage *self, const char *heading, const char *detail, const char *tone)
{
  g_autofree char *verdict =
      fanqi_words_graded_cost(get_verdict(self)->grade, get_verdict(self)->cost);
  g_autofree char *played =
      fanqi_words_add_fact(fanqi_words_played_action(self->review, get_index(self)), verdict);
  g_autofree char *text = fanqi_words_add_line(g_strdup(detail), played);

  fanqi_message_panel_set(self->message, heading, text, tone);
  fanqi_announce(GTK_WIDGET(self), heading);
  fanqi_announce(GTK_WIDGET(self), text);
}

static void
set_up(FanqiRetryPage *self)
{
  fanqi_cursor_go_to(self->cursor, get_start(self));
  fanqi_board_view_set_hint(self->view, NULL);
  fanqi_board_view_set_interactive(self->view, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "retry.again", FALSE);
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
  tell(self, questions[fanqi_state_get_turn(fanqi_cursor_get_state(self->cursor))], NULL, NULL);
}

static void
begin_moment(FanqiRetryPage *self)
{
  /* Translators: a title, when retrying the worst moments of a game: "Moment 1 of 3". */
  g_autofree char *title = g_strdup_printf(_("Moment %d of %d"), self->moment + 1, self->n_moments);
  g_autofree char *subtitle = g_strdup_printf(_("Turn %d"), get_index(self) + 1);

  fanqi_page_set_title(FANQI_PAGE(self), title, subtitle);
  gtk_button_set_label(GTK_BUTTON(self->next),
                       self->moment + 1 < self->n_moments ? _("Next") : _("Done"));
  fanqi_announce(GTK_WIDGET(self), title);
  ask(self);
}

static void
on_action_chosen(FanqiRetryPage *self, const FanqiAction *action)
{
  FanqiGame *game = fanqi_cursor_get_game(self->cursor);
  FanqiState *before = fanqi_cursor_get_state(self->cursor);
  FanqiPiece revealed =
      action->kind == FANQI_ACTION_FLIP ? fanqi_fresh_dealer_draw(before) : FANQI_EMPTY;
  double cost = 0;
  FanqiGrade grade = fanqi_review_grade_action(self->review, get_index(self), action, &cost);
  gboolean solved =
      grade == FANQI_GRADE_BEST || (grade == FANQI_GRADE_FINE && grade < get_verdict(self)->grade);
  gboolean as_played =
      fanqi_action_equal(action, &fanqi_game_get_turn(game, get_index(self))->action);
  g_autofree char *verdict = fanqi_words_graded_cost(grade, cost);
  g_autofree char *fault =
      as_played ? fanqi_words_review_fault(self->review, get_index(self)) : NULL;
  g_autofree char *what = fanqi_words_add_line(fanqi_words_action(before, action, revealed), fault);

  fanqi_cursor_go_to(self->cursor, fanqi_game_add(game, get_start(self), action, revealed));
  fanqi_board_view_set_interactive(self->view, FALSE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "retry.again", TRUE);
  fanqi_widget_set_css_class(self->next, "suggested-action", solved);
  gtk_widget_grab_focus(solved ? self->next : self->again);
  tell(self, verdict, what, fanqi_grade_get_tone(grade));
}

static void
on_refused(FanqiRetryPage *self, FanqiRefusal refusal)
{
  const FanqiVariant *variant = fanqi_game_get_variant(fanqi_cursor_get_game(self->cursor));

  tell(self, fanqi_words_refusal(variant, refusal), NULL, "warning");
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
  g_autofree char *best = fanqi_words_best_action(self->review, get_index(self));
  g_autofree char *reason = fanqi_words_review_best(self->review, get_index(self));

  set_up(self);
  fanqi_board_view_set_hint(self->view, &get_verdict(self)->best);
  tell(self, best, reason, "accent");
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

static void
on_play_on(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_page_play_from(FANQI_PAGE(widget),
                       fanqi_node_get_state(get_start(FANQI_RETRY_PAGE(widget))));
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
fanqi_retry_page_finalize(GObject *object)
{
  g_clear_object(&FANQI_RETRY_PAGE(object)->review);
  g_clear_object(&FANQI_RETRY_PAGE(object)->cursor);

  G_OBJECT_CLASS(fanqi_retry_page_parent_class)->finalize(object);
}

static void
fanqi_retry_page_class_init(FanqiRetryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_retry_page_finalize;
  widget_class->grab_focus = fanqi_retry_page_grab_focus;
  widget_class->root = fanqi_retry_page_root;

  gtk_widget_class_install_action(widget_class, "retry.again", NULL, on_again);
  gtk_widget_class_install_action(widget_class, "retry.best", NULL, on_show_best);
  gtk_widget_class_install_action(widget_class, "retry.next", NULL, on_next);
  gtk_widget_class_install_action(widget_class, "retry.play-on", NULL, on_play_on);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_b, 0, "retry.best", NULL);

  g_type_ensure(FANQI_TYPE_BOARD_VIEW);
  g_type_ensure(FANQI_TYPE_PIECES_PANEL);
  g_type_ensure(FANQI_TYPE_PLAYERS_BAR);
  g_type_ensure(FANQI_TYPE_QUIET_METER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-retry-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, players);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, pieces);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, controls);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, quiet);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, again);
  gtk_widget_class_bind_template_child(widget_class, FanqiRetryPage, next);
  gtk_widget_class_bind_template_callback(widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_refused);
}

static void
fanqi_retry_page_init(FanqiRetryPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_wrap_buttons(self->controls);
}

FanqiPage *
fanqi_retry_page_new(FanqiReview *review, int seat)
{
  FanqiRetryPage *self = g_object_new(FANQI_TYPE_RETRY_PAGE, NULL);
  g_autoptr(FanqiGame) game = fanqi_game_copy(fanqi_review_get_game(review));

  self->review = g_object_ref(review);
  self->n_moments = fanqi_review_get_worst_moments(review, seat, self->turns);
  self->cursor = fanqi_cursor_new(game);
  fanqi_cursor_go_to(self->cursor, get_start(self));
  fanqi_board_view_set_board(self->view, fanqi_cursor_get_board(self->cursor));
  g_object_set(self->players, "game-cursor", self->cursor, NULL);
  g_object_set(self->pieces, "game-cursor", self->cursor, NULL);
  g_object_bind_property(self->cursor, "state", self->quiet, "state", G_BINDING_SYNC_CREATE);
  return FANQI_PAGE(self);
}
