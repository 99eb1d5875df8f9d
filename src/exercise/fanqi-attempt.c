/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-attempt.h"

#include "fanqi-analyst.h"
#include "fanqi-fault.h"
#include "fanqi-motif.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

#define WHOLE_HINT 2

struct _FanqiAttempt {
  GObject parent_instance;

  FanqiPuzzle *puzzle;
  FanqiCursor *cursor;
  GSettings *settings;

  FanqiAttemptStage stage;
  char *message;
  int n_played; /* Turns of the line. */
  int hint;
  gboolean clean;
  int rating_change;

  /* After a wrong action. */
  FanqiNode *wrong;
  GCancellable *request;
  FanqiLine refutation;
  int n_refuted; /* Turns of the refutation. */
};

G_DEFINE_FINAL_TYPE(FanqiAttempt, fanqi_attempt, G_TYPE_OBJECT)

static guint changed_signal;

static void
fanqi_attempt_finalize(GObject *object)
{
  FanqiAttempt *self = FANQI_ATTEMPT(object);

  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  g_clear_pointer(&self->puzzle, fanqi_puzzle_unref);
  g_clear_object(&self->cursor);
  g_clear_object(&self->settings);
  g_free(self->message);

  G_OBJECT_CLASS(fanqi_attempt_parent_class)->finalize(object);
}

static void
fanqi_attempt_class_init(FanqiAttemptClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_attempt_finalize;

  changed_signal = g_signal_new("changed", FANQI_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
fanqi_attempt_init(FanqiAttempt *self)
{
  self->clean = TRUE;
}

/* A NULL @message leaves it as it is. */
static void
enter(FanqiAttempt *self, FanqiAttemptStage stage, const char *message)
{
  self->stage = stage;
  if (message) {
    g_free(self->message);
    self->message = g_strdup(message);
  }
  g_signal_emit(self, changed_signal, 0);
}

FanqiAttempt *
fanqi_attempt_new(FanqiPuzzle *puzzle, FanqiCursor *cursor, GSettings *settings)
{
  FanqiAttempt *self = g_object_new(FANQI_TYPE_ATTEMPT, NULL);
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(puzzle->state);

  self->puzzle = fanqi_puzzle_ref(puzzle);
  self->cursor = g_object_ref(cursor);
  self->settings = g_object_ref(settings);
  fanqi_cursor_set_game(cursor, game);
  enter(self, FANQI_ATTEMPT_SOLVING, fanqi_words_puzzle_goal(puzzle));
  return self;
}

FanqiPuzzle *
fanqi_attempt_get_puzzle(FanqiAttempt *self)
{
  return self->puzzle;
}

FanqiAttemptStage
fanqi_attempt_get_stage(FanqiAttempt *self)
{
  return self->stage;
}

const char *
fanqi_attempt_get_message(FanqiAttempt *self)
{
  return self->message;
}

gboolean
fanqi_attempt_is_clean(FanqiAttempt *self)
{
  return self->clean;
}

int
fanqi_attempt_get_rating_change(FanqiAttempt *self)
{
  return self->rating_change;
}

/* An attempt is counted once: at its first slip, or at its clean end. */
static void
count(FanqiAttempt *self, gboolean clean)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();

  if (!self->clean)
    return;
  self->clean = clean;
  self->rating_change = fanqi_puzzle_progress_add(self->settings, self->puzzle, clean, now);
}

static const FanqiPuzzleTurn *
get_turn(FanqiAttempt *self)
{
  return &self->puzzle->line[self->n_played];
}

/* A flip that is not the line's turns up the worst that it could. */
static void
play_off_line(FanqiAttempt *self, const FanqiAction *action)
{
  FanqiState *state = fanqi_cursor_get_state(self->cursor);

  fanqi_cursor_play(self->cursor, action,
                    action->kind == FANQI_ACTION_FLIP ? fanqi_motif_find_worst_piece(state, action)
                                                      : FANQI_EMPTY);
}

static void
play_line(FanqiAttempt *self)
{
  const FanqiPuzzleTurn *turn = get_turn(self);

  self->n_played++;
  self->hint = 0;
  fanqi_cursor_play(self->cursor, &turn->answers[0], turn->revealed);
}

static void
finish(FanqiAttempt *self)
{
  count(self, TRUE);
  if (!self->clean)
    enter(self, FANQI_ATTEMPT_DONE, _("That is the answer. Only a clean solve counts"));
  else if (!fanqi_puzzle_progress_is_solved(self->settings, self->puzzle))
    enter(self, FANQI_ATTEMPT_DONE, _("Right. Solve it on another day to make it count"));
  else
    enter(self, FANQI_ATTEMPT_DONE, _("Solved"));
}

/* Says what is wrong, and keeps as much of the refutation as it takes to show that. */
static void
explain(FanqiAttempt *self)
{
  FanqiLine *line = &self->refutation;
  FanqiState *before = fanqi_node_get_state(fanqi_node_get_parent(self->wrong));
  FanqiReason fault =
      fanqi_fault_find(before, &fanqi_node_get_turn(self->wrong)->action, line, NULL);
  int length = fanqi_line_get_material_change(line, fanqi_node_get_state(self->wrong)).length;
  g_autofree char *why = NULL;
  g_autofree char *message = NULL;

  line->length = MIN(line->length, MAX(length, 1));
  why = fault.kind == FANQI_REASON_NONE ? g_strdup(_("Lets the chance slip"))
                                        : fanqi_words_reason(&fault);
  /* Translators: about a move in a puzzle. %s is a sentence, such as "Lets Red 2 take Black 5". */
  message = g_strdup_printf(_("Wrong: %s"), why);
  enter(self, line->length > 0 ? FANQI_ATTEMPT_REFUTING : FANQI_ATTEMPT_REFUTED, message);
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
  FanqiState *state;

  count(self, FALSE);
  play_off_line(self, action);
  self->wrong = fanqi_cursor_get_node(self->cursor);
  self->refutation.length = self->n_refuted = 0;

  state = fanqi_node_get_state(self->wrong);
  if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING) {
    explain(self);
    return;
  }
  self->request = g_cancellable_new();
  fanqi_analyst_ask_async(state, FANQI_QUICK_LIMIT, FANQI_PRIORITY_WAITING, self->request,
                          on_refutation_found, self);
  enter(self, FANQI_ATTEMPT_REFUTING, NULL);
}

