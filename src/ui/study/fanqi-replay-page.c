/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-replay-page.h"

#include "fanqi-announce.h"
#include "fanqi-archive-widgets.h"
#include "fanqi-archive-words.h"
#include "fanqi-board-view.h"
#include "fanqi-deck.h"
#include "fanqi-game-files.h"
#include "fanqi-move-list.h"
#include "fanqi-players-bar.h"
#include "fanqi-stage.h"
#include "fanqi-step-bar.h"
#include "fanqi-step-panel.h"
#include "fanqi-summary-panel.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiReplayPage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  FanqiReplay *replay;
  gboolean reviewable;
  FanqiReplayState state;
  gboolean browsing; /* The person has stepped since the review began. */

  FanqiBoardView *view;
  FanqiDeck *deck;
  GtkWidget *summary;
  FanqiStepBar *step_bar;
  GtkWidget *review_button;
  GtkWidget *best_button;
};

G_DEFINE_FINAL_TYPE(FanqiReplayPage, fanqi_replay_page, FANQI_TYPE_PAGE)

static FanqiGame *
get_game(GtkWidget *widget)
{
  return fanqi_replay_get_game(FANQI_REPLAY_PAGE(widget)->replay);
}

static gboolean
fanqi_replay_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_REPLAY_PAGE(widget)->step_bar));
}

/* A widget that goes away would take the focus, and so the keys, out of the page. */
static void
take_focus_from(FanqiReplayPage *self, GtkWidget *widget)
{
  if (fanqi_widget_holds_focus(widget))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
sync_buttons(FanqiReplayPage *self)
{
  gboolean begun = fanqi_replay_get_state(self->replay) != FANQI_REPLAY_UNREVIEWED;
  gboolean has_best = fanqi_replay_can_show_best(self->replay);

  if (!has_best)
    take_focus_from(self, self->best_button);
  gtk_widget_set_sensitive(self->best_button, has_best);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->best_button),
                               fanqi_replay_get_shown_best(self->replay) != NULL);
  gtk_widget_set_visible(self->review_button, self->reviewable && !begun);
  gtk_widget_set_visible(self->best_button, begun);
}

static void
on_moved(FanqiReplayPage *self)
{
  const FanqiAction *best = fanqi_replay_get_shown_best(self->replay);
  int step = fanqi_replay_get_step(self->replay);
  g_autofree char *news =
      best ? fanqi_words_best(self->replay, step) : fanqi_words_step_spoken(self->replay, step);

  self->browsing = TRUE;
  fanqi_board_view_set_hint(self->view, best);
  sync_buttons(self);
  fanqi_announce(GTK_WIDGET(self), news);
}

static void
open_summary_page(FanqiReplayPage *self)
{
  FanqiPage *page = g_object_new(FANQI_TYPE_PAGE, NULL);
  GtkWidget *summary = fanqi_summary_panel_new(self->services, self->replay);

  gtk_widget_remove_css_class(summary, "card");
  fanqi_page_set_title(page, _("Summary"), NULL);
  gtk_box_append(GTK_BOX(page), g_object_new(ADW_TYPE_CLAMP, "child", summary, NULL));
  fanqi_page_open(FANQI_PAGE(self), page);
}

/* Under the board of a small window there is no room to read the summary. */
static void
show_panel(FanqiReplayPage *self, GtkWidget *panel)
{
  if (panel != self->summary || fanqi_deck_is_roomy(self->deck))
    fanqi_deck_show(self->deck, panel);
  else if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    open_summary_page(self);
}

static void
on_reviewed(FanqiReplayPage *self)
{
  FanqiReplayState state = fanqi_replay_get_state(self->replay);
  gboolean failed = state == FANQI_REPLAY_REVIEW_FAILED;
  g_autofree char *news = NULL;

  sync_buttons(self);
  if (state == self->state)
    return;

  self->state = state;
  if (failed || (state == FANQI_REPLAY_REVIEWED && !self->browsing))
    show_panel(self, self->summary);
  news = fanqi_words_review_state(self->replay);
  fanqi_announce(GTK_WIDGET(self), news);
  if (failed)
    fanqi_announce(GTK_WIDGET(self), fanqi_replay_get_failure(self->replay));
}

