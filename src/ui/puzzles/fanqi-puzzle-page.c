/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-puzzle-page.h"

#include "fanqi-analysis-page.h"
#include "fanqi-announce.h"
#include "fanqi-attempt.h"
#include "fanqi-board-view.h"
#include "fanqi-message-panel.h"
#include "fanqi-piece-tray.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-puzzles.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* Long enough to see where one turn has landed before the next begins. */
#define PAUSE_MS 550

struct _FanqiPuzzlePage {
  FanqiPage parent_instance;

  FanqiBoardView *view;
  FanqiMessagePanel *message;
  GtkWidget *meter, *solver_tray, *defender_tray;
  GtkWidget *way_out, *way_on;
  GtkLabel *way_out_label, *way_on_label;

  GPtrArray *puzzles;
  guint themes;
  char *title;

  FanqiCursor *cursor;
  FanqiAttempt *attempt;
  char *said; /* The attempt's message, as last announced. */
  guint pause;
};

G_DEFINE_FINAL_TYPE(FanqiPuzzlePage, fanqi_puzzle_page, FANQI_TYPE_PAGE)

static gboolean
is_at(FanqiPuzzlePage *self, FanqiAttemptStage stage)
{
  return fanqi_attempt_get_stage(self->attempt) == stage;
}

static gboolean
went_wrong(FanqiPuzzlePage *self)
{
  return is_at(self, FANQI_ATTEMPT_REFUTING) || is_at(self, FANQI_ATTEMPT_REFUTED);
}

static char *
describe_ending(FanqiPuzzlePage *self)
{
  FanqiPuzzle *puzzle = fanqi_attempt_get_puzzle(self->attempt);
  FanqiPuzzleTotals totals = fanqi_puzzle_progress_get_totals(
      fanqi_services_get()->settings, fanqi_state_get_variant(puzzle->state));
  int change = fanqi_attempt_get_rating_change(self->attempt);
  g_autofree char *themes = fanqi_words_puzzle_themes(puzzle);
  /* Translators: the rating and its change, such as "1240 (+12)". */
  g_autofree char *rating = g_strdup_printf(_("Puzzle rating: %d (%+d)"), totals.rating, change);

  return g_strjoin("\n", themes, fanqi_words_puzzle_check(puzzle), change ? rating : NULL, NULL);
}

static void
show_message(FanqiPuzzlePage *self)
{
  FanqiPuzzle *puzzle = fanqi_attempt_get_puzzle(self->attempt);
  const char *message = fanqi_attempt_get_message(self->attempt);
  const char *goal = fanqi_words_puzzle_goal(puzzle), *tone = NULL;
  gboolean done = is_at(self, FANQI_ATTEMPT_DONE), is_goal = g_str_equal(message, goal);
  g_autofree char *outlook = fanqi_quiet_describe_outlook(fanqi_cursor_get_state(self->cursor));
  g_autofree char *detail =
      done ? describe_ending(self)
           : g_strjoin("\n", is_goal ? fanqi_words_puzzle_check(puzzle) : goal, outlook, NULL);

  if (done)
    tone = fanqi_attempt_is_clean(self->attempt) ? "success" : "accent";
  else if (is_at(self, FANQI_ATTEMPT_REFUTED) || (went_wrong(self) && !is_goal))
    tone = "warning";
  fanqi_message_panel_set(self->message, message, detail, tone);

  if (g_strcmp0(message, self->said) == 0)
    return;
  g_free(self->said);
  self->said = g_strdup(message);
  fanqi_announce(GTK_WIDGET(self), message);
  if (done)
    fanqi_announce(GTK_WIDGET(self), detail);
  if (done && fanqi_attempt_is_clean(self->attempt))
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_WIN);
}

static void
show_buttons(FanqiPuzzlePage *self)
{
  GtkWidget *page = GTK_WIDGET(self);
  gboolean done = is_at(self, FANQI_ATTEMPT_DONE), wrong = went_wrong(self);

  gtk_widget_action_set_enabled(page, "puzzle.hint", is_at(self, FANQI_ATTEMPT_SOLVING));
  gtk_widget_action_set_enabled(page, "puzzle.reveal",
                                !done && !is_at(self, FANQI_ATTEMPT_REVEALING));
  gtk_widget_action_set_enabled(page, "puzzle.analyse", done);
  gtk_widget_action_set_enabled(page, "puzzle.try-again", wrong);

  gtk_label_set_label(self->way_out_label, done ? _("Analyse") : _("Show Solution"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->way_out),
                                 done ? "puzzle.analyse" : "puzzle.reveal");
  gtk_label_set_label(self->way_on_label, wrong ? _("Try Again") : _("Next"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->way_on),
                                 wrong ? "puzzle.try-again" : "puzzle.next");
  fanqi_widget_set_css_class(self->way_on, "suggested-action",
                             done || is_at(self, FANQI_ATTEMPT_REFUTED));
}

