/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tutorial-page.h"

#include "fanqi-layout.h"
#include "fanqi-lessons.h"
#include "fanqi-practice.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiTutorialPage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  FanqiPractice *practice;
  FanqiBoardView *view;
  GtkWidget *progress;
  GtkWidget *skip;
  GtkWidget *next;

  FanqiLessonId lesson;
  int task;
};

G_DEFINE_FINAL_TYPE(FanqiTutorialPage, fanqi_tutorial_page, FANQI_TYPE_PAGE)

/* NULL once the lesson is learnt. */
static const FanqiTask *
get_task(FanqiTutorialPage *self)
{
  return fanqi_lesson_get_task(fanqi_lessons_get(self->lesson), self->task);
}

static FanqiAction
get_action(FanqiTutorialPage *self, const FanqiCue *cue)
{
  return fanqi_cue_get_action(cue, fanqi_practice_get_position(self->practice));
}

static void
show_progress(FanqiTutorialPage *self)
{
  gboolean learnt = get_task(self) == NULL;
  gboolean last = self->lesson == FANQI_N_LESSONS - 1;
  g_autofree char *place =
      g_strdup_printf(_("Lesson %d of %d"), (int)self->lesson + 1, FANQI_N_LESSONS);

  fanqi_page_set_title(FANQI_PAGE(self), _("Tutorial"), place);
  fanqi_widget_set_label(self->progress, place);
  gtk_level_bar_set_value(GTK_LEVEL_BAR(self->progress), self->lesson + learnt);
  /* Translators: buttons: "Play" starts a game, and "Next" goes on to the next lesson. */
  fanqi_wrapping_button_set_text(self->next, last ? _("Play") : _("Next"));
  fanqi_widget_set_css_class(self->next, "suggested-action", learnt);
  gtk_widget_set_sensitive(self->next, learnt);
  gtk_widget_set_visible(self->skip, !(last && learnt));
}

static void
say_state(FanqiTutorialPage *self)
{
  const FanqiLesson *lesson = fanqi_lessons_get(self->lesson);
  const FanqiTask *task = get_task(self);

  if (task)
    fanqi_practice_say(self->practice, _(lesson->title), _(task->instruction), NULL);
  else
    fanqi_practice_say(self->practice, _("Well Done"), _(lesson->moral), "success");
  fanqi_practice_announce_tally(self->practice);
}

static void
begin_task(FanqiTutorialPage *self)
{
  FanqiAction action = get_action(self, &get_task(self)->cue);

  fanqi_board_view_set_interactive(self->view, TRUE);
  fanqi_board_view_set_beacons(self->view, 1U << action.origin | 1U << action.target);
  say_state(self);
}

static void
begin_lesson(FanqiTutorialPage *self, FanqiLessonId id)
{
  const FanqiLesson *lesson = fanqi_lessons_get(id);
  FanqiPosition position;

  self->lesson = id;
  self->task = 0;
  if (lesson->position && fanqi_position_parse(lesson->position, &position, NULL))
    fanqi_practice_set_up(self->practice, &position);
  fanqi_practice_show_tally(self->practice, lesson->shows_tally);
  show_progress(self);
  begin_task(self);
}

static void
finish_task(FanqiTutorialPage *self)
{
  self->task++;
  if (get_task(self)) {
    begin_task(self);
    return;
  }

  if (self->lesson == FANQI_LESSON_COLOR)
    fanqi_sound_play(self->services->sound, FANQI_EFFECT_COLORS);
  else if (self->lesson == FANQI_LESSON_COUNT)
    fanqi_sound_play(self->services->sound, FANQI_EFFECT_WIN);
  show_progress(self);
  gtk_widget_grab_focus(self->next);
  say_state(self);
}

/* Keeps the instruction in sight, and draws the way. */
static void
correct(FanqiTutorialPage *self, const char *why)
{
  const FanqiTask *task = get_task(self);
  FanqiAction action = get_action(self, &task->cue);

  fanqi_board_view_set_beacons(self->view, 0);
  fanqi_board_view_set_hint(self->view, &action);
  fanqi_practice_say(self->practice, why, _(task->instruction), "warning");
}

static void
on_refused(FanqiTutorialPage *self, FanqiRefusal refusal)
{
  correct(self, fanqi_words_refusal(refusal));
}

static void
on_action_chosen(FanqiTutorialPage *self, const FanqiAction *action)
{
  const FanqiTask *task = get_task(self);

  if (!fanqi_cue_accepts(&task->cue, fanqi_practice_get_position(self->practice), action)) {
    correct(self, _("That is allowed, but try this first"));
    return;
  }

  fanqi_practice_show(self->practice, _(fanqi_lessons_get(self->lesson)->title),
                      _(task->instruction), NULL);
  fanqi_practice_play(self->practice, action, fanqi_cue_get_revealed(&task->cue));
  if (task->reply.action)
    fanqi_practice_wait(self->practice);
  else
    finish_task(self);
}

static void
on_settled(FanqiTutorialPage *self)
{
  const FanqiCue *reply = &get_task(self)->reply;
  FanqiAction action = get_action(self, reply);

  fanqi_practice_play(self->practice, &action, fanqi_cue_get_revealed(reply));
  finish_task(self);
}

static void
start_playing(FanqiTutorialPage *self)
{
  fanqi_page_play(FANQI_PAGE(self), NULL);
}

static void
on_next(FanqiTutorialPage *self)
{
  if (get_task(self))
    return;
  if (self->lesson == FANQI_N_LESSONS - 1) {
    start_playing(self);
    return;
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  begin_lesson(self, self->lesson + 1);
}

/* The window gives the focus when the page comes to the top, which is the time to speak. */
static gboolean
fanqi_tutorial_page_grab_focus(GtkWidget *widget)
{
  FanqiTutorialPage *self = FANQI_TUTORIAL_PAGE(widget);

  say_state(self);
  return gtk_widget_grab_focus(get_task(self) ? GTK_WIDGET(self->view) : self->next);
}

static void
fanqi_tutorial_page_class_init(FanqiTutorialPageClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_tutorial_page_grab_focus;
}

static void
fanqi_tutorial_page_init(FanqiTutorialPage *self)
{
  self->skip = fanqi_text_button_new(_("Skip Tutorial"), G_CALLBACK(start_playing), self);
  self->next = fanqi_text_button_new("", G_CALLBACK(on_next), self);
  self->progress = gtk_level_bar_new_for_interval(0, FANQI_N_LESSONS);
  gtk_level_bar_set_mode(GTK_LEVEL_BAR(self->progress), GTK_LEVEL_BAR_MODE_DISCRETE);
  /* Else the first block would be coloured as a full battery. */
  gtk_level_bar_remove_offset_value(GTK_LEVEL_BAR(self->progress), GTK_LEVEL_BAR_OFFSET_FULL);
}

FanqiPage *
fanqi_tutorial_page_new(const FanqiServices *services)
{
  FanqiTutorialPage *self = g_object_new(FANQI_TYPE_TUTORIAL_PAGE, NULL);

  self->services = services;
  self->practice = fanqi_practice_new(services, self->progress, self->skip, self->next);
  self->view = fanqi_practice_get_view(self->practice);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->practice));

  g_signal_connect_swapped(self->view, "action-chosen", G_CALLBACK(on_action_chosen), self);
  g_signal_connect_swapped(self->view, "refused", G_CALLBACK(on_refused), self);
  g_signal_connect_swapped(self->practice, "settled", G_CALLBACK(on_settled), self);
  begin_lesson(self, FANQI_LESSON_FLIP);
  return FANQI_PAGE(self);
}