static gboolean
on_key_pressed(FanqiReplayPage *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  gboolean to_an_end = key == GDK_KEY_Home || key == GDK_KEY_End;

  if ((modifiers & gtk_accelerator_get_default_mod_mask()) ||
      (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
    return FALSE;
  /* On the board the arrows go from point to point, which is how it is read without sight. */
  if (fanqi_widget_holds_focus(GTK_WIDGET(self->view)) && !to_an_end)
    return FALSE;
  return fanqi_step_bar_press(self->step_bar, key);
}

static void
on_review(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiReplayPage *self = FANQI_REPLAY_PAGE(widget);

  take_focus_from(self, self->review_button);
  take_focus_from(self, self->summary);
  self->browsing = FALSE;
  fanqi_replay_start_review(self->replay);
}

static void
on_best(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiReplay *replay = FANQI_REPLAY_PAGE(widget)->replay;

  fanqi_replay_show_best(replay, !fanqi_replay_get_shown_best(replay));
}

static void
on_best_toggled(FanqiReplayPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active(button) != (fanqi_replay_get_shown_best(self->replay) != NULL))
    on_best(GTK_WIDGET(self), NULL, NULL);
}

static void
on_continue(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiReview *review = fanqi_replay_get_review(FANQI_REPLAY_PAGE(widget)->replay);
  g_autoptr(FanqiGame) game = fanqi_game_copy(get_game(widget));

  /* A review names the best actions, and a retry turns up face-down pieces. */
  if (fanqi_review_get_n_turns(review) > 0)
    fanqi_game_add_assists(game, FANQI_ASSIST_HINT);
  fanqi_page_play(FANQI_PAGE(widget), game);
}

static void
on_save_as(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_game_files_save_as(widget, get_game(widget));
}

static void
on_copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_game_files_copy(widget, get_game(widget));
}

static void
fanqi_replay_page_dispose(GObject *object)
{
  FanqiReplayPage *self = FANQI_REPLAY_PAGE(object);

  if (self->replay)
    fanqi_replay_stop_review(self->replay);
  g_clear_object(&self->replay);

  G_OBJECT_CLASS(fanqi_replay_page_parent_class)->dispose(object);
}

static void
fanqi_replay_page_class_init(FanqiReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_replay_page_dispose;
  widget_class->grab_focus = fanqi_replay_page_grab_focus;

  gtk_widget_class_install_action(widget_class, "replay.review", NULL, on_review);
  gtk_widget_class_install_action(widget_class, "replay.best", NULL, on_best);
  gtk_widget_class_install_action(widget_class, "replay.continue", NULL, on_continue);
  gtk_widget_class_install_action(widget_class, "replay.save-as", NULL, on_save_as);
  gtk_widget_class_install_action(widget_class, "replay.copy", NULL, on_copy);

  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_b, 0, "replay.best", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "replay.review",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "replay.save-as",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "replay.copy",
                                      NULL);
}

static void
fanqi_replay_page_init(FanqiReplayPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static GtkWidget *
create_menu_button(void)
{
  g_autoptr(GMenu) menu = g_menu_new();
  GtkMenuButton *button;

  g_menu_append(menu, _("Save As…"), "replay.save-as");
  g_menu_append(menu, _("Copy Game"), "replay.copy");
  button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                        "primary", TRUE, NULL);
  fanqi_menu_button_set_label(button, _("Game File"));
  return GTK_WIDGET(button);
}

