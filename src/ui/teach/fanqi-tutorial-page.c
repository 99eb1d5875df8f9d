/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-tutorial-page.h"

#include "fanqi-announce.h"
#include "fanqi-board-view.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-services.h"
#include "fanqi-tutorial.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* A moment to take in the board before the opponent answers. */
#define PAUSE_MS 800

struct _FanqiTutorialPage {
  FanqiPage parent_instance;

  FanqiTutorial *tutorial;
  FanqiBoardView *view;
  GtkLevelBar *progress;
  GtkWidget *tally;
  GtkWidget *skip;
  GtkWidget *next;

  guint pause;
};

G_DEFINE_FINAL_TYPE(FanqiTutorialPage, fanqi_tutorial_page, FANQI_TYPE_PAGE)

static void on_pause_over(gpointer data);

static gboolean
is_learnt(FanqiTutorialPage *self)
{
  return fanqi_tutorial_get_phase(self->tutorial) >= FANQI_TUTORIAL_LEARNT;
}

static char *
get_text(FanqiTutorialPage *self, const char *property)
{
  char *text;

  g_object_get(self->tutorial, property, &text, NULL);
  return text;
}

static void
announce_message(FanqiTutorialPage *self)
{
  static const char *const properties[] = { "heading", "detail", "tally" };

  for (gsize i = 0; i < G_N_ELEMENTS(properties); i++) {
    g_autofree char *text = get_text(self, properties[i]);

    if (*text)
      fanqi_announce(GTK_WIDGET(self), text);
  }
}

/* Time stands still while the board is moving or out of sight. */
static void
restart_pause(FanqiTutorialPage *self)
{
  g_clear_handle_id(&self->pause, g_source_remove);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !fanqi_board_view_get_animating(self->view) &&
      fanqi_tutorial_get_phase(self->tutorial) == FANQI_TUTORIAL_REPLYING)
    self->pause = g_timeout_add_once(PAUSE_MS, on_pause_over, self);
}

/* Rays draw the eye at first. After a wrong try, an arrow draws the way. */
static void
mark_the_way(FanqiTutorialPage *self, gboolean correcting)
{
  FanqiAction wanted = fanqi_tutorial_get_wanted(self->tutorial);
  guint64 points = (guint64)1 << wanted.origin | (guint64)1 << wanted.target;

  fanqi_board_view_set_highlights(self->view, correcting ? 0 : points);
  fanqi_board_view_set_hint(self->view, correcting ? &wanted : NULL);
}

static void
show_phase(FanqiTutorialPage *self)
{
  FanqiTutorialPhase phase = fanqi_tutorial_get_phase(self->tutorial);
  g_autofree char *tally = get_text(self, "tally");

  fanqi_board_view_set_interactive(self->view, phase <= FANQI_TUTORIAL_CORRECTING);
  if (phase <= FANQI_TUTORIAL_CORRECTING)
    mark_the_way(self, phase == FANQI_TUTORIAL_CORRECTING);
  gtk_level_bar_set_value(self->progress, fanqi_tutorial_count_learnt(self->tutorial));
  gtk_widget_set_visible(self->tally, *tally != '\0');
  gtk_widget_set_visible(self->skip, phase != FANQI_TUTORIAL_FINISHED);
  gtk_button_set_label(
      GTK_BUTTON(self->next),
      /* Translators: buttons: "Play" starts a game, and "Next" goes on to the next lesson. */
      phase == FANQI_TUTORIAL_FINISHED ? _("Play") : _("Next"));
  gtk_widget_set_sensitive(self->next, is_learnt(self));
  fanqi_widget_set_css_class(self->next, "suggested-action", is_learnt(self));
  restart_pause(self);
}

static void
play_reward(FanqiState *state)
{
  FanqiSound *sound = fanqi_services_get()->sound;

  if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
    fanqi_sound_play(sound, FANQI_EFFECT_WIN);
  else if (fanqi_state_get_report(state)->decided_colors)
    fanqi_sound_play(sound, FANQI_EFFECT_COLORS);
}

