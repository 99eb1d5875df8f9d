/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-replay-page.h"

#include "fanqi-analysis-page.h"
#include "fanqi-announce.h"
#include "fanqi-board-pane.h"
#include "fanqi-game-proof.h"
#include "fanqi-game-words.h"
#include "fanqi-open-copy.h"
#include "fanqi-replay-words.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-study-tabs.h"
#include "fanqi-study-widgets.h"
#include "fanqi-summary-panel.h"
#include "fanqi-toast.h"
#include "fanqi-turn-panel.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiReplayPage {
  FanqiStudyPage parent_instance;

  FanqiReplay *replay;
  FanqiReplayMode mode;
  const char *proof_words; /* NULL for a game that would not be expected to have a proof. */
  gboolean was_shown;
  gboolean browsing; /* The person has stepped since the review began. */

  FanqiBoardPane *pane;
  FanqiBoardView *view;
  FanqiStudyTabs *tabs;
  GtkWidget *controls;
  GtkWidget *steps;
  GtkWidget *menu_button;
  GtkWidget *analyse_button;
  GtkWidget *review_button;
  GtkWidget *continue_button;
};

G_DEFINE_FINAL_TYPE(FanqiReplayPage, fanqi_replay_page, FANQI_TYPE_STUDY_PAGE)

static const FanqiShortcut shortcuts[] = {
  { N_("Review"), "<Control>r", "replay.review" },
  { N_("Show Best"), "b", "replay.best" },
  { N_("Why?"), "w", "replay.why" },
  { N_("Analyse"), "a", "replay.analyse" },
  { NULL, "<Control>z", "study.back" },
  { NULL, "<Control><Shift>z", "study.forward" },
};

static const char *
describe_marks(FanqiGame *game)
{
  if (fanqi_game_is_study(game))
    return _("Analysis");
  /* Translators: a game played with an undo or a hint. */
  return fanqi_game_get_assists(game) ? _("Assisted") : NULL;
}

static void
show_title(FanqiReplayPage *self, FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *title = fanqi_words_result(&outcome);
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  g_autofree char *options =
      fanqi_variant_get_options(variant) ? fanqi_words_options(variant) : NULL;
  g_autofree char *subtitle = fanqi_words_add_fact(
      fanqi_words_add_fact(fanqi_words_date(fanqi_game_get_date(game)), options),
      describe_marks(game));

  subtitle = fanqi_words_add_fact(subtitle, self->proof_words);

  /* The window uses the subtitle of the game in progress to say that its clock runs. */
  if (self->mode == FANQI_REPLAY_IN_PROGRESS)
    g_object_set(self, "title", _("Moves"), NULL);
  else
    fanqi_page_set_title(FANQI_PAGE(self), title, subtitle);
}

static void
on_changed(FanqiReplayPage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  FanqiGame *game = fanqi_replay_get_game(self->replay);
  gboolean stored = self->mode != FANQI_REPLAY_IN_PROGRESS;
  gboolean reviewable = stored && fanqi_game_get_n_turns(game) > 0;
  gboolean continuable = stored && !fanqi_game_is_over(game);
  gboolean narrow;

  g_object_get(self, "narrow", &narrow, NULL);
  show_title(self, game);
  fanqi_board_view_set_highlights(self->view, fanqi_replay_get_named_points(self->replay));
  gtk_widget_action_set_enabled(widget, "replay.review", reviewable);
  gtk_widget_action_set_enabled(widget, "replay.analyse", stored);
  gtk_widget_set_visible(self->menu_button, stored);
  gtk_widget_set_visible(self->analyse_button, stored && !narrow);
  gtk_widget_set_visible(self->continue_button, continuable);
  gtk_widget_set_visible(self->review_button, reviewable && !fanqi_replay_get_review(self->replay));
  fanqi_widget_set_css_class(self->review_button, "suggested-action", !continuable);
}

static void
on_moved(FanqiReplayPage *self)
{
  g_autofree char *news = NULL;

  self->browsing = TRUE;
  fanqi_board_view_set_hint(self->view, fanqi_replay_get_hint(self->replay));
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  news = fanqi_words_replay_spoken(self->replay);
  fanqi_announce(GTK_WIDGET(self), news);
}

static void
on_reviewing(FanqiReplayPage *self)
{
  FanqiReview *review = fanqi_replay_get_review(self->replay);
  const char *failure = fanqi_replay_get_failure(self->replay);
  g_autofree char *news = fanqi_words_add_line(fanqi_words_replay_review(self->replay), failure);

  if (!review || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  fanqi_announce(GTK_WIDGET(self), news);
  if (failure || (fanqi_review_is_complete(review) && !self->browsing)) {
    fanqi_study_tabs_show_summary(self->tabs);
    if (!gtk_widget_get_child_visible(GTK_WIDGET(self->tabs)))
      fanqi_study_tabs_open_page(self->tabs);
  }
}

static void
on_review(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiReplayPage *self = FANQI_REPLAY_PAGE(widget);
  FanqiGame *game = fanqi_replay_get_game(self->replay);

  if (!fanqi_page_ask_for_help(FANQI_PAGE(self), game, fanqi_game_get_state(game))) {
    fanqi_toast_show(widget, _("No analysis until the game with your friend is over"));
    return;
  }
  self->browsing = FALSE;
  fanqi_replay_start_review(self->replay);
  fanqi_study_tabs_show_summary(self->tabs);
}

static void
on_show(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiReplay *replay = FANQI_REPLAY_PAGE(widget)->replay;
  FanqiShowing showing =
      g_str_equal(name, "replay.best") ? FANQI_SHOWING_BEST : FANQI_SHOWING_REFUTATION;

  fanqi_replay_show(replay,
                    fanqi_replay_get_showing(replay) == showing ? FANQI_SHOWING_TURN : showing);
}

static void
on_analyse(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_replay_show(FANQI_REPLAY_PAGE(widget)->replay, FANQI_SHOWING_TURN);
  fanqi_page_open(FANQI_PAGE(widget),
                  fanqi_analysis_page_new_at(fanqi_study_page_get_cursor(widget)));
}

static void
on_continue(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_page_play(FANQI_PAGE(widget), fanqi_replay_get_game(FANQI_REPLAY_PAGE(widget)->replay));
}

static gboolean
fanqi_replay_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_REPLAY_PAGE(widget)->steps);
}

