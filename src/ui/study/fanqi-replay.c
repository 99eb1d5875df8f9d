/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-replay.h"

#include <math.h>

struct _FanqiReplay {
  GObject parent_instance;

  FanqiReview *review;
  FanqiGame *game; /* The review's. */
  FanqiBoard *board;
  int step;
  int turns_on_board;
  gboolean showing_best;

  FanqiReplayState state;
  GCancellable *cancellable;
  GError *error;
};

G_DEFINE_FINAL_TYPE(FanqiReplay, fanqi_replay, G_TYPE_OBJECT)

enum {
  SIGNAL_MOVED,
  SIGNAL_REVIEWED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
move(FanqiReplay *self, int step, gboolean showing_best)
{
  int n_turns = MIN(step, fanqi_game_get_n_turns(self->game)) - showing_best;

  if (step == self->step && showing_best == self->showing_best)
    return;

  if (n_turns == self->turns_on_board + 1) {
    const FanqiTurn *turn = fanqi_game_get_turn(self->game, self->turns_on_board);

    fanqi_board_play(self->board, &turn->action, turn->revealed);
  } else if (n_turns != self->turns_on_board || self->showing_best) {
    fanqi_replay_set_up(self, self->board, n_turns);
  }
  self->step = step;
  self->showing_best = showing_best;
  self->turns_on_board = n_turns;
  g_signal_emit(self, signals[SIGNAL_MOVED], 0);
}

static void
emit_reviewed(FanqiReplay *self)
{
  g_signal_emit(self, signals[SIGNAL_REVIEWED], 0);
}

static void
on_review_ended(GObject *review, GAsyncResult *result, gpointer data)
{
  g_autoptr(FanqiReplay) self = data;

  if (fanqi_review_run_finish(FANQI_REVIEW(review), result, &self->error))
    self->state = FANQI_REPLAY_REVIEWED;
  else
    self->state = FANQI_REPLAY_REVIEW_FAILED;
  emit_reviewed(self);
}

static void
fanqi_replay_finalize(GObject *object)
{
  FanqiReplay *self = FANQI_REPLAY(object);

  g_clear_object(&self->review);
  g_clear_object(&self->board);
  g_clear_object(&self->cancellable);
  g_clear_error(&self->error);

  G_OBJECT_CLASS(fanqi_replay_parent_class)->finalize(object);
}

static void
fanqi_replay_class_init(FanqiReplayClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_replay_finalize;

  signals[SIGNAL_MOVED] = g_signal_new("moved", FANQI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REVIEWED] = g_signal_new("reviewed", FANQI_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
fanqi_replay_init(FanqiReplay *self)
{
  self->board = fanqi_board_new();
}

FanqiReplay *
fanqi_replay_new(FanqiGame *game)
{
  FanqiReplay *self = g_object_new(FANQI_TYPE_REPLAY, NULL);

  self->review = fanqi_review_new(game);
  self->game = fanqi_review_get_game(self->review);
  g_signal_connect_object(self->review, "turn-reviewed", G_CALLBACK(emit_reviewed), self,
                          G_CONNECT_SWAPPED);
  fanqi_replay_go_to(self, fanqi_replay_get_last_step(self));
  return self;
}

FanqiGame *
fanqi_replay_get_game(FanqiReplay *self)
{
  return self->game;
}

FanqiBoard *
fanqi_replay_get_board(FanqiReplay *self)
{
  return self->board;
}

int
fanqi_replay_get_viewpoint(FanqiReplay *self)
{
  int person = fanqi_game_get_lone_person(self->game);

  return person == FANQI_NO_SEAT ? 0 : person;
}

int
fanqi_replay_get_turns_on_board(FanqiReplay *self)
{
  return self->turns_on_board;
}

int
fanqi_replay_get_step(FanqiReplay *self)
{
  return self->step;
}

int
fanqi_replay_get_last_step(FanqiReplay *self)
{
  return fanqi_game_get_n_turns(self->game) + (fanqi_game_is_over(self->game) ? 1 : 0);
}

void
fanqi_replay_go_to(FanqiReplay *self, int step)
{
  move(self, CLAMP(step, 0, fanqi_replay_get_last_step(self)), FALSE);
}

int
fanqi_replay_get_turn_at(FanqiReplay *self, int step)
{
  return step <= fanqi_game_get_n_turns(self->game) ? step - 1 : -1;
}

void
fanqi_replay_set_up(FanqiReplay *self, FanqiBoard *board, int n_turns)
{
  fanqi_board_reset(board, fanqi_game_get_position_at(self->game, n_turns),
                    n_turns > 0 ? &fanqi_game_get_turn(self->game, n_turns - 1)->action : NULL);
}

void
fanqi_replay_start_review(FanqiReplay *self)
{
  if (self->state == FANQI_REPLAY_REVIEWING || self->state == FANQI_REPLAY_REVIEWED)
    return;

  g_clear_error(&self->error);
  g_clear_object(&self->cancellable);
  self->cancellable = g_cancellable_new();
  self->state = FANQI_REPLAY_REVIEWING;
  fanqi_review_run_async(self->review, self->cancellable, on_review_ended, g_object_ref(self));
  emit_reviewed(self);
}

void
fanqi_replay_stop_review(FanqiReplay *self)
{
  g_cancellable_cancel(self->cancellable);
}

FanqiReview *
fanqi_replay_get_review(FanqiReplay *self)
{
  return self->review;
}

FanqiReplayState
fanqi_replay_get_state(FanqiReplay *self)
{
  return self->state;
}

const char *
fanqi_replay_get_failure(FanqiReplay *self)
{
  return self->error->message;
}

const FanqiReviewTurn *
fanqi_replay_get_verdict(FanqiReplay *self, int step)
{
  int turn = fanqi_replay_get_turn_at(self, step);

  return turn < 0 ? NULL : fanqi_review_get_turn(self->review, turn);
}

int
fanqi_replay_get_percent(FanqiReplay *self, int seat)
{
  int n_ready = fanqi_review_get_n_turns(self->review);
  int percent;

  if (n_ready == 0 || self->turns_on_board > n_ready)
    return -1;

  /* Rounded once, so that the two seats' figures add up. */
  percent = (int)lround(100 * fanqi_review_get_chances(self->review, 0, self->turns_on_board));
  return seat == 0 ? percent : 100 - percent;
}

gboolean
fanqi_replay_can_show_best(FanqiReplay *self)
{
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(self, self->step);

  return verdict && !verdict->forced;
}

void
fanqi_replay_show_best(FanqiReplay *self, gboolean show)
{
  move(self, self->step, show && fanqi_replay_can_show_best(self));
}

const FanqiAction *
fanqi_replay_get_shown_best(FanqiReplay *self)
{
  return self->showing_best ? &fanqi_replay_get_verdict(self, self->step)->best : NULL;
}