static void
show_turn(FanqiTutorialPage *self, FanqiState *before)
{
  FanqiState *after = fanqi_tutorial_get_state(self->tutorial);
  const FanqiReport *report = fanqi_state_get_report(after);
  g_autofree char *words = fanqi_words_action(before, &report->action, report->piece);

  play_reward(after);
  show_phase(self);
  if (is_learnt(self))
    gtk_widget_grab_focus(self->next);
  fanqi_announce(GTK_WIDGET(self), words);
  if (fanqi_tutorial_get_phase(self->tutorial) != FANQI_TUTORIAL_REPLYING)
    announce_message(self);
}

static void
on_pause_over(gpointer data)
{
  FanqiTutorialPage *self = data;
  g_autoptr(FanqiState) before = fanqi_state_ref(fanqi_tutorial_get_state(self->tutorial));

  self->pause = 0;
  fanqi_tutorial_reply(self->tutorial);
  show_turn(self, before);
}

static void
show_message(FanqiTutorialPage *self)
{
  show_phase(self);
  announce_message(self);
}

static void
on_action_chosen(FanqiTutorialPage *self, const FanqiAction *action)
{
  g_autoptr(FanqiState) before = fanqi_state_ref(fanqi_tutorial_get_state(self->tutorial));

  if (fanqi_tutorial_try(self->tutorial, action))
    show_turn(self, before);
  else
    show_message(self);
}

static void
on_refused(FanqiTutorialPage *self, FanqiRefusal refusal)
{
  fanqi_tutorial_refuse(self->tutorial, refusal);
  show_message(self);
}

/* A game of the kind that was just taught. */
static void
start_game(FanqiTutorialPage *self)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fanqi_tutorial_get_state(self->tutorial));

  g_settings_set_string(fanqi_services_get()->settings, "variant", fanqi_variant_get_id(variant));
  gtk_widget_activate_action(GTK_WIDGET(self), "app.new-game", "s", "computer");
}

static void
on_next(FanqiTutorialPage *self)
{
  if (fanqi_tutorial_get_phase(self->tutorial) == FANQI_TUTORIAL_FINISHED) {
    start_game(self);
    return;
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  fanqi_tutorial_next(self->tutorial);
  show_message(self);
}

/* The stack gives the focus when the page comes to the top, which is the time to speak. */
static gboolean
fanqi_tutorial_page_grab_focus(GtkWidget *widget)
{
  FanqiTutorialPage *self = FANQI_TUTORIAL_PAGE(widget);

  announce_message(self);
  return gtk_widget_grab_focus(is_learnt(self) ? self->next : GTK_WIDGET(self->view));
}

static void
fanqi_tutorial_page_class_init(FanqiTutorialPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_tutorial_page_grab_focus;

  g_type_ensure(FANQI_TYPE_BOARD_VIEW);
  g_type_ensure(FANQI_TYPE_QUIET_METER);
  g_type_ensure(FANQI_TYPE_TUTORIAL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-tutorial-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiTutorialPage, tutorial);
  gtk_widget_class_bind_template_child(widget_class, FanqiTutorialPage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiTutorialPage, progress);
  gtk_widget_class_bind_template_child(widget_class, FanqiTutorialPage, tally);
  gtk_widget_class_bind_template_child(widget_class, FanqiTutorialPage, skip);
  gtk_widget_class_bind_template_child(widget_class, FanqiTutorialPage, next);
  gtk_widget_class_bind_template_callback(widget_class, on_action_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_refused);
  gtk_widget_class_bind_template_callback(widget_class, restart_pause);
  gtk_widget_class_bind_template_callback(widget_class, start_game);
}

static void
fanqi_tutorial_page_init(FanqiTutorialPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* Else the first block would be coloured as a full battery. */
  gtk_level_bar_remove_offset_value(self->progress, GTK_LEVEL_BAR_OFFSET_FULL);
}

FanqiPage *
fanqi_tutorial_page_new(const FanqiVariant *variant)
{
  FanqiTutorialPage *self = g_object_new(FANQI_TYPE_TUTORIAL_PAGE, NULL);

  fanqi_tutorial_start(self->tutorial, variant);
  gtk_level_bar_set_max_value(self->progress, fanqi_tutorial_count_lessons(self->tutorial));
  show_phase(self);
  return FANQI_PAGE(self);
}