static void
fill_header_bar(FanqiReplayPage *self, FanqiGame *game)
{
  AdwHeaderBar *bar = fanqi_page_get_header_bar(FANQI_PAGE(self));
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *title = fanqi_words_result(&outcome);
  g_autofree char *subtitle =
      fanqi_words_join(fanqi_words_date(fanqi_game_get_date(game)),
                       /* Translators: a game played with an undo or a hint. */
                       fanqi_game_get_assists(game) ? _("Assisted") : NULL);

  fanqi_page_set_title(FANQI_PAGE(self), title, subtitle);
  adw_header_bar_pack_end(bar, create_menu_button());
}

static GtkWidget *
create_controls(FanqiReplayPage *self, gboolean continuable)
{
  GtkBox *controls = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

  self->step_bar = fanqi_step_bar_new(self->replay);
  /* Translators: a button that has the computer judge every turn of a game. */
  self->review_button = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Review"), "replay.review");
  fanqi_widget_set_css_class(self->review_button, "suggested-action", !continuable);
  /* Translators: a button that shows the best action on the board. */
  self->best_button = fanqi_wrapping_button_new(GTK_TYPE_TOGGLE_BUTTON, _("Show Best"), NULL);
  g_signal_connect_swapped(self->best_button, "toggled", G_CALLBACK(on_best_toggled), self);

  gtk_box_append(row, GTK_WIDGET(self->step_bar));
  gtk_box_append(row, self->review_button);
  gtk_box_append(row, self->best_button);
  gtk_box_append(controls, GTK_WIDGET(row));
  if (continuable) {
    GtkWidget *button =
        fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Continue Game"), "replay.continue");

    gtk_widget_add_css_class(button, "suggested-action");
    gtk_box_append(controls, button);
  }
  return GTK_WIDGET(controls);
}

static GtkWidget *
create_stage(FanqiReplayPage *self, gboolean continuable)
{
  GSettings *settings = self->services->settings;
  FanqiBoard *board = fanqi_replay_get_board(self->replay);

  self->view = fanqi_board_view_new(board, settings, self->services->sound);
  fanqi_board_view_set_interactive(self->view, FALSE);
  /* A stray click must not turn the arrow keys from stepping to walking the board. */
  gtk_widget_set_can_target(GTK_WIDGET(self->view), FALSE);

  self->summary = fanqi_summary_panel_new(self->services, self->replay);
  self->deck = fanqi_deck_new();
  fanqi_deck_add(self->deck, fanqi_step_panel_new(self->replay, settings), _("Details"));
  fanqi_deck_add(self->deck, fanqi_move_list_new(self->replay, settings), _("Moves"));
  fanqi_deck_add(self->deck, self->summary, _("Summary"));
  g_signal_connect_swapped(self->deck, "chosen", G_CALLBACK(show_panel), self);

  return fanqi_stage_new(GTK_WIDGET(self->view),
                         fanqi_players_bar_new(self->replay, board, settings),
                         GTK_WIDGET(self->deck), create_controls(self, continuable));
}

FanqiPage *
fanqi_replay_page_new(const FanqiServices *services, FanqiGame *game, FanqiReplayMode mode)
{
  FanqiReplayPage *self = g_object_new(FANQI_TYPE_REPLAY_PAGE, NULL);
  gboolean stored = mode != FANQI_REPLAY_IN_PROGRESS;

  self->services = services;
  self->replay = fanqi_replay_new(game);
  self->reviewable = stored && fanqi_game_get_n_turns(game) > 0;

  if (stored)
    fill_header_bar(self, game);
  else
    fanqi_page_set_title(FANQI_PAGE(self), _("Moves"), NULL);
  gtk_box_append(GTK_BOX(self), create_stage(self, stored && !fanqi_game_is_over(game)));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "replay.review", self->reviewable);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "replay.continue",
                                stored && !fanqi_game_is_over(game));

  g_signal_connect_object(self->replay, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "reviewed", G_CALLBACK(on_reviewed), self,
                          G_CONNECT_SWAPPED);
  sync_buttons(self);
  if (mode == FANQI_REPLAY_REVIEW && self->reviewable)
    fanqi_replay_start_review(self->replay);
  return FANQI_PAGE(self);
}
