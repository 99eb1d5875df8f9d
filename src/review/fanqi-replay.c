/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-replay.h"

#include "fanqi-exchange.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-review-words.h"
#include "fanqi-turn-words.h"
#include "fanqi-words.h"

/* Long enough to see an attack end and to read its caption. */
#define MS_PER_ACTION 1300

enum {
  PROP_BEGUN = 1,
  PROP_REVIEWING,
  PROP_HAS_BEST,
  PROP_HAS_REFUTATION,
  PROP_SHOWING_BEST,
  PROP_SHOWING_REFUTATION,
  PROP_CURSOR,
  PROP_BOARD,
  PROP_REVIEW,
  PROP_CHANCES,
  N_PROPS,
};

struct _FanqiReplay {
  GObject parent_instance;

  FanqiCursor *cursor;
  FanqiNode *node; /* Only to tell whether the cursor has moved. */

  FanqiReview *review;
  GCancellable *running;
  char *failure;

  FanqiShowing showing;
  FanqiBoard *side_board;
  FanqiLine line;
  int n_played;
  guint timer;
  char *caption;

  gboolean flags[PROP_CURSOR];
  double chances;
};

G_DEFINE_FINAL_TYPE(FanqiReplay, fanqi_replay, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

static gboolean
can_show(FanqiReplay *self, FanqiShowing showing)
{
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(self);

  if (!verdict || verdict->forced)
    return FALSE;
  return showing == FANQI_SHOWING_BEST ||
         (verdict->grade != FANQI_GRADE_BEST && verdict->refutation.length > 0);
}

static double
find_chances(FanqiReplay *self)
{
  int n_turns = fanqi_cursor_get_depth(self->cursor) - (self->showing == FANQI_SHOWING_BEST);
  int n_ready = self->review ? fanqi_review_get_n_turns(self->review) : 0;

  if (n_ready == 0 || n_turns > n_ready ||
      !fanqi_game_is_on_main_line(fanqi_replay_get_game(self), fanqi_cursor_get_node(self->cursor)))
    return -1;
  return fanqi_review_get_chances(self->review, 0, n_turns);
}

static void
publish(FanqiReplay *self)
{
  const gboolean flags[PROP_CURSOR] = {
    [PROP_BEGUN] = self->review != NULL,
    [PROP_REVIEWING] = self->running != NULL,
    [PROP_HAS_BEST] = can_show(self, FANQI_SHOWING_BEST),
    [PROP_HAS_REFUTATION] = can_show(self, FANQI_SHOWING_REFUTATION),
    [PROP_SHOWING_BEST] = self->showing == FANQI_SHOWING_BEST,
    [PROP_SHOWING_REFUTATION] = self->showing == FANQI_SHOWING_REFUTATION,
  };
  double chances = find_chances(self);

  g_object_freeze_notify(G_OBJECT(self));
  for (int id = PROP_BEGUN; id < PROP_CURSOR; id++) {
    if (self->flags[id] != flags[id])
      g_object_notify_by_pspec(G_OBJECT(self), props[id]);
    self->flags[id] = flags[id];
  }
  if (self->chances != chances)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_CHANCES]);
  self->chances = chances;
  g_object_thaw_notify(G_OBJECT(self));
  g_signal_emit_by_name(self, "changed");
}

/* An action that turns a piece up is marked and not played: nobody knows what it would show. */
static void
play_next_action(gpointer data)
{
  FanqiReplay *self = data;
  const FanqiAction *action = &self->line.actions[self->n_played];

  self->timer = 0;
  g_free(self->caption);
  self->caption =
      fanqi_words_action(fanqi_board_get_state(self->side_board), action, FANQI_FACE_DOWN);
  if (!fanqi_state_reveals(fanqi_board_get_state(self->side_board), action)) {
    fanqi_board_play(self->side_board, action, FANQI_EMPTY);
    if (++self->n_played < self->line.length)
      self->timer = g_timeout_add_once(MS_PER_ACTION, play_next_action, self);
  }
  publish(self);
  g_signal_emit_by_name(self, "moved");
}

static int
get_index(FanqiReplay *self)
{
  return fanqi_cursor_get_depth(self->cursor) - 1;
}

/* As much of it as the reason covers. After a gamble, that is what the real piece led to. */
static FanqiLine
find_refutation(FanqiReplay *self)
{
  FanqiNode *node = fanqi_cursor_get_node(self->cursor);
  FanqiLine line = fanqi_replay_get_verdict(self)->refutation;
  int length = fanqi_review_explain_fault(self->review, get_index(self)).line.length - 1;

  if (fanqi_node_get_turn(node)->revealed != FANQI_EMPTY)
    length = fanqi_line_get_outcome(&line, fanqi_node_get_state(node)).quiet_length;
  line.length = MAX(length, 1);
  return line;
}

