/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tutorial.h"

#include "fanqi-course.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

enum {
  PROP_BOARD = 1,
  PROP_HEADING,
  PROP_DETAIL,
  PROP_TONE,
  PROP_PLACE,
  PROP_TALLY,
  N_PROPS
};

struct _FanqiTutorial {
  GObject parent_instance;

  FanqiBoard *board;
  const FanqiLesson *lessons;
  const FanqiLesson *lesson;
  const FanqiTask *task;
  FanqiTutorialPhase phase;
  char *texts[N_PROPS];
};

G_DEFINE_FINAL_TYPE(FanqiTutorial, fanqi_tutorial, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
set_text(FanqiTutorial *self, guint property, const char *text)
{
  if (g_strcmp0(self->texts[property], text) == 0)
    return;
  g_free(self->texts[property]);
  self->texts[property] = g_strdup(text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static char *
describe_tally(FanqiState *state)
{
  int red = fanqi_state_count_pieces(state, FANQI_COLOR_RED);
  int black = fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);
  g_autofree char *reds = g_strdup_printf(ngettext("%d red piece", "%d red pieces", red), red);
  g_autofree char *blacks =
      g_strdup_printf(ngettext("%d black piece", "%d black pieces", black), black);

  return g_strjoin(" · ", reds, blacks, NULL);
}

static void
enter(FanqiTutorial *self, FanqiTutorialPhase phase, const char *heading, const char *tone)
{
  g_autofree char *place =
      g_strdup_printf(_("Lesson %d of %d"), (int)(self->lesson - self->lessons) + 1,
                      fanqi_tutorial_count_lessons(self));
  g_autofree char *tally = describe_tally(fanqi_tutorial_get_state(self));

  self->phase = phase;
  set_text(self, PROP_HEADING, heading);
  set_text(self, PROP_DETAIL,
           self->task->instruction ? _(self->task->instruction) : _(self->lesson->moral));
  set_text(self, PROP_TONE, tone);
  set_text(self, PROP_PLACE, place);
  set_text(self, PROP_TALLY, self->lesson->shows_tally ? tally : "");
}

static void
begin_task(FanqiTutorial *self, const FanqiTask *task)
{
  self->task = task;
  if (task->instruction)
    enter(self, FANQI_TUTORIAL_ASKING, _(self->lesson->title), "");
  else
    enter(self, self->lesson[1].title ? FANQI_TUTORIAL_LEARNT : FANQI_TUTORIAL_FINISHED,
          _("Well Done"), "success");
}

static void
begin_lesson(FanqiTutorial *self, const FanqiLesson *lesson)
{
  self->lesson = lesson;
  if (lesson->position) {
    g_autoptr(FanqiState) state = fanqi_state_parse(lesson->position, NULL);

    fanqi_board_set_state(self->board, state);
  }
  begin_task(self, lesson->tasks);
}

/* Should the player have flipped the scripted point already, the next one is chosen. */
static FanqiAction
read_cue(FanqiTutorial *self, const FanqiCue *cue)
{
  FanqiState *state = fanqi_tutorial_get_state(self);
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  FanqiAction action = { FANQI_ACTION_PASS };

  g_warn_if_fail(fanqi_variant_parse_action(variant, cue->action, &action, NULL));
  while (cue->anywhere && fanqi_state_get_piece(state, action.origin) != FANQI_FACE_DOWN)
    action.origin = action.target = (action.origin + 1) % fanqi_variant_get_n_points(variant);
  return action;
}

static void
play(FanqiTutorial *self, const FanqiAction *action, const FanqiCue *cue)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fanqi_tutorial_get_state(self));

  fanqi_board_play(self->board, action,
                   cue->revealed ? fanqi_variant_piece_from_char(variant, cue->revealed)
                                 : FANQI_EMPTY);
}

void
fanqi_tutorial_start(FanqiTutorial *self, const FanqiVariant *variant)
{
  self->lessons = fanqi_course_get_lessons(variant);
  begin_lesson(self, self->lessons);
}