static void
show_hint(FanqiPuzzlePage *self)
{
  FanqiAction action;
  int shown = fanqi_attempt_get_hint(self->attempt, &action);

  fanqi_board_view_set_highlights(self->view,
                                  shown == 1 ? G_GUINT64_CONSTANT(1) << action.origin : 0);
  fanqi_board_view_set_hint(self->view, shown > 1 ? &action : NULL);
}

static void
advance(gpointer data)
{
  FanqiPuzzlePage *self = data;

  self->pause = 0;
  fanqi_attempt_advance(self->attempt);
}

static void
update(FanqiPuzzlePage *self)
{
  g_clear_handle_id(&self->pause, g_source_remove);
  if (!self->attempt)
    return;

  fanqi_board_view_set_interactive(self->view, is_at(self, FANQI_ATTEMPT_SOLVING));
  show_hint(self);
  show_buttons(self);

  /* The verdict and the trays would give a turn away before it has landed. */
  if (fanqi_board_view_get_animating(self->view))
    return;
  g_object_set(self->meter, "state", fanqi_cursor_get_state(self->cursor), NULL);
  show_message(self);
  if (fanqi_attempt_can_advance(self->attempt))
    self->pause = g_timeout_add_once(PAUSE_MS, advance, self);
}

static void
pose(FanqiPuzzlePage *self, FanqiPuzzle *puzzle, const char *title)
{
  FanqiColor solver = fanqi_state_get_turn(puzzle->state);

  g_object_set(self->solver_tray, "color", solver, NULL);
  g_object_set(self->defender_tray, "color", fanqi_color_get_other(solver), NULL);
  /* No line is long enough to bring a count of 0 near its limit. */
  gtk_widget_set_visible(self->meter, fanqi_state_get_quiet(puzzle->state) > 0);

  g_clear_object(&self->attempt);
  g_clear_pointer(&self->said, g_free);
  self->attempt = fanqi_attempt_new(puzzle, self->cursor, fanqi_services_get()->settings);
  g_signal_connect_object(self->attempt, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  fanqi_page_set_title(FANQI_PAGE(self), title, fanqi_words_puzzle_level(puzzle));
  update(self);
}

static void
pose_next(FanqiPuzzlePage *self)
{
  FanqiPuzzle *current = self->attempt ? fanqi_attempt_get_puzzle(self->attempt) : NULL;

  pose(self,
       fanqi_puzzle_progress_pick(fanqi_services_get()->settings, self->puzzles, self->themes,
                                  current),
       self->title);
}

static void
announce_turn(FanqiPuzzlePage *self, FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  g_autofree char *text = fanqi_words_action(before, &report->action, report->piece);

  /* The same praise may follow two turns, and is news both times. */
  if (self->attempt && is_at(self, FANQI_ATTEMPT_SOLVING))
    g_clear_pointer(&self->said, g_free);
  fanqi_announce(GTK_WIDGET(self), text);
}

static void
on_action_chosen(FanqiPuzzlePage *self, const FanqiAction *action)
{
  fanqi_attempt_play(self->attempt, action);
}

static void
on_refused(FanqiPuzzlePage *self, FanqiRefusal refusal)
{
  FanqiPuzzle *puzzle = fanqi_attempt_get_puzzle(self->attempt);
  const char *why = fanqi_words_refusal(fanqi_state_get_variant(puzzle->state), refusal);

  fanqi_message_panel_set(self->message, why, fanqi_words_puzzle_goal(puzzle), "warning");
  fanqi_announce(GTK_WIDGET(self), why);
}

/* Once a refutation has been seen, reaching for the board can only mean another try. */
static void
on_blocked(FanqiPuzzlePage *self)
{
  if (is_at(self, FANQI_ATTEMPT_REFUTED) && !fanqi_board_view_get_animating(self->view))
    fanqi_attempt_try_again(self->attempt);
}

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiPuzzlePage *self = FANQI_PUZZLE_PAGE(widget);

  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  if (g_str_equal(name, "puzzle.hint"))
    fanqi_attempt_hint(self->attempt);
  else if (g_str_equal(name, "puzzle.reveal"))
    fanqi_attempt_reveal(self->attempt);
  else if (g_str_equal(name, "puzzle.try-again"))
    fanqi_attempt_try_again(self->attempt);
  else if (g_str_equal(name, "puzzle.next"))
    pose_next(self);
  else
    fanqi_page_open(FANQI_PAGE(self),
                    fanqi_analysis_page_new(fanqi_attempt_get_puzzle(self->attempt)->state));
}