static void
set_showing(FanqiReplay *self, FanqiShowing showing)
{
  FanqiNode *node = fanqi_cursor_get_node(self->cursor);
  gboolean swaps_board = (self->showing == FANQI_SHOWING_TURN) != (showing == FANQI_SHOWING_TURN);

  self->showing = showing;
  self->n_played = 0;
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->caption, g_free);
  if (showing != FANQI_SHOWING_TURN)
    fanqi_board_set_state(self->side_board, fanqi_node_get_state(node));
  if (swaps_board)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_BOARD]);

  if (showing == FANQI_SHOWING_REFUTATION) {
    self->line = find_refutation(self);
    play_next_action(self);
    return;
  }
  if (showing == FANQI_SHOWING_BEST)
    fanqi_board_set_state(self->side_board, fanqi_node_get_state(fanqi_node_get_parent(node)));
  publish(self);
  g_signal_emit_by_name(self, "moved");
}

static void
set_review(FanqiReplay *self, FanqiReview *review)
{
  if (self->review)
    g_signal_handlers_disconnect_by_data(self->review, self);
  g_set_object(&self->review, review);
  if (review)
    g_signal_connect_object(review, "changed", G_CALLBACK(publish), self, G_CONNECT_SWAPPED);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_REVIEW]);
}

static void
on_cursor_changed(FanqiReplay *self)
{
  FanqiGame *game = fanqi_replay_get_game(self);
  FanqiGame *reviewed = self->review ? fanqi_review_get_game(self->review) : NULL;
  /* An analysis board may have given a study another main line. */
  gboolean outdated =
      reviewed && !(fanqi_game_leads_to(game, reviewed) && fanqi_game_leads_to(reviewed, game));
  gboolean moved = self->node != fanqi_cursor_get_node(self->cursor);

  self->node = fanqi_cursor_get_node(self->cursor);
  if (outdated) {
    fanqi_replay_stop_review(self);
    set_review(self, NULL);
  }
  if (moved || outdated)
    set_showing(self, FANQI_SHOWING_TURN);
  else
    publish(self);
}

static void
fanqi_replay_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiReplay *self = FANQI_REPLAY(object);

  if (id < PROP_CURSOR)
    g_value_set_boolean(value, self->flags[id]);
  else if (id == PROP_CHANCES)
    g_value_set_double(value, self->chances);
  else if (id == PROP_CURSOR)
    g_value_set_object(value, self->cursor);
  else if (id == PROP_REVIEW)
    g_value_set_object(value, self->review);
  else if (self->showing == FANQI_SHOWING_TURN)
    g_value_set_object(value, fanqi_cursor_get_board(self->cursor));
  else
    g_value_set_object(value, self->side_board);
}

static void
fanqi_replay_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiReplay *self = FANQI_REPLAY(object);
  FanqiShowing showing = id == PROP_SHOWING_BEST ? FANQI_SHOWING_BEST : FANQI_SHOWING_REFUTATION;

  if (g_value_get_boolean(value))
    fanqi_replay_show(self, showing);
  else if (self->showing == showing)
    fanqi_replay_show(self, FANQI_SHOWING_TURN);
}

static void
fanqi_replay_finalize(GObject *object)
{
  FanqiReplay *self = FANQI_REPLAY(object);

  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_object(&self->review);
  g_object_unref(self->cursor);
  g_object_unref(self->side_board);
  g_free(self->failure);
  g_free(self->caption);

  G_OBJECT_CLASS(fanqi_replay_parent_class)->finalize(object);
}

