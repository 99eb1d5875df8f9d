/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-exercise-page.h"

#include "fanqi-analysis-page.h"
#include "fanqi-announce.h"
#include "fanqi-attempt.h"
#include "fanqi-board-pane.h"
#include "fanqi-message-panel.h"
#include "fanqi-piece-tray.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-services.h"
#include "fanqi-settings.h"
#include "fanqi-shortcuts.h"
#include "fanqi-study-widgets.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* Long enough to see where one action has landed before the next begins. */
#define PAUSE_MS 600

struct _FanqiExercisePage {
  FanqiPage parent_instance;

  FanqiBoardPane *pane;
  FanqiMessagePanel *message;
  GtkLabel *footnote;
  GtkLevelBar *progress;
  GtkWidget *meter, *own_tray, *other_tray;
  GtkWidget *hint, *play_on, *primary, *secondary;

  FanqiSeries *series;
  FanqiCursor *cursor;
  FanqiAttempt *attempt;
  char *spoken;           /* The prompt, as last announced. */
  gboolean is_introduced; /* The title of the present exercise was announced. */
  guint pause;
};

G_DEFINE_FINAL_TYPE(FanqiExercisePage, fanqi_exercise_page, FANQI_TYPE_PAGE)

static const FanqiShortcut shortcuts[] = {
  { N_("Hint"), "h", "exercise.hint" },
  { N_("Show Solution"), "s|b", "exercise.reveal" },
  { N_("Try Again"), "r", "exercise.try-again" },
  { N_("Next"), "n", "exercise.next" },
};

static FanqiBoardView *
get_view(FanqiExercisePage *self)
{
  return fanqi_board_pane_get_view(self->pane);
}

static gboolean
is_at(FanqiExercisePage *self, FanqiAttemptStage stage)
{
  return fanqi_attempt_get_stage(self->attempt) == stage;
}

static void
set_button(GtkWidget *button, const char *label, const char *action)
{
  gtk_button_set_label(GTK_BUTTON(button), label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  fanqi_wrap_buttons(button);
}

static void
show_buttons(FanqiExercisePage *self)
{
  GtkWidget *page = GTK_WIDGET(self);
  gboolean guided = self->series->exercise->guided;
  gboolean last = fanqi_series_is_at_last(self->series);
  gboolean done = is_at(self, FANQI_ATTEMPT_DONE);
  gboolean wrong = is_at(self, FANQI_ATTEMPT_REFUTING) || is_at(self, FANQI_ATTEMPT_REFUTED);

  gtk_widget_action_set_enabled(page, "exercise.hint",
                                !guided && !self->series->hides_hints &&
                                    is_at(self, FANQI_ATTEMPT_SOLVING));
  gtk_widget_action_set_enabled(page, "exercise.reveal",
                                !guided && !done && !is_at(self, FANQI_ATTEMPT_REVEALING));
  gtk_widget_action_set_enabled(page, "exercise.try-again", wrong);
  gtk_widget_action_set_enabled(page, "exercise.next", done || self->series->can_skip);

  gtk_widget_set_visible(self->secondary, !(guided && last && done));
  if (guided)
    set_button(self->secondary, _("Skip Tutorial"), "exercise.new-game");
  else if (done)
    set_button(self->secondary, _("Analyse"), "exercise.analyse");
  else
    set_button(self->secondary, _("Show Solution"), "exercise.reveal");

  if (wrong)
    set_button(self->primary, _("Try Again"), "exercise.try-again");
  else if (last && !guided)
    set_button(self->primary, _("Done"), "exercise.next");
  else
    /* Translators: buttons: "Play" starts a game, and "Next" goes on to the next lesson. */
    set_button(self->primary, last && done ? _("Play") : _("Next"), "exercise.next");
  fanqi_widget_set_css_class(self->primary, "suggested-action",
                             done || is_at(self, FANQI_ATTEMPT_REFUTED));
}

static void
play_reward(FanqiExercisePage *self)
{
  FanqiState *state = fanqi_cursor_get_state(self->cursor);
  FanqiSound *sound = fanqi_services_get()->sound;

  if (self->series->exercise->guided ? fanqi_state_get_result(state) != FANQI_RESULT_PLAYING
                                     : fanqi_attempt_is_clean(self->attempt))
    fanqi_sound_play(sound, FANQI_EFFECT_WIN);
  else if (fanqi_state_get_report(state)->decided_colors)
    fanqi_sound_play(sound, FANQI_EFFECT_COLORS);
}

static void
show_prompt(FanqiExercisePage *self, const FanqiPrompt *prompt)
{
  g_autofree char *text = g_strjoin("\n", prompt->heading, prompt->detail, prompt->footnote, NULL);

  fanqi_message_panel_set(self->message, prompt->heading, prompt->detail, prompt->tone);
  fanqi_label_show(self->footnote, prompt->footnote);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !g_strcmp0(text, self->spoken))
    return;
  g_free(self->spoken);
  self->spoken = g_strdup(text);
  if (!self->is_introduced)
    fanqi_announce(GTK_WIDGET(self),
                   self->series->exercise->guided ? self->series->subtitle : self->series->title);
  self->is_introduced = TRUE;
  if (is_at(self, FANQI_ATTEMPT_DONE)) {
    gtk_widget_grab_focus(self->primary);
    play_reward(self);
  }
  fanqi_announce(GTK_WIDGET(self), text);
}

