/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-attempt.h"

#include "fanqi-analyst.h"
#include "fanqi-explanation.h"
#include "fanqi-fixed-dealer.h"
#include "fanqi-odds.h"
#include "fanqi-point-set.h"
#include "fanqi-solution.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

struct _FanqiAttempt {
  GObject parent_instance;

  FanqiSeries *series;
  FanqiExercise *exercise;
  FanqiCursor *cursor;

  FanqiAttemptStage stage;
  FanqiPrompt prompt;
  int n_played; /* Steps of the line. */
  int n_hints;  /* For the present step. */
  gboolean clean;
  char *outcome; /* What the series said when it recorded the attempt. */

  /* After a wrong action. */
  FanqiNode *wrong;
  GCancellable *request;
  FanqiLine refutation;
  int n_refuted; /* Actions of the refutation. */
};

G_DEFINE_FINAL_TYPE(FanqiAttempt, fanqi_attempt, G_TYPE_OBJECT)

static void
fanqi_attempt_finalize(GObject *object)
{
  FanqiAttempt *self = FANQI_ATTEMPT(object);

  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  g_clear_object(&self->cursor);
  fanqi_exercise_unref(self->exercise);
  g_free(self->prompt.heading);
  g_free(self->prompt.detail);
  g_free(self->outcome);

  G_OBJECT_CLASS(fanqi_attempt_parent_class)->finalize(object);
}