void
fanqi_attempt_play(FanqiAttempt *self, const FanqiAction *action)
{
  const FanqiPuzzleTurn *turn = get_turn(self);
  gboolean last = self->n_played == self->puzzle->line_length - 1;
  int answer = 0;

  g_return_if_fail(self->stage == FANQI_ATTEMPT_SOLVING);
  g_return_if_fail(fanqi_state_check(fanqi_cursor_get_state(self->cursor), action) ==
                   FANQI_REFUSAL_NONE);

  while (answer < turn->n_answers && !fanqi_action_equal(action, &turn->answers[answer]))
    answer++;

  if (answer == turn->n_answers) {
    refute(self, action);
  } else if (answer > 0 && !(last && action->kind == turn->answers[0].kind)) {
    enter(self, FANQI_ATTEMPT_SOLVING, _("That is good too, but look for another way"));
  } else {
    if (answer == 0)
      play_line(self);
    else
      play_off_line(self, action);
    if (last)
      finish(self);
    else
      enter(self, FANQI_ATTEMPT_REPLYING, _("Right. Keep going"));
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
    enter(self, fanqi_attempt_can_advance(self) ? self->stage : FANQI_ATTEMPT_REFUTED, NULL);
    return;
  }

  play_line(self);
  if (self->n_played == self->puzzle->line_length)
    finish(self);
  else
    enter(self, self->stage == FANQI_ATTEMPT_REPLYING ? FANQI_ATTEMPT_SOLVING : self->stage, NULL);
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
  enter(self, FANQI_ATTEMPT_SOLVING, fanqi_words_puzzle_goal(self->puzzle));
}

void
fanqi_attempt_hint(FanqiAttempt *self)
{
  const FanqiAction *action = &get_turn(self)->answers[0];
  FanqiState *state = fanqi_cursor_get_state(self->cursor);
  g_autofree char *message = NULL;

  g_return_if_fail(self->stage == FANQI_ATTEMPT_SOLVING);

  count(self, FALSE);
  self->hint = MIN(self->hint + 1, WHOLE_HINT);
  if (self->hint == WHOLE_HINT)
    message = fanqi_words_action(state, action, FANQI_FACE_DOWN);
  else
    /* Translators: a hint in a puzzle. %s is a point of the board, such as "c3". */
    message = g_strdup_printf(
        _("Look at the piece on %s"),
        fanqi_variant_get_point_name(fanqi_state_get_variant(state), action->origin));
  enter(self, FANQI_ATTEMPT_SOLVING, message);
}

int
fanqi_attempt_get_hint(FanqiAttempt *self, FanqiAction *action)
{
  if (self->stage != FANQI_ATTEMPT_SOLVING)
    return 0;
  *action = get_turn(self)->answers[0];
  return self->hint;
}

void
fanqi_attempt_reveal(FanqiAttempt *self)
{
  g_return_if_fail(self->stage != FANQI_ATTEMPT_DONE);

  count(self, FALSE);
  take_back(self);
  enter(self, FANQI_ATTEMPT_REVEALING, fanqi_words_puzzle_goal(self->puzzle));
}
