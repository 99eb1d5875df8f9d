/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hinter.h"

#include "fanqi-analyst.h"
#include "fanqi-words.h"

/* Long enough to watch a turn and hear it spoken. */
#define LINE_TURN_MS 1400

struct _FanqiHinter {
  GObject parent_instance;

  FanqiReferee *referee;
  GCancellable *cancellable;
  FanqiState *state; /* The position that the fields below are about. */

  gboolean hint_asked;
  FanqiHint *hint;
  gboolean proof_asked;
  FanqiResult proved;

  FanqiBoard *line_board;
  char *line_words;
  int line_index;
  guint line_timeout;
};

G_DEFINE_FINAL_TYPE(FanqiHinter, fanqi_hinter, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static void
stop_line(FanqiHinter *self)
{
  g_clear_handle_id(&self->line_timeout, g_source_remove);
  g_clear_object(&self->line_board);
  g_clear_pointer(&self->line_words, g_free);
}

static void
drop_hint(FanqiHinter *self)
{
  stop_line(self);
  g_clear_pointer(&self->hint, fanqi_hint_free);
  if (self->hint_asked) {
    self->hint_asked = FALSE;
    fanqi_referee_resume(self->referee, FANQI_PAUSE_HINT);
  }
}

static void
forget(FanqiHinter *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->state, fanqi_state_unref);
  self->proof_asked = FALSE;
  self->proved = FANQI_RESULT_PLAYING;
  drop_hint(self);
}

/* Returns what cancels the questions about the present position. */
static GCancellable *
take_up_position(FanqiHinter *self)
{
  if (!self->state) {
    self->state = fanqi_state_ref(fanqi_game_get_state(fanqi_referee_get_game(self->referee)));
    self->cancellable = g_cancellable_new();
  }
  return self->cancellable;
}

/* A cancelled request never succeeds, so only then may the hinter be gone. */
static void
on_hint_found(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAnalysis) analysis = fanqi_analyst_ask_finish(result, &error);
  FanqiHinter *self = data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (analysis) {
    self->hint = fanqi_hint_new(analysis);
    fanqi_referee_mark_assisted(self->referee);
  } else {
    drop_hint(self);
    g_signal_emit(self, failed_signal, 0, error->message);
  }
  g_signal_emit(self, changed_signal, 0);
}

/* Nobody asked for a proof, so a failure is not worth an interruption. */
static void
on_proof_found(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(FanqiAnalysis) analysis = fanqi_analyst_ask_finish(result, NULL);
  FanqiResult proved = analysis ? fanqi_analysis_get_proved_result(analysis) : FANQI_RESULT_PLAYING;
  FanqiHinter *self = data;

  if (proved == FANQI_RESULT_PLAYING)
    return;
  self->proved = proved;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_referee_changed(FanqiHinter *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  FanqiState *state = fanqi_game_get_state(game);

  if (self->state && (self->state != state || fanqi_game_is_over(game))) {
    forget(self);
    g_signal_emit(self, changed_signal, 0);
  }
  if (fanqi_referee_awaits_person(self->referee) && !self->proof_asked &&
      fanqi_state_get_pool_size(state) == 0) {
    self->proof_asked = TRUE;
    fanqi_analyst_ask_async(state, FANQI_QUICK_LIMIT, FANQI_PRIORITY_NORMAL, take_up_position(self),
                            on_proof_found, self);
  }
}

static void
fanqi_hinter_dispose(GObject *object)
{
  FanqiHinter *self = FANQI_HINTER(object);

  if (self->referee)
    g_signal_handlers_disconnect_by_data(self->referee, self);
  forget(self);
  g_clear_object(&self->referee);

  G_OBJECT_CLASS(fanqi_hinter_parent_class)->dispose(object);
}

static void
fanqi_hinter_class_init(FanqiHinterClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_hinter_dispose;

  changed_signal = g_signal_new("changed", FANQI_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new("failed", FANQI_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fanqi_hinter_init(FanqiHinter *self)
{
}

FanqiHinter *
fanqi_hinter_new(FanqiReferee *referee)
{
  FanqiHinter *self = g_object_new(FANQI_TYPE_HINTER, NULL);

  self->referee = g_object_ref(referee);
  g_signal_connect_swapped(referee, "changed", G_CALLBACK(on_referee_changed), self);
  return self;
}

void
fanqi_hinter_ask_hint(FanqiHinter *self)
{
  if (!self->hint_asked && fanqi_referee_awaits_person(self->referee)) {
    GCancellable *cancellable = take_up_position(self);

    self->hint_asked = TRUE;
    fanqi_analyst_ask_async(self->state, FANQI_QUICK_LIMIT, FANQI_PRIORITY_WAITING, cancellable,
                            on_hint_found, self);
    fanqi_referee_pause(self->referee, FANQI_PAUSE_HINT);
  }
  g_signal_emit(self, changed_signal, 0);
}

gboolean
fanqi_hinter_is_seeking_hint(FanqiHinter *self)
{
  return self->hint_asked && !self->hint;
}

/* Someone may ask after the game has moved on, and before the referee has said so. */
static gboolean
is_current(FanqiHinter *self)
{
  return self->state == fanqi_game_get_state(fanqi_referee_get_game(self->referee));
}

const FanqiHint *
fanqi_hinter_get_hint(FanqiHinter *self)
{
  return is_current(self) ? self->hint : NULL;
}

/* A line can be played until a piece would turn up, as nobody knows which. */
static gboolean
can_play_turn(FanqiHinter *self, int index)
{
  g_autoptr(FanqiState) state = NULL;

  if (!self->hint || index >= self->hint->line.length)
    return FALSE;
  state = fanqi_line_play(&self->hint->line, self->state, index);
  return !fanqi_state_reveals(state, &self->hint->line.actions[index]);
}

gboolean
fanqi_hinter_has_line(FanqiHinter *self)
{
  return can_play_turn(self, 0) && can_play_turn(self, 1);
}

static gboolean
play_next_turn(gpointer data)
{
  FanqiHinter *self = data;

  if (can_play_turn(self, self->line_index)) {
    const FanqiAction *action = &self->hint->line.actions[self->line_index++];

    g_free(self->line_words);
    self->line_words =
        fanqi_words_action(fanqi_board_get_state(self->line_board), action, FANQI_FACE_DOWN);
    fanqi_board_play(self->line_board, action, FANQI_EMPTY);
  } else {
    stop_line(self);
  }
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
fanqi_hinter_toggle_line(FanqiHinter *self)
{
  if (self->line_board || !fanqi_hinter_has_line(self)) {
    stop_line(self);
    g_signal_emit(self, changed_signal, 0);
    return;
  }

  self->line_board = fanqi_board_new();
  self->line_index = 0;
  fanqi_board_set_state(self->line_board, self->state);
  /* The board goes on show first, so that its first turn is animated. */
  g_signal_emit(self, changed_signal, 0);
  self->line_timeout = g_timeout_add(LINE_TURN_MS, play_next_turn, self);
  play_next_turn(self);
}

FanqiBoard *
fanqi_hinter_get_line_board(FanqiHinter *self)
{
  return self->line_board;
}

const char *
fanqi_hinter_get_line_words(FanqiHinter *self)
{
  return self->line_words;
}

FanqiResult
fanqi_hinter_get_proved(FanqiHinter *self)
{
  return is_current(self) ? self->proved : FANQI_RESULT_PLAYING;
}