FanqiState *
fanqi_tutorial_get_state(FanqiTutorial *self)
{
  return fanqi_board_get_state(self->board);
}

FanqiTutorialPhase
fanqi_tutorial_get_phase(FanqiTutorial *self)
{
  return self->phase;
}

int
fanqi_tutorial_count_lessons(FanqiTutorial *self)
{
  int count = 0;

  while (self->lessons[count].title)
    count++;
  return count;
}

int
fanqi_tutorial_count_learnt(FanqiTutorial *self)
{
  return (int)(self->lesson - self->lessons) + (self->phase >= FANQI_TUTORIAL_LEARNT);
}

FanqiAction
fanqi_tutorial_get_wanted(FanqiTutorial *self)
{
  g_return_val_if_fail(self->phase <= FANQI_TUTORIAL_CORRECTING, (FanqiAction){ 0 });

  return read_cue(self, &self->task->cue);
}

gboolean
fanqi_tutorial_try(FanqiTutorial *self, const FanqiAction *action)
{
  FanqiAction wanted;

  g_return_val_if_fail(self->phase <= FANQI_TUTORIAL_CORRECTING, FALSE);

  wanted = fanqi_tutorial_get_wanted(self);
  if (self->task->cue.anywhere ? action->kind != wanted.kind
                               : !fanqi_action_equal(action, &wanted)) {
    enter(self, FANQI_TUTORIAL_CORRECTING, _("That is allowed, but try this first"), "warning");
    return FALSE;
  }

  play(self, action, &self->task->cue);
  if (self->task->reply.action)
    enter(self, FANQI_TUTORIAL_REPLYING, _(self->lesson->title), "");
  else
    begin_task(self, self->task + 1);
  return TRUE;
}

void
fanqi_tutorial_refuse(FanqiTutorial *self, FanqiRefusal refusal)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fanqi_tutorial_get_state(self));

  g_return_if_fail(self->phase <= FANQI_TUTORIAL_CORRECTING);

  enter(self, FANQI_TUTORIAL_CORRECTING, fanqi_words_refusal(variant, refusal), "warning");
}

void
fanqi_tutorial_reply(FanqiTutorial *self)
{
  FanqiAction action;

  if (self->phase != FANQI_TUTORIAL_REPLYING)
    return;
  action = read_cue(self, &self->task->reply);
  play(self, &action, &self->task->reply);
  begin_task(self, self->task + 1);
}

void
fanqi_tutorial_next(FanqiTutorial *self)
{
  if (self->phase == FANQI_TUTORIAL_LEARNT)
    begin_lesson(self, self->lesson + 1);
}

static void
fanqi_tutorial_get_property(GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  FanqiTutorial *self = FANQI_TUTORIAL(object);

  if (property == PROP_BOARD)
    g_value_set_object(value, self->board);
  else
    g_value_set_string(value, self->texts[property] ? self->texts[property] : "");
}

static void
fanqi_tutorial_finalize(GObject *object)
{
  FanqiTutorial *self = FANQI_TUTORIAL(object);

  g_object_unref(self->board);
  for (int i = 0; i < N_PROPS; i++)
    g_free(self->texts[i]);

  G_OBJECT_CLASS(fanqi_tutorial_parent_class)->finalize(object);
}

static void
fanqi_tutorial_class_init(FanqiTutorialClass *klass)
{
  static const char *const texts[N_PROPS] = {
    [PROP_HEADING] = "heading", [PROP_DETAIL] = "detail", [PROP_TONE] = "tone",
    [PROP_PLACE] = "place",     [PROP_TALLY] = "tally",
  };
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_tutorial_get_property;
  object_class->finalize = fanqi_tutorial_finalize;

  properties[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, flags);
  for (int i = PROP_HEADING; i < N_PROPS; i++)
    properties[i] = g_param_spec_string(texts[i], NULL, NULL, "", flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
fanqi_tutorial_init(FanqiTutorial *self)
{
  self->board = fanqi_board_new();
}