static gboolean
fanqi_puzzle_page_grab_focus(GtkWidget *widget)
{
  FanqiPuzzlePage *self = FANQI_PUZZLE_PAGE(widget);

  fanqi_announce(widget, fanqi_attempt_get_message(self->attempt));
  return gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void
fanqi_puzzle_page_dispose(GObject *object)
{
  FanqiPuzzlePage *self = FANQI_PUZZLE_PAGE(object);

  g_clear_handle_id(&self->pause, g_source_remove);
  g_clear_object(&self->attempt);
  g_clear_object(&self->cursor);
  g_clear_pointer(&self->puzzles, g_ptr_array_unref);
  g_clear_pointer(&self->title, g_free);
  g_clear_pointer(&self->said, g_free);

  G_OBJECT_CLASS(fanqi_puzzle_page_parent_class)->dispose(object);
}

static void
fanqi_puzzle_page_class_init(FanqiPuzzlePageClass *klass)
{
  static const char *const actions[] = {
    "puzzle.hint", "puzzle.reveal", "puzzle.try-again", "puzzle.next", "puzzle.analyse",
  };
  static const FanqiShortcut shortcuts[] = {
    { N_("Hint"), "h", "puzzle.hint" },
    { N_("Show Solution"), "s", "puzzle.reveal" },
    { N_("Try Again"), "r", "puzzle.try-again" },
    { N_("Next"), "n", "puzzle.next" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_puzzle_page_dispose;
  widget_class->grab_focus = fanqi_puzzle_page_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i], NULL, on_action);
  fanqi_shortcuts_install(widget_class, N_("Puzzles"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_BOARD_VIEW);
  g_type_ensure(FANQI_TYPE_PIECE_TRAY);
  g_type_ensure(FANQI_TYPE_QUIET_METER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-puzzle-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, meter);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, solver_tray);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, defender_tray);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, way_out);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, way_out_label);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, way_on);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlePage, way_on_label);
  gtk_widget_class_bind_template_callback(widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_refused);
  gtk_widget_class_bind_template_callback(widget_class, on_blocked);
  gtk_widget_class_bind_template_callback(widget_class, update);
}

static void
fanqi_puzzle_page_init(FanqiPuzzlePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));

  self->cursor = fanqi_cursor_new(NULL);
  fanqi_board_view_set_board(self->view, fanqi_cursor_get_board(self->cursor));
  g_signal_connect_object(fanqi_cursor_get_board(self->cursor), "turned", G_CALLBACK(announce_turn),
                          self, G_CONNECT_SWAPPED);
}

static FanqiPuzzlePage *
create(GPtrArray *puzzles, guint themes, const char *title)
{
  FanqiPuzzlePage *self = g_object_new(FANQI_TYPE_PUZZLE_PAGE, NULL);

  self->puzzles = g_ptr_array_ref(puzzles);
  self->themes = themes;
  self->title = g_strdup(title);
  return self;
}

FanqiPage *
fanqi_puzzle_page_new(GPtrArray *puzzles, guint themes, const char *title)
{
  FanqiPuzzlePage *self = create(puzzles, themes, title);

  pose_next(self);
  return FANQI_PAGE(self);
}

FanqiPage *
fanqi_puzzle_page_new_daily(FanqiPuzzle *puzzle)
{
  FanqiPuzzlePage *self =
      create(fanqi_puzzles_get(fanqi_state_get_variant(puzzle->state)), 0, _("Puzzles"));

  pose(self, puzzle, _("Daily Puzzle"));
  return FANQI_PAGE(self);
}
