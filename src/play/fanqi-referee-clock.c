/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each seat's time. The game's turns hold what was left after them, so going back in a game, or
 * loading one, needs nothing more to restore both times. */

#include "fanqi-referee-private.h"

static FanqiTimeControl
get_control(FanqiReferee *self)
{
  return fanqi_game_get_time_control(self->game);
}

/* The first turn is not timed, so that a new game waits for its player. */
gboolean
referee_is_on_the_clock(FanqiReferee *self)
{
  return get_control(self).kind != FANQI_TIME_NONE && fanqi_game_get_n_turns(self->game) > 0;
}

/* What @seat has at the start of its next turn, or had at the start of this one. */
static gint64
get_full_time(FanqiReferee *self, int seat)
{
  FanqiNode *node = fanqi_game_get_last(self->game);
  const FanqiTurn *turn;

  if (get_control(self).kind == FANQI_TIME_PER_GAME)
    for (; (turn = fanqi_node_get_turn(node)); node = fanqi_node_get_parent(node))
      if (turn->seat == seat && turn->time_left > 0)
        return turn->time_left * G_TIME_SPAN_MILLISECOND;
  return get_control(self).seconds * G_TIME_SPAN_SECOND;
}

void
referee_wind_clock(FanqiReferee *self, gint64 time_left)
{
  gint64 full = get_full_time(self, fanqi_game_get_seat_to_act(self->game));

  if (full == 0 || fanqi_game_is_over(self->game))
    fanqi_clock_wind(self->clock, -1, FALSE);
  else
    fanqi_clock_wind(self->clock, time_left > 0 ? MIN(time_left, full) : full,
                     referee_is_on_the_clock(self));
}

int
referee_get_time_after(FanqiReferee *self, const FanqiTurn *turn)
{
  gint64 left = MAX(fanqi_clock_get_time_left(self->clock) / G_TIME_SPAN_MILLISECOND, 1);
  gint64 full = get_full_time(self, turn->seat) / G_TIME_SPAN_MILLISECOND;
  gboolean is_first = fanqi_game_get_n_turns(self->game) == 0;
  g_autoptr(FanqiState) after = NULL;

  if (get_control(self).kind != FANQI_TIME_PER_GAME || turn->timed_out)
    return 0;

  /* A friend times itself, but cannot gain time. A forced pass takes none. */
  if (turn->time_left > 0)
    left = MIN(turn->time_left, full);
  else if (turn->action.kind == FANQI_ACTION_PASS)
    left = full;

  /* A chain of captures is one turn, and earns one increment. */
  after = fanqi_state_play(fanqi_game_get_state(self->game), &turn->action, turn->revealed);
  if (!is_first && !fanqi_state_is_mid_turn(after))
    left += get_control(self).increment * G_TIME_SPAN_SECOND / G_TIME_SPAN_MILLISECOND;
  return (int)left;
}

gint64
fanqi_referee_get_time_left(FanqiReferee *self, int seat)
{
  gboolean is_to_act = seat == fanqi_game_get_seat_to_act(self->game);

  if (is_to_act && !fanqi_game_is_over(self->game))
    return fanqi_clock_get_time_left(self->clock);
  if (get_control(self).kind != FANQI_TIME_PER_GAME)
    return -1;
  return is_to_act && fanqi_game_get_ending(self->game) == FANQI_ENDING_TIME
             ? 0
             : get_full_time(self, seat);
}

void
fanqi_referee_set_time_left(FanqiReferee *self, gint64 microseconds)
{
  referee_wind_clock(self, microseconds);
}

void
fanqi_referee_set_clock(FanqiReferee *self, FanqiTimeControl control)
{
  gboolean has_begun = fanqi_node_get_n_children(fanqi_game_get_root(self->game)) > 0;
  gboolean is_for_game =
      control.kind == FANQI_TIME_PER_GAME || get_control(self).kind == FANQI_TIME_PER_GAME;

  if (fanqi_game_is_over(self->game) || fanqi_time_control_equal(control, get_control(self)) ||
      (has_begun && is_for_game))
    return;
  fanqi_game_set_time_control(self->game, control);
  referee_wind_clock(self, FULL_TURN);
  referee_notify(self);
}
