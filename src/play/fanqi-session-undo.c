/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-session-private.h"

/* How many turns an undo keeps, or -1. A resignation or an early finish is a step of its own. */
static int
find_undo_target(FanqiSession *self)
{
  int index = fanqi_game_get_n_turns(self->game);

  if (has_person(self->game) && fanqi_game_get_ending(self->game) >= FANQI_ENDING_RESIGNATION)
    return index;
  do
    index--;
  while (index >= 0 && !fanqi_session_is_choice(self, self->game, index));
  return index;
}

static void
show_jump(FanqiSession *self)
{
  fanqi_session_begin_turn(self);
  fanqi_session_reset_board(self);
  fanqi_session_announce(self, TRUE);
}

gboolean
fanqi_session_can_undo(FanqiSession *self)
{
  return find_undo_target(self) >= 0;
}

void
fanqi_session_undo(FanqiSession *self)
{
  int target = find_undo_target(self);

  if (target < 0)
    return;
  if (!self->future)
    self->future = fanqi_game_copy(self->game);
  fanqi_game_truncate(self->game, target);
  fanqi_game_add_assists(self->game, FANQI_ASSIST_UNDO);
  show_jump(self);
}

gboolean
fanqi_session_can_redo(FanqiSession *self)
{
  return self->future != NULL;
}

static void
redo_turns(FanqiSession *self)
{
  int index = fanqi_game_get_n_turns(self->game);

  do {
    const FanqiTurn *turn = fanqi_game_get_turn(self->future, index++);

    if (turn->timed_out)
      fanqi_game_time_out(self->game);
    else
      fanqi_game_play(self->game, &turn->action);
  } while (index < fanqi_game_get_n_turns(self->future) &&
           !fanqi_session_is_choice(self, self->future, index));
}

void
fanqi_session_redo(FanqiSession *self)
{
  if (!self->future)
    return;

  if (fanqi_game_get_n_turns(self->game) < fanqi_game_get_n_turns(self->future))
    redo_turns(self);
  else
    fanqi_game_end(self->game, fanqi_game_get_ending(self->future),
                   fanqi_game_get_winner(self->future));
  if (fanqi_game_leads_to(self->future, self->game))
    g_clear_object(&self->future);
  show_jump(self);
}

FanqiGame *
fanqi_session_get_future(FanqiSession *self)
{
  return self->future;
}
