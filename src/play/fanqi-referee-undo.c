/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Undo, redo, and taking a turn back by agreement. */

#include "fanqi-referee-private.h"

static void
jump(FanqiReferee *self, FanqiNode *node)
{
  referee_drop_turn(self);
  self->timed_out_seat = FANQI_NO_SEAT;
  memset(self->seats.time_outs, 0, sizeof self->seats.time_outs);
  fanqi_game_set_last(self->game, node);
  referee_begin_turn(self, FULL_TURN);
}

/* A signed game must stay as it was signed. */
static gboolean
may_go_back(FanqiReferee *self)
{
  return fanqi_seats_always_accept(&self->seats, FANQI_OFFER_TAKE_BACK_FIRST) &&
         !fanqi_game_get_proof(self->game);
}

static FanqiNode *
find_undo_target(FanqiReferee *self)
{
  FanqiGame *game = self->game;

  if (!may_go_back(self) || !fanqi_seats_have_person(&self->seats))
    return NULL;
  if (fanqi_ending_can_be_declared(fanqi_game_get_ending(game), fanqi_game_get_winner(game)))
    return fanqi_game_get_last(game);
  return fanqi_seats_find_last_choice(&self->seats, fanqi_game_get_last(game));
}

gboolean
fanqi_referee_can_undo(FanqiReferee *self)
{
  return find_undo_target(self) != NULL;
}

void
fanqi_referee_undo(FanqiReferee *self)
{
  g_autoptr(FanqiGame) game = g_object_ref(self->game);
  FanqiNode *target = find_undo_target(self);

  if (!target)
    return;
  if (target == fanqi_game_get_last(game))
    self->undone =
        (UndoneEnding){ target, fanqi_game_get_ending(game), fanqi_game_get_winner(game) };
  fanqi_game_add_assists(game, FANQI_ASSIST_UNDO);
  if (game == self->game)
    jump(self, target);
}

gboolean
fanqi_referee_can_redo(FanqiReferee *self)
{
  FanqiNode *last = fanqi_game_get_last(self->game);

  return !fanqi_game_is_over(self->game) && may_go_back(self) &&
         (last == self->undone.node || fanqi_node_get_n_children(last) > 0);
}

void
fanqi_referee_redo(FanqiReferee *self)
{
  FanqiNode *last = fanqi_game_get_last(self->game);

  if (!fanqi_referee_can_redo(self))
    return;
  if (last == self->undone.node)
    fanqi_referee_end(self, self->undone.ending, self->undone.winner);
  else
    jump(self, fanqi_seats_find_next_choice(&self->seats, last));
}

FanqiNode *
referee_find_take_back(FanqiReferee *self, int seat)
{
  FanqiNode *node = fanqi_game_get_last(self->game);
  const FanqiTurn *turn;

  while ((turn = fanqi_node_get_turn(node)) && turn->revealed == FANQI_EMPTY) {
    node = fanqi_node_get_parent(node);
    if (turn->seat == seat && fanqi_node_begins_choice(node))
      return node;
  }
  return NULL;
}

/* The turns are deleted, so that both players' records stay the same. */
void
referee_take_back(FanqiReferee *self, int seat)
{
  FanqiNode *node = referee_find_take_back(self, seat);

  referee_drop_turn(self);
  fanqi_game_remove(self->game, fanqi_node_get_child(node, 0));
  jump(self, node);
}