static void
advance(gpointer data)
{
  FanqiExercisePage *self = data;

  self->pause = 0;
  fanqi_attempt_advance(self->attempt);
}

static void
update(FanqiExercisePage *self)
{
  const FanqiPrompt *prompt;

  g_clear_handle_id(&self->pause, g_source_remove);
  if (!self->attempt)
    return;

  prompt = fanqi_attempt_get_prompt(self->attempt);
  fanqi_board_view_set_interactive(get_view(self), is_at(self, FANQI_ATTEMPT_SOLVING));
  fanqi_board_view_set_highlights(get_view(self), prompt->highlights);
  fanqi_board_view_set_hint(get_view(self), prompt->has_arrow ? &prompt->arrow : NULL);
  fanqi_page_set_title(FANQI_PAGE(self), self->series->title, self->series->subtitle);
  gtk_level_bar_set_value(self->progress, self->series->index + is_at(self, FANQI_ATTEMPT_DONE));
  show_buttons(self);

  /* The prompt and the trays would give an action away before it has landed. */
  if (fanqi_board_view_get_animating(get_view(self)))
    return;
  g_object_set(self->meter, "state", fanqi_cursor_get_state(self->cursor), NULL);
  show_prompt(self, prompt);
  if (fanqi_attempt_can_advance(self->attempt) && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->pause = g_timeout_add_once(PAUSE_MS, advance, self);
}

static void
begin_next(FanqiExercisePage *self, FanqiState *reached)
{
  FanqiState *start;
  FanqiColor own;

  g_clear_object(&self->attempt);
  g_clear_pointer(&self->spoken, g_free);
  fanqi_series_advance(self->series, reached);
  start = self->series->exercise->state;
  own = fanqi_state_get_turn(start) == FANQI_COLOR_BLACK ? FANQI_COLOR_BLACK : FANQI_COLOR_RED;
  g_object_set(self->own_tray, "color", own, NULL);
  g_object_set(self->other_tray, "color", fanqi_color_get_other(own), NULL);
  /* The board shows all the pieces unless some are face down, and a low count decides nothing. */
  gtk_widget_set_visible(self->own_tray,
                         !self->series->exercise->guided && fanqi_state_get_pool_size(start) > 0);
  gtk_widget_set_visible(self->meter,
                         2 * fanqi_state_get_quiet(start) >=
                             fanqi_variant_get_quiet_limit(fanqi_state_get_variant(start)));

  self->attempt = fanqi_attempt_new(self->series, self->cursor);
  g_signal_connect_object(self->attempt, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  self->is_introduced = FALSE;
  update(self);
}

static void
announce_turn(FanqiExercisePage *self, FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  g_autofree char *text = fanqi_words_action(before, &report->action, report->piece);

  fanqi_announce(GTK_WIDGET(self), text);
}

static void
on_action_chosen(FanqiExercisePage *self, const FanqiAction *action)
{
  /* The same praise may follow two actions, and is news both times. */
  g_clear_pointer(&self->spoken, g_free);
  fanqi_attempt_play(self->attempt, action);
}

/* Once a refutation has been seen, reaching for the board can only mean another try. */
static void
on_blocked(FanqiExercisePage *self)
{
  if (is_at(self, FANQI_ATTEMPT_REFUTED) && !fanqi_board_view_get_animating(get_view(self)))
    fanqi_attempt_try_again(self->attempt);
}

static void
start_taught_game(FanqiExercisePage *self)
{
  fanqi_settings_set_variant(fanqi_services_get()->settings, self->series->teaches);
  gtk_widget_activate_action(GTK_WIDGET(self), "app.new-game", "s", "computer");
}

static void
go_on(FanqiExercisePage *self)
{
  if (!fanqi_series_is_at_last(self->series))
    begin_next(self, fanqi_cursor_get_state(self->cursor));
  else if (self->series->exercise->guided)
    start_taught_game(self);
  else
    fanqi_page_close(FANQI_PAGE(self));
}

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiExercisePage *self = FANQI_EXERCISE_PAGE(widget);

  gtk_widget_grab_focus(GTK_WIDGET(get_view(self)));
  if (g_str_equal(name, "exercise.hint"))
    fanqi_attempt_hint(self->attempt);
  else if (g_str_equal(name, "exercise.reveal"))
    fanqi_attempt_reveal(self->attempt);
  else if (g_str_equal(name, "exercise.try-again"))
    fanqi_attempt_try_again(self->attempt);
  else if (g_str_equal(name, "exercise.next"))
    go_on(self);
  else if (g_str_equal(name, "exercise.new-game"))
    start_taught_game(self);
  else if (g_str_equal(name, "exercise.play-on"))
    fanqi_page_play_from(FANQI_PAGE(self), self->series->exercise->state);
  else
    fanqi_page_open(FANQI_PAGE(self), fanqi_analysis_page_new(self->series->exercise->state));
}

static gboolean
fanqi_exercise_page_grab_focus(GtkWidget *widget)
{
  FanqiExercisePage *self = FANQI_EXERCISE_PAGE(widget);

  return gtk_widget_grab_focus(is_at(self, FANQI_ATTEMPT_DONE) ? self->primary
                                                               : GTK_WIDGET(get_view(self)));
}

static void
fanqi_exercise_page_dispose(GObject *object)
{
  FanqiExercisePage *self = FANQI_EXERCISE_PAGE(object);

  g_clear_handle_id(&self->pause, g_source_remove);
  g_clear_object(&self->attempt);
  g_clear_object(&self->cursor);
  g_clear_pointer(&self->series, fanqi_series_free);
  g_clear_pointer(&self->spoken, g_free);

  G_OBJECT_CLASS(fanqi_exercise_page_parent_class)->dispose(object);
}

static void
fanqi_exercise_page_class_init(FanqiExercisePageClass *klass)
{
  static const char *const actions[] = {
    "exercise.hint",     "exercise.reveal",  "exercise.try-again", "exercise.next",
    "exercise.new-game", "exercise.play-on", "exercise.analyse",
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_exercise_page_dispose;
  widget_class->grab_focus = fanqi_exercise_page_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i], NULL, on_action);
  fanqi_shortcuts_install(widget_class, N_("Puzzles"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_BOARD_PANE);
  g_type_ensure(FANQI_TYPE_PIECE_TRAY);
  g_type_ensure(FANQI_TYPE_QUIET_METER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-exercise-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, pane);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, footnote);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, progress);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, meter);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, own_tray);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, other_tray);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, hint);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, play_on);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, primary);
  gtk_widget_class_bind_template_child(widget_class, FanqiExercisePage, secondary);
  gtk_widget_class_bind_template_callback(widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_blocked);
  gtk_widget_class_bind_template_callback(widget_class, update);
}

static void
fanqi_exercise_page_init(FanqiExercisePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* Otherwise the first block would be coloured as a full battery. */
  gtk_level_bar_remove_offset_value(self->progress, GTK_LEVEL_BAR_OFFSET_FULL);

  self->cursor = fanqi_cursor_new(NULL);
  fanqi_board_view_set_board(get_view(self), fanqi_cursor_get_board(self->cursor));
  g_signal_connect_object(fanqi_cursor_get_board(self->cursor), "turned", G_CALLBACK(announce_turn),
                          self, G_CONNECT_SWAPPED);
}

FanqiPage *
fanqi_exercise_page_new(FanqiSeries *series)
{
  FanqiExercisePage *self = g_object_new(FANQI_TYPE_EXERCISE_PAGE, NULL);

  self->series = series;
  gtk_level_bar_set_max_value(self->progress, MAX(series->length, 1));
  begin_next(self, NULL);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "guided", series->exercise->guided);
  gtk_widget_set_visible(self->hint, !series->exercise->guided);
  gtk_widget_set_visible(self->play_on, series->can_play_on);
  return FANQI_PAGE(self);
}
