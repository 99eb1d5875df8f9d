/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-pending-turn.h"

/* How many times shorter the rest is while both sides only move about. */
#define LULL_SPEEDUP 5

/* And between the links of a chain, which are one turn to whoever watches. */
#define CHAIN_SPEEDUP 4

typedef enum {
  PHASE_UNASKED,
  PHASE_CHOOSING,
  PHASE_CHOSEN,
  PHASE_UNDEALT, /* The dealer failed. */
  PHASE_DEALING,
  PHASE_DEALT,
} Phase;

struct _FanqiPendingTurn {
  FanqiTurnPlan plan;
  FanqiState *state;
  GCancellable *cancellable;
  GSource *timer;

  Phase phase;
  FanqiTurn turn;
  gint64 resting_since;
};

static gint64
get_now(FanqiPendingTurn *self)
{
  return fanqi_clock_get_time_func(self->plan.clock)();
}

static gboolean
is_out_of_time(FanqiPendingTurn *self)
{
  return fanqi_clock_get_time_left(self->plan.clock) == 0;
}

/* Whether the chosen action is a step that follows a quiet turn and attacks nothing. */
static gboolean
is_lull(FanqiPendingTurn *self)
{
  const FanqiAction *action = &self->turn.action;
  g_autoptr(FanqiState) after = NULL;

  if (action->kind != FANQI_ACTION_STEP || fanqi_state_get_quiet(self->state) == 0)
    return FALSE;
  after = fanqi_state_play(self->state, action, FANQI_EMPTY);
  return (fanqi_state_get_reach(after, action->target) &
          ~fanqi_state_find_piece(after, FANQI_EMPTY)) == 0;
}

static gint64
get_end_of_rest(FanqiPendingTurn *self)
{
  gboolean is_forced = self->turn.action.kind == FANQI_ACTION_PASS && !self->turn.timed_out;
  gint64 rest = self->plan.pace * G_TIME_SPAN_MILLISECOND;

  if (!is_forced && !FANQI_PLAYER_GET_CLASS(self->plan.player)->is_paced)
    return 0;
  if (fanqi_clock_get_pauses(self->plan.clock) != FANQI_PAUSE_NONE)
    return FANQI_NEVER;
  if (is_out_of_time(self))
    return 0;
  if (fanqi_state_is_mid_turn(self->state))
    return self->resting_since + rest / CHAIN_SPEEDUP;
  return self->resting_since + (is_lull(self) ? rest / LULL_SPEEDUP : rest);
}

/* When there is next something to do, short of an answer coming in. */
static gint64
get_deadline(FanqiPendingTurn *self)
{
  if (fanqi_clock_get_pauses(self->plan.clock) & FANQI_PAUSE_HIDING)
    return FANQI_NEVER;

  switch (self->phase) {
  case PHASE_CHOOSING:
    return is_out_of_time(self) && !FANQI_PLAYER_GET_CLASS(self->plan.player)->keeps_own_time
               ? 0
               : FANQI_NEVER;
  case PHASE_CHOSEN:
    return get_end_of_rest(self);
  case PHASE_UNDEALT:
  case PHASE_DEALT:
    return 0;
  default:
    return FANQI_NEVER;
  }
}

static void
schedule(FanqiPendingTurn *self)
{
  fanqi_timer_set_deadline(self->timer, get_deadline(self));
}

/* If so, the turn has been freed. */
static gboolean
was_cancelled(GAsyncResult *result)
{
  return g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)));
}

/* The board's rest is for whoever watches, so it is not taken from a player's time for the game. */
static void
stop_clock_if_chosen(FanqiPendingTurn *self)
{
  if (self->phase == PHASE_CHOSEN && self->plan.control.kind == FANQI_TIME_PER_GAME)
    fanqi_clock_wind(self->plan.clock, fanqi_clock_get_time_left(self->plan.clock), FALSE);
}

