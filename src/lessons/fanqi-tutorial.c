/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tutorial.h"

#include "fanqi-course.h"

#include <glib/gi18n.h>

#define MAX_LESSONS 16

typedef struct {
  FanqiSeries series;
  const FanqiLesson *lessons[MAX_LESSONS];
} Tutorial;

static char *
describe_piece_counts(FanqiState *state)
{
  int red = fanqi_state_count_pieces(state, FANQI_COLOR_RED);
  int black = fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);
  g_autofree char *reds = g_strdup_printf(ngettext("%d red piece", "%d red pieces", red), red);
  g_autofree char *blacks =
      g_strdup_printf(ngettext("%d black piece", "%d black pieces", black), black);

  return g_strjoin(" · ", reds, blacks, NULL);
}

/* With no @instruction, it is a reply. */
static void
append(FanqiExercise *exercise, const FanqiLessonAction *scripted, const char *instruction)
{
  const FanqiVariant *variant = fanqi_state_get_variant(exercise->state);
  FanqiAction action = { 0 };
  FanqiExerciseStep *step;

  g_warn_if_fail(fanqi_variant_parse_action(variant, scripted->action, &action, NULL));
  step = fanqi_exercise_append(exercise, &action,
                               scripted->revealed
                                   ? fanqi_variant_piece_from_char(variant, scripted->revealed)
                                   : FANQI_EMPTY);
  step->is_reply = instruction == NULL;
  step->any_flip = scripted->any_flip;
  step->instruction = instruction;
}

static void
load(FanqiSeries *series, FanqiState *reached)
{
  const FanqiLesson *lesson = ((Tutorial *)series)->lessons[series->index];
  g_autoptr(FanqiState) start =
      lesson->position ? fanqi_state_parse(lesson->position, NULL) : fanqi_state_ref(reached);
  FanqiExercise *exercise = fanqi_exercise_new(start, _(lesson->title));

  exercise->guided = TRUE;
  exercise->note = lesson->shows_counts ? describe_piece_counts(start) : NULL;
  exercise->conclusion = g_strdup(_(lesson->conclusion));
  for (const FanqiTask *task = lesson->tasks; task->instruction; task++) {
    append(exercise, &task->answer, _(task->instruction));
    if (task->reply.action)
      append(exercise, &task->reply, NULL);
  }

  series->exercise = exercise;
  series->title = g_strdup(_("Tutorial"));
  series->subtitle = g_strdup_printf(_("Lesson %d of %d"), series->index + 1, series->length);
}

static FanqiSeries *
create(const FanqiVariant *variant, gboolean with_basics)
{
  Tutorial *self = g_new0(Tutorial, 1);

  self->series = (FanqiSeries){ .load = load, .teaches = variant };
  for (const FanqiLesson *lesson = fanqi_course_get_lessons(variant); lesson->title; lesson++)
    if (fanqi_condition_holds(lesson->when, variant) && (with_basics || lesson->when.needs))
      self->lessons[self->series.length++] = lesson;
  return &self->series;
}

FanqiSeries *
fanqi_tutorial_new(const FanqiVariant *variant)
{
  return create(variant, TRUE);
}

FanqiSeries *
fanqi_tutorial_new_for_options(const FanqiVariant *variant)
{
  g_autoptr(FanqiSeries) series = create(variant, FALSE);

  return series->length > 0 ? g_steal_pointer(&series) : NULL;
}
