/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turn loop, and what ends or pauses it. */

#include "fanqi-fixed-dealer.h"
#include "fanqi-person.h"
#include "fanqi-referee-private.h"

#define TIME_OUTS_BEFORE_PAUSE 2

static void on_turn_done(gpointer referee, const FanqiTurn *turn);
static void on_turn_failed(gpointer referee, const GError *error, gboolean by_player);

void
referee_drop_turn(FanqiReferee *self)
{
  g_clear_pointer(&self->turn, fanqi_pending_turn_free);
}

void
referee_begin_turn(FanqiReferee *self, gint64 time_left)
{
  if (fanqi_game_is_over(self->game) && FANQI_IS_FIXED_DEALER(self->dealer))
    fanqi_game_set_deal(self->game, fanqi_fixed_dealer_get_deal(FANQI_FIXED_DEALER(self->dealer)));

  g_object_freeze_notify(G_OBJECT(self->clock));
  referee_drop_turn(self);
  referee_wind_clock(self, time_left);
  fanqi_clock_resume(self->clock, FANQI_PAUSE_DEALER);
  if (fanqi_game_is_over(self->game))
    fanqi_clock_resume(self->clock, FANQI_PAUSE_HIDING);
  else
    self->turn = fanqi_pending_turn_new(&(FanqiTurnPlan){
        .node = fanqi_game_get_last(self->game),
        .player = self->seats.players[fanqi_game_get_seat_to_act(self->game)],
        .dealer = self->dealer,
        .clock = self->clock,
        .control = fanqi_game_get_time_control(self->game),
        .pace = self->pace,
        .on_done = on_turn_done,
        .on_failed = on_turn_failed,
        .user_data = self,
    });
  g_object_thaw_notify(G_OBJECT(self->clock));
  referee_notify(self);
}

static gboolean
may_pause_by_itself(FanqiReferee *self)
{
  return referee_is_on_the_clock(self) && fanqi_seats_have_person(&self->seats) &&
         fanqi_seats_always_accept(&self->seats, FANQI_OFFER_PAUSE);
}

/* To act is to decline a draw. A forced pass is not an act. */
static gboolean
expire_offers(FanqiReferee *self, const FanqiTurn *turn)
{
  int other = fanqi_seat_get_other(turn->seat);
  gboolean declines = fanqi_offers_is_open(&self->offers, other, FANQI_OFFER_DRAW);

  if (turn->action.kind == FANQI_ACTION_PASS && !turn->timed_out)
    return FALSE;
  self->offers.expired_at[FANQI_OFFER_DRAW][other] = self->offers.revision;
  fanqi_offers_advance(&self->offers);
  if (turn->revealed != FANQI_EMPTY)
    fanqi_offers_advance(&self->offers);
  return declines;
}

static void
on_turn_done(gpointer referee, const FanqiTurn *turn)
{
  fanqi_referee_play_turn(referee, turn);
}

void
fanqi_referee_play_turn(FanqiReferee *referee, const FanqiTurn *turn)
{
  g_autoptr(FanqiReferee) self = g_object_ref(referee);
  gboolean by_person = fanqi_seats_is_person(&self->seats, turn->seat);
  int *time_outs = &self->seats.time_outs[turn->seat];
  gboolean declines_draw = expire_offers(self, turn);
  FanqiTurn played = *turn;

  played.time_left = referee_get_time_after(self, turn);
  referee_drop_turn(self);
  self->undone.node = NULL;
  if (turn->timed_out) {
    gboolean is_idle =
        by_person && ++*time_outs >= TIME_OUTS_BEFORE_PAUSE && may_pause_by_itself(self);

    if (is_idle)
      *time_outs = 0;
    self->timed_out_seat = turn->seat;
    fanqi_game_time_out(self->game);
    fanqi_clock_pause(self->clock, is_idle ? FANQI_PAUSE_IDLE : FANQI_PAUSE_NONE);
  } else {
    if (by_person && turn->action.kind != FANQI_ACTION_PASS) {
      *time_outs = 0;
      self->timed_out_seat = FANQI_NO_SEAT;
    }
    fanqi_game_play(self->game, &turn->action, turn->revealed);
    if (played.time_left > 0 && fanqi_game_get_n_turns(self->game) > 0)
      fanqi_game_set_time_left(self->game, fanqi_game_get_last(self->game), played.time_left);
  }
  if (fanqi_game_is_over(self->game))
    self->timed_out_seat = FANQI_NO_SEAT;
  g_signal_emit_by_name(self, "played", &played);
  referee_begin_turn(self, FULL_TURN);
  if (declines_draw)
    g_signal_emit_by_name(self, "declined", turn->seat, FANQI_OFFER_DRAW);
}

static void
on_turn_failed(gpointer referee, const GError *error, gboolean by_player)
{
  g_autoptr(FanqiReferee) self = g_object_ref(referee);
  int seat = fanqi_game_get_seat_to_act(self->game);
  gboolean replaced = by_player && !self->seats.is_given[seat] &&
                      g_strcmp0(fanqi_game_get_plugin(self->game, seat), FANQI_CLASSIC_ID) != 0;

  if (replaced)
    fanqi_referee_set_player(self, seat, FANQI_CLASSIC_ID);
  else
    fanqi_referee_pause(self, FANQI_PAUSE_FAILURE);
  g_signal_emit_by_name(self, "failed", seat, error, replaced);
}