static void
fanqi_attempt_class_init(FanqiAttemptClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_attempt_finalize;
  g_signal_new("changed", FANQI_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
fanqi_attempt_init(FanqiAttempt *self)
{
  self->clean = TRUE;
}

static FanqiState *
get_state(FanqiAttempt *self)
{
  return fanqi_cursor_get_state(self->cursor);
}

static const FanqiExerciseStep *
get_step(FanqiAttempt *self)
{
  return &self->exercise->line[self->n_played];
}

static void
enter(FanqiAttempt *self, FanqiAttemptStage stage)
{
  self->stage = stage;
  g_signal_emit_by_name(self, "changed");
}

/* Replaces the prompt, marks and all. The lines of detail end at the first NULL. */
static void
say(FanqiAttempt *self, const char *heading, const char *first, const char *second,
    const char *tone)
{
  g_free(self->prompt.heading);
  g_free(self->prompt.detail);
  self->prompt = (FanqiPrompt){ g_strdup(heading), g_strjoin("\n", first, second, NULL), tone };
}

static void
mark_answer(FanqiAttempt *self)
{
  FanqiAction answer = fanqi_attempt_get_answer(self);

  if (answer.kind == FANQI_ACTION_DONE)
    return;
  self->prompt.arrow = answer;
  self->prompt.has_arrow = self->n_hints > 1;
  if (self->n_hints == 1)
    self->prompt.highlights = 1ULL << answer.origin;
  else if (self->n_hints == 0 && self->exercise->guided)
    self->prompt.highlights = 1ULL << answer.origin | 1ULL << answer.target;
}

/* With no @heading, the goal takes its place. */
static void
ask(FanqiAttempt *self, const char *heading, const char *tone)
{
  FanqiExercise *exercise = self->exercise;

  if (exercise->guided)
    say(self, heading ? heading : exercise->goal, get_step(self)->instruction, exercise->note,
        tone);
  else
    say(self, heading ? heading : exercise->goal, heading ? exercise->goal : exercise->note, NULL,
        tone);

  mark_answer(self);
  enter(self, FANQI_ATTEMPT_SOLVING);
}

FanqiAttempt *
fanqi_attempt_new(FanqiSeries *series, FanqiCursor *cursor)
{
  FanqiAttempt *self = g_object_new(FANQI_TYPE_ATTEMPT, NULL);
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(series->exercise->state);

  self->series = series;
  self->exercise = fanqi_exercise_ref(series->exercise);
  self->cursor = g_object_ref(cursor);
  fanqi_cursor_set_game(cursor, game);
  ask(self, NULL, "");
  return self;
}

FanqiAttemptStage
fanqi_attempt_get_stage(FanqiAttempt *self)
{
  return self->stage;
}

const FanqiPrompt *
fanqi_attempt_get_prompt(FanqiAttempt *self)
{
  return &self->prompt;
}

gboolean
fanqi_attempt_is_clean(FanqiAttempt *self)
{
  return self->clean;
}

FanqiAction
fanqi_attempt_get_answer(FanqiAttempt *self)
{
  FanqiAction action = get_step(self)->answers[0];
  int n_points = fanqi_variant_get_n_points(fanqi_state_get_variant(get_state(self)));

  /* The player may have flipped this point already. */
  while (get_step(self)->any_flip &&
         fanqi_state_get_piece(get_state(self), action.origin) != FANQI_FACE_DOWN)
    action.origin = action.target = (action.origin + 1) % n_points;
  return action;
}

static void
record(FanqiAttempt *self, gboolean clean)
{
  if (self->clean && self->series->record)
    self->outcome = self->series->record(self->series, clean);
  self->clean &= clean;
}

/* NULL if the series grades nothing. */
static char *
grade(FanqiAttempt *self, const FanqiAction *action)
{
  return self->series->grade ? self->series->grade(self->series, action) : NULL;
}

/* Where the pieces that stood on @points at @start are now. */
static guint64
follow(guint64 points, FanqiNode *start, FanqiNode *now)
{
  if (now == start)
    return points;
  return fanqi_points_follow(follow(points, start, fanqi_node_get_parent(now)),
                             fanqi_node_get_state(now));
}

static void
finish(FanqiAttempt *self, const FanqiAction *last)
{
  FanqiExercise *exercise = self->exercise;
  gboolean revealed = self->stage == FANQI_ATTEMPT_REVEALING;
  FanqiExplanation why = exercise->conclusion ? (FanqiExplanation){ .points = exercise->named }
                                              : fanqi_solution_explain(exercise, last);
  g_autofree char *words = fanqi_words_solution(&why, exercise->state, get_state(self));
  g_autofree char *graded = grade(self, last);
  const char *heading = exercise->guided ? _("Well Done") : _("Solved");

  record(self, TRUE);
  if (revealed)
    heading = _("The Solution");
  else if (graded)
    heading = graded;
  say(self, heading, words ? words : exercise->conclusion, NULL, revealed ? "accent" : "success");
  self->prompt.footnote = self->outcome;
  self->prompt.highlights =
      follow(why.points, fanqi_game_get_root(fanqi_cursor_get_game(self->cursor)),
             fanqi_cursor_get_node(self->cursor));
  enter(self, FANQI_ATTEMPT_DONE);
}

/* Plays an accepted @action, and goes on to what follows it. */
static void
play_step(FanqiAttempt *self, const FanqiAction *action)
{
  const FanqiExerciseStep *step = get_step(self);
  gboolean scripted = step->any_flip || fanqi_action_equal(action, &step->answers[0]);
  FanqiPiece revealed = scripted ? step->revealed : FANQI_EMPTY;
  const char *praise = self->exercise->guided ? NULL : _("Right. Keep going");

  if (revealed == FANQI_EMPTY && fanqi_state_reveals(get_state(self), action))
    revealed = fanqi_fresh_dealer_draw(get_state(self));
  self->n_played++;
  self->n_hints = 0;
  fanqi_cursor_play(self->cursor, action, revealed);

  if (self->n_played == self->exercise->length) {
    finish(self, action);
  } else if (self->stage == FANQI_ATTEMPT_REVEALING) {
    enter(self, self->stage);
  } else if (get_step(self)->is_reply) {
    say(self, praise ? praise : self->exercise->goal,
        praise ? self->exercise->goal : step->instruction, NULL, "");
    enter(self, FANQI_ATTEMPT_REPLYING);
  } else {
    ask(self, praise, "");
  }
}

/* A wrong action turns up the worst piece that it could, since luck would hide its fault. */
static void
play_off_line(FanqiAttempt *self, const FanqiAction *action)
{
  FanqiState *state = get_state(self);

  fanqi_cursor_play(self->cursor, action,
                    fanqi_state_reveals(state, action) ? fanqi_odds_find(state, action).worst
                                                       : FANQI_EMPTY);
}

/* Says what is wrong, and keeps as much of the refutation as it takes to show that. */
static void
explain(FanqiAttempt *self)
{
  FanqiLine *line = &self->refutation;
  FanqiState *before = fanqi_node_get_state(fanqi_node_get_parent(self->wrong));
  const FanqiAction *action = &fanqi_node_get_turn(self->wrong)->action;
  FanqiLine tried =
      fanqi_line_prepend(action, fanqi_state_reveals(before, action) ? &(FanqiLine){ 0 } : line);
  FanqiExplanation fault = fanqi_explain_try(before, &tried, get_step(self)->answers,
                                             fanqi_solution_get_miss(self->exercise));
  g_autofree char *graded = grade(self, action);
  g_autofree char *why = fanqi_words_explanation(&fault, before);

  line->length = MIN(line->length, MAX(fault.line.length - 1, 1));
  /* Translators: a heading, after a wrong move in a puzzle. */
  say(self, graded ? graded : _("Not This One"), why, NULL, "warning");
  self->prompt.highlights = fanqi_points_follow(fault.points, get_state(self));
  enter(self, line->length > 0 ? FANQI_ATTEMPT_REFUTING : FANQI_ATTEMPT_REFUTED);
}

/* Without the engine the action is just as wrong, so its failure costs only the refutation. */
static void
on_refutation_found(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAnalysis) analysis = fanqi_analyst_ask_finish(result, &error);
  FanqiAttempt *self = user_data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (analysis)
    self->refutation = fanqi_line_of_value(&analysis->values[0]);
  explain(self);
}

static void
refute(FanqiAttempt *self, const FanqiAction *action)
{
  record(self, FALSE);
  play_off_line(self, action);
  self->wrong = fanqi_cursor_get_node(self->cursor);
  self->refutation.length = self->n_refuted = 0;

  if (fanqi_state_get_result(get_state(self)) != FANQI_RESULT_PLAYING) {
    explain(self);
    return;
  }
  self->request = g_cancellable_new();
  fanqi_analyst_ask_async(get_state(self), FANQI_QUICK_LIMIT, FANQI_PRIORITY_WAITING, self->request,
                          on_refutation_found, self);
  say(self, self->exercise->goal, self->exercise->note, NULL, "");
  enter(self, FANQI_ATTEMPT_REFUTING);
}

/* The rest of the line needs its own action. At the end, another kind would miss the point. */
static gboolean
can_replace_answer(FanqiAttempt *self, const FanqiAction *action)
{
  const FanqiExerciseStep *step = get_step(self);

  return fanqi_action_equal(action, &step->answers[0]) || step->any_flip ||
         self->exercise->length == 1 ||
         (self->n_played == self->exercise->length - 1 && action->kind == step->answers[0].kind);
}

void
fanqi_attempt_play(FanqiAttempt *self, const FanqiAction *action)
{
  gboolean accepted = FALSE;

  g_return_if_fail(self->stage == FANQI_ATTEMPT_SOLVING);
  g_return_if_fail(fanqi_state_check(get_state(self), action) == FANQI_REFUSAL_NONE);

  accepted = fanqi_exercise_step_accepts(get_step(self), action);
  if (accepted && can_replace_answer(self, action)) {
    play_step(self, action);
  } else if (accepted) {
    ask(self, _("That is good too, but look for another way"), "");
  } else if (self->exercise->guided) {
    self->n_hints = 2;
    ask(self, _("That is allowed, but try this first"), "warning");
  } else {
    refute(self, action);
  }
}

gboolean
fanqi_attempt_can_advance(FanqiAttempt *self)
{
  return self->stage == FANQI_ATTEMPT_REPLYING || self->stage == FANQI_ATTEMPT_REVEALING ||
         (self->stage == FANQI_ATTEMPT_REFUTING && self->n_refuted < self->refutation.length);
}

void
fanqi_attempt_advance(FanqiAttempt *self)
{
  g_return_if_fail(fanqi_attempt_can_advance(self));

  if (self->stage == FANQI_ATTEMPT_REFUTING) {
    play_off_line(self, &self->refutation.actions[self->n_refuted++]);
    self->prompt.highlights = fanqi_points_follow(self->prompt.highlights, get_state(self));
    enter(self, fanqi_attempt_can_advance(self) ? self->stage : FANQI_ATTEMPT_REFUTED);
  } else {
    FanqiAction answer = fanqi_attempt_get_answer(self);

    play_step(self, &answer);
  }
}

static void
take_back(FanqiAttempt *self)
{
  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  if (self->wrong)
    fanqi_game_remove(fanqi_cursor_get_game(self->cursor), g_steal_pointer(&self->wrong));
}

void
fanqi_attempt_try_again(FanqiAttempt *self)
{
  g_return_if_fail(self->wrong != NULL);

  take_back(self);
  ask(self, NULL, "");
}

void
fanqi_attempt_hint(FanqiAttempt *self)
{
  FanqiAction action;
  g_autofree char *hint = NULL;

  g_return_if_fail(self->stage == FANQI_ATTEMPT_SOLVING);

  record(self, FALSE);
  action = fanqi_attempt_get_answer(self);
  /* In a chain there is no choice of piece. */
  self->n_hints += fanqi_state_get_chain(get_state(self)) < 0 ? 1 : 2;
  if (self->n_hints > 1)
    hint = fanqi_words_action(get_state(self), &action, FANQI_FACE_DOWN);
  else
    /* Translators: a hint in a puzzle. %s is a point of the board, such as "c3". */
    hint = g_strdup_printf(
        _("Look at the piece on %s"),
        fanqi_variant_get_point_name(fanqi_state_get_variant(get_state(self)), action.origin));
  ask(self, hint, "");
}

void
fanqi_attempt_reveal(FanqiAttempt *self)
{
  g_return_if_fail(self->stage != FANQI_ATTEMPT_DONE);

  record(self, FALSE);
  take_back(self);
  say(self, self->exercise->goal, self->exercise->note, NULL, "");
  enter(self, FANQI_ATTEMPT_REVEALING);
}