/* Only a page that is in a window can ask it for leave to help. */
static void
fanqi_replay_page_map(GtkWidget *widget)
{
  FanqiReplayPage *self = FANQI_REPLAY_PAGE(widget);

  GTK_WIDGET_CLASS(fanqi_replay_page_parent_class)->map(widget);
  /* A turn may have been chosen on a page that covered this one. */
  if (self->browsing)
    on_moved(self);
  if (self->was_shown)
    return;
  self->was_shown = TRUE;
  if (self->mode == FANQI_REPLAY_REVIEW ||
      (self->mode == FANQI_REPLAY_STORED && fanqi_replay_has_kept_review(self->replay)))
    gtk_widget_activate_action(widget, "replay.review", NULL);
}

static void
fanqi_replay_page_unroot(GtkWidget *widget)
{
  fanqi_replay_stop_review(FANQI_REPLAY_PAGE(widget)->replay);
  GTK_WIDGET_CLASS(fanqi_replay_page_parent_class)->unroot(widget);
}

static void
fanqi_replay_page_class_init(FanqiReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_replay_page_grab_focus;
  widget_class->map = fanqi_replay_page_map;
  widget_class->unroot = fanqi_replay_page_unroot;

  gtk_widget_class_install_action(widget_class, "replay.review", NULL, on_review);
  gtk_widget_class_install_action(widget_class, "replay.best", NULL, on_show);
  gtk_widget_class_install_action(widget_class, "replay.why", NULL, on_show);
  gtk_widget_class_install_action(widget_class, "replay.analyse", NULL, on_analyse);
  gtk_widget_class_install_action(widget_class, "replay.continue", NULL, on_continue);
  fanqi_shortcuts_install(widget_class, N_("Review"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_REPLAY);
  g_type_ensure(FANQI_TYPE_TURN_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-replay-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, replay);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, pane);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, tabs);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, controls);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, steps);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, analyse_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, review_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiReplayPage, continue_button);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_moved);
  gtk_widget_class_bind_template_callback(widget_class, on_reviewing);
  gtk_widget_class_bind_template_callback(widget_class, fanqi_study_tabs_open_page);
}

static void
fanqi_replay_page_init(FanqiReplayPage *self)
{
  GtkWidget *summary;

  gtk_widget_init_template(GTK_WIDGET(self));
  self->view = fanqi_board_pane_get_view(self->pane);
  /* A stray click must not turn the arrow keys from stepping to walking the board. */
  gtk_widget_set_can_target(GTK_WIDGET(self->view), FALSE);
  summary = fanqi_study_tabs_add_summary(self->tabs, FANQI_TYPE_SUMMARY_PANEL, self->replay);
  g_object_bind_property(self->pane, "in-row", summary, "two-columns", G_BINDING_DEFAULT);
  fanqi_wrap_buttons(self->controls);
  g_signal_connect(self, "notify::narrow", G_CALLBACK(on_changed), NULL);
}

/* A game between friends with its proof removed looks like any game between two people. */
static const char *
check_proof(FanqiGame *game)
{
  int n_signatures;

  if (!fanqi_game_proof_verify(game, &n_signatures, NULL))
    return _("Altered since it was signed");
  if (n_signatures == 0 && (fanqi_game_get_plugin(game, 0) || fanqi_game_get_plugin(game, 1)))
    return NULL;
  return fanqi_game_proof_describe(n_signatures);
}

static FanqiPage *
create_page(FanqiGame *game, FanqiGame *shown, FanqiReplayMode mode)
{
  gboolean live = mode == FANQI_REPLAY_IN_PROGRESS;
  FanqiReplayPage *self;

  if (mode == FANQI_REPLAY_STORED && fanqi_game_is_study(game) && !fanqi_game_is_over(game)) {
    g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(shown);

    return fanqi_analysis_page_new_at(cursor);
  }

  self = g_object_new(FANQI_TYPE_REPLAY_PAGE, NULL);
  self->mode = mode;
  self->proof_words = live ? NULL : check_proof(game);
  g_object_set(self->tabs, "variations", !live, NULL);
  fanqi_cursor_set_game(fanqi_replay_get_cursor(self->replay), shown);
  return FANQI_PAGE(self);
}

FanqiPage *
fanqi_replay_page_new(FanqiGame *game, FanqiReplayMode mode)
{
  gboolean is_copy = mode == FANQI_REPLAY_STORED;
  g_autoptr(FanqiGame) shown =
      mode == FANQI_REPLAY_IN_PROGRESS
          ? g_object_ref(game)
          : fanqi_library_open(fanqi_services_get()->library, game, is_copy);
  FanqiPage *page = create_page(game, shown, mode);

  if (is_copy)
    fanqi_offer_hidden_comments(page, shown, game);
  return page;
}