static void
on_chosen(GObject *player, GAsyncResult *result, gpointer user_data)
{
  FanqiPendingTurn *self = user_data;
  g_autoptr(GError) error = NULL;

  if (was_cancelled(result))
    return;
  fanqi_player_choose_finish(FANQI_PLAYER(player), result, &self->turn.action, &error);
  self->turn.timed_out = g_error_matches(error, FANQI_PLAYER_ERROR, FANQI_PLAYER_ERROR_OUT_OF_TIME);
  self->phase = !error || self->turn.timed_out ? PHASE_CHOSEN : PHASE_UNASKED;
  stop_clock_if_chosen(self);
  schedule(self);
  if (self->phase == PHASE_UNASKED)
    self->plan.on_failed(self->plan.user_data, error, TRUE);
}

static void
on_dealt(GObject *dealer, GAsyncResult *result, gpointer user_data)
{
  FanqiPendingTurn *self = user_data;
  g_autoptr(GError) error = NULL;

  if (was_cancelled(result))
    return;
  self->turn.revealed = fanqi_dealer_flip_finish(FANQI_DEALER(dealer), result, &error);
  self->phase = error ? PHASE_UNDEALT : PHASE_DEALT;
  schedule(self);
  if (error)
    self->plan.on_failed(self->plan.user_data, error, FALSE);
}

static gboolean
on_timer(gpointer user_data)
{
  FanqiPendingTurn *self = user_data;
  FanqiTurn turn = self->turn;
  FanqiClock *clock = self->plan.clock;

  if (self->phase != PHASE_DEALT && fanqi_state_reveals(self->state, &turn.action)) {
    self->phase = PHASE_DEALING;
    fanqi_dealer_flip_async(self->plan.dealer, self->state, &turn.action, self->cancellable,
                            on_dealt, self);
    fanqi_clock_pause(clock, FANQI_PAUSE_DEALER);
  } else {
    turn.timed_out |= self->phase == PHASE_CHOOSING;
    self->plan.on_done(self->plan.user_data, &turn);
  }
  return G_SOURCE_CONTINUE;
}

/* The rest starts again after any pause, so that a person has time to find the position. */
static void
follow_pauses(FanqiPendingTurn *self)
{
  FanqiClock *clock = self->plan.clock;

  self->resting_since = get_now(self);
  if (self->phase == PHASE_UNASKED && !(fanqi_clock_get_pauses(clock) & FANQI_PAUSE_HIDING)) {
    self->phase = PHASE_CHOOSING;
    fanqi_player_choose_async(self->plan.player, self->state, self->plan.control,
                              fanqi_clock_get_time_left(clock), self->cancellable, on_chosen, self);
  }
  schedule(self);
}

FanqiPendingTurn *
fanqi_pending_turn_new(const FanqiTurnPlan *plan)
{
  FanqiPendingTurn *self = g_new0(FanqiPendingTurn, 1);

  self->plan = *plan;
  self->state = fanqi_state_ref(fanqi_node_get_state(plan->node));
  self->cancellable = g_cancellable_new();
  self->timer = fanqi_timer_new(fanqi_clock_get_time_func(plan->clock), on_timer, self);
  self->turn = (FanqiTurn){ .action.kind = FANQI_ACTION_PASS,
                            .seat = fanqi_node_get_seat_to_act(plan->node) };
  self->phase = fanqi_node_forces_pass(plan->node) ? PHASE_CHOSEN : PHASE_UNASKED;

  g_signal_connect_swapped(plan->clock, "notify::pauses", G_CALLBACK(follow_pauses), self);
  g_signal_connect_swapped(plan->clock, "expired", G_CALLBACK(schedule), self);
  stop_clock_if_chosen(self);
  follow_pauses(self);
  return self;
}

void
fanqi_pending_turn_free(FanqiPendingTurn *self)
{
  g_signal_handlers_disconnect_by_data(self->plan.clock, self);
  fanqi_timer_free(self->timer);
  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  fanqi_state_unref(self->state);
  g_free(self);
}

void
fanqi_pending_turn_set_pace(FanqiPendingTurn *self, int milliseconds)
{
  self->plan.pace = milliseconds;
  schedule(self);
}