static void
fanqi_replay_class_init(FanqiReplayClass *klass)
{
  static const char *const flag_names[PROP_CURSOR] = {
    NULL, "begun", "reviewing", "has-best", "has-refutation", "showing-best", "showing-refutation",
  };
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_replay_get_property;
  object_class->set_property = fanqi_replay_set_property;
  object_class->finalize = fanqi_replay_finalize;

  for (int id = PROP_BEGUN; id < PROP_CURSOR; id++)
    props[id] = g_param_spec_boolean(flag_names[id], NULL, NULL, FALSE,
                                     readable | (id >= PROP_SHOWING_BEST ? G_PARAM_WRITABLE : 0));
  props[PROP_CURSOR] = g_param_spec_object("cursor", NULL, NULL, FANQI_TYPE_CURSOR, readable);
  props[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, readable);
  props[PROP_REVIEW] = g_param_spec_object("review", NULL, NULL, FANQI_TYPE_REVIEW, readable);
  props[PROP_CHANCES] = g_param_spec_double("chances", NULL, NULL, -1, 1, -1, readable);
  g_object_class_install_properties(object_class, N_PROPS, props);

  g_signal_new("changed", FANQI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("moved", FANQI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fanqi_replay_init(FanqiReplay *self)
{
  self->chances = -1;
  self->side_board = fanqi_board_new();
  self->cursor = fanqi_cursor_new(NULL);
  g_signal_connect_object(self->cursor, "changed", G_CALLBACK(on_cursor_changed), self,
                          G_CONNECT_SWAPPED);
}

FanqiCursor *
fanqi_replay_get_cursor(FanqiReplay *self)
{
  return self->cursor;
}

FanqiGame *
fanqi_replay_get_game(FanqiReplay *self)
{
  return fanqi_cursor_get_game(self->cursor);
}

gboolean
fanqi_replay_has_kept_review(FanqiReplay *self)
{
  g_autoptr(FanqiReview) review = fanqi_review_open(fanqi_replay_get_game(self));

  return fanqi_review_is_complete(review);
}

static void
on_review_ended(GObject *review, GAsyncResult *result, gpointer data)
{
  g_autoptr(FanqiReplay) self = data;
  g_autoptr(GError) error = NULL;

  fanqi_review_run_finish(FANQI_REVIEW(review), result, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object(&self->running);
  self->failure = error ? g_strdup(error->message) : NULL;
  publish(self);
}

void
fanqi_replay_start_review(FanqiReplay *self)
{
  if (self->running)
    return;
  if (!self->review) {
    g_autoptr(FanqiReview) review = fanqi_review_open(fanqi_replay_get_game(self));

    set_review(self, review);
  }

  g_clear_pointer(&self->failure, g_free);
  if (!fanqi_review_is_complete(self->review)) {
    self->running = g_cancellable_new();
    fanqi_review_run_async(self->review, self->running, on_review_ended, g_object_ref(self));
  }
  publish(self);
}

void
fanqi_replay_stop_review(FanqiReplay *self)
{
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
  g_clear_pointer(&self->failure, g_free);
}

FanqiReview *
fanqi_replay_get_review(FanqiReplay *self)
{
  return self->review;
}

const char *
fanqi_replay_get_failure(FanqiReplay *self)
{
  return self->failure;
}

const FanqiReviewTurn *
fanqi_replay_get_verdict(FanqiReplay *self)
{
  return fanqi_review_find_turn(self->review, fanqi_replay_get_game(self),
                                fanqi_cursor_get_node(self->cursor));
}

FanqiShowing
fanqi_replay_get_showing(FanqiReplay *self)
{
  return self->showing;
}

void
fanqi_replay_show(FanqiReplay *self, FanqiShowing showing)
{
  if (!can_show(self, showing))
    showing = FANQI_SHOWING_TURN;
  if (showing != self->showing)
    set_showing(self, showing);
}

const FanqiAction *
fanqi_replay_get_hint(FanqiReplay *self)
{
  if (self->showing == FANQI_SHOWING_BEST)
    return &fanqi_replay_get_verdict(self)->best;
  if (self->showing == FANQI_SHOWING_REFUTATION && !self->timer &&
      self->n_played < self->line.length)
    return &self->line.actions[self->n_played];
  return NULL;
}

guint64
fanqi_replay_get_named_points(FanqiReplay *self)
{
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(self);
  FanqiState *after = fanqi_cursor_get_state(self->cursor);
  guint64 points;

  if (self->showing == FANQI_SHOWING_BEST)
    return fanqi_review_explain_best(self->review, get_index(self)).points;
  if (!verdict || (self->showing == FANQI_SHOWING_TURN && verdict->grade < FANQI_GRADE_MISTAKE))
    return 0;

  points =
      fanqi_points_follow(fanqi_review_explain_fault(self->review, get_index(self)).points, after);
  for (int n_played = 1; n_played <= self->n_played; n_played++) {
    g_autoptr(FanqiState) state = fanqi_line_play(&self->line, after, n_played);

    points = fanqi_points_follow(points, state);
  }
  return points;
}

const char *
fanqi_replay_get_caption(FanqiReplay *self)
{
  return self->caption;
}