gboolean
fanqi_referee_awaits_person(FanqiReferee *self)
{
  FanqiPlayer *player = self->seats.players[fanqi_game_get_seat_to_act(self->game)];

  return self->turn && fanqi_referee_get_pause(self) == FANQI_PAUSE_NONE &&
         FANQI_IS_PERSON(player) && fanqi_person_is_choosing(FANQI_PERSON(player));
}

FanqiDenial
fanqi_referee_play(FanqiReferee *self, const FanqiAction *action, FanqiRefusal *refusal)
{
  FanqiRefusal broken_rule = FANQI_REFUSAL_GAME_OVER;

  if (refusal)
    *refusal = FANQI_REFUSAL_NONE;
  if (fanqi_referee_get_pause(self) != FANQI_PAUSE_NONE)
    return FANQI_DENIAL_PAUSED;
  if (!fanqi_game_is_over(self->game)) {
    if (!fanqi_referee_awaits_person(self))
      return FANQI_DENIAL_NOT_YOUR_TURN;
    broken_rule = fanqi_state_check(fanqi_game_get_state(self->game), action);
  }
  if (refusal)
    *refusal = broken_rule;
  if (broken_rule != FANQI_REFUSAL_NONE)
    return FANQI_DENIAL_RULES;

  fanqi_person_act(FANQI_PERSON(self->seats.players[fanqi_game_get_seat_to_act(self->game)]),
                   action);
  referee_notify(self);
  return FANQI_DENIAL_NONE;
}

FanqiPlayer *
fanqi_referee_get_player(FanqiReferee *self, int seat)
{
  return self->seats.players[seat];
}

int
fanqi_referee_get_timed_out_seat(FanqiReferee *self)
{
  return self->timed_out_seat;
}

void
fanqi_referee_set_pace(FanqiReferee *self, int milliseconds)
{
  if (milliseconds == self->pace)
    return;
  self->pace = milliseconds;
  if (self->turn)
    fanqi_pending_turn_set_pace(self->turn, milliseconds);
  g_object_notify(G_OBJECT(self), "pace");
}

void
fanqi_referee_mark_assisted(FanqiReferee *self)
{
  if (fanqi_game_is_over(self->game) || fanqi_game_get_assists(self->game) & FANQI_ASSIST_HINT)
    return;
  fanqi_game_add_assists(self->game, FANQI_ASSIST_HINT);
  referee_notify(self);
}

/* Ending */

void
fanqi_referee_end(FanqiReferee *self, FanqiEnding ending, int winner)
{
  if (fanqi_game_is_over(self->game))
    return;
  referee_drop_turn(self);
  self->undone.node = NULL;
  self->timed_out_seat = FANQI_NO_SEAT;
  fanqi_game_end(self->game, ending, winner);
  referee_begin_turn(self, FULL_TURN);
}

gboolean
fanqi_referee_can_resign(FanqiReferee *self)
{
  return fanqi_seats_have_person(&self->seats) && !fanqi_game_is_over(self->game);
}

void
fanqi_referee_resign(FanqiReferee *self)
{
  int seat = fanqi_game_get_seat_to_act(self->game);

  if (fanqi_referee_can_resign(self))
    fanqi_referee_end(self, FANQI_ENDING_RESIGNATION,
                      fanqi_seats_is_person(&self->seats, seat) ? fanqi_seat_get_other(seat)
                                                                : seat);
}

void
fanqi_referee_finish_now(FanqiReferee *self, FanqiResult result)
{
  FanqiColor color = result == FANQI_RESULT_RED ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
  int winner = fanqi_game_get_seat_of_color(self->game, color);

  if (result != FANQI_RESULT_PLAYING && winner != FANQI_NO_SEAT)
    fanqi_referee_end(self, FANQI_ENDING_PROVED,
                      result == FANQI_RESULT_DRAW ? FANQI_NO_SEAT : winner);
}

/* Pausing */

FanqiPause
fanqi_referee_get_pause(FanqiReferee *self)
{
  return fanqi_clock_get_pauses(self->clock) & FANQI_PAUSE_HIDING;
}

static void
tell_of_pause(FanqiReferee *self)
{
  if ((int)fanqi_referee_get_pause(self) != self->notified[PROP_PAUSE])
    referee_notify(self);
}

void
fanqi_referee_pause(FanqiReferee *self, FanqiPause reasons)
{
  fanqi_clock_pause(self->clock,
                    fanqi_game_is_over(self->game) ? reasons & ~FANQI_PAUSE_HIDING : reasons);
  tell_of_pause(self);
}

void
fanqi_referee_resume(FanqiReferee *self, FanqiPause reasons)
{
  fanqi_clock_resume(self->clock, reasons);
  tell_of_pause(self);
}

void
fanqi_referee_auto_pause(FanqiReferee *self, FanqiPause reason)
{
  if (may_pause_by_itself(self))
    fanqi_referee_pause(self, reason);
}
