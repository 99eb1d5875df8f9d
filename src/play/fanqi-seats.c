/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-seats.h"

#include "fanqi-computer.h"
#include "fanqi-pending-turn.h"
#include "fanqi-person.h"

void
fanqi_seats_clear(FanqiSeats *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    g_clear_object(&self->players[seat]);
}

void
fanqi_seats_fill(FanqiSeats *self, int seat, FanqiPlayer *given, FanqiCatalog *catalog,
                 const char *plugin)
{
  g_autoptr(FanqiPlayer) player = NULL;

  if (given)
    player = g_object_ref(given);
  else
    player = plugin ? fanqi_computer_new_for_plugin(catalog, plugin) : fanqi_person_new();
  g_set_object(&self->players[seat], player);
  self->is_given[seat] = given != NULL;
  self->time_outs[seat] = 0;
}

gboolean
fanqi_seats_is_person(FanqiSeats *self, int seat)
{
  return FANQI_IS_PERSON(self->players[seat]);
}

gboolean
fanqi_seats_have_person(FanqiSeats *self)
{
  return fanqi_seats_is_person(self, 0) || fanqi_seats_is_person(self, 1);
}

gboolean
fanqi_seats_always_accept(FanqiSeats *self, FanqiOffer offer)
{
  return (FANQI_PLAYER_GET_CLASS(self->players[0])->always_accepts &
          FANQI_PLAYER_GET_CLASS(self->players[1])->always_accepts & 1U << offer) != 0;
}

gboolean
fanqi_seats_settle_offers(FanqiSeats *self)
{
  return FANQI_PLAYER_GET_CLASS(self->players[0])->settles_offers ||
         FANQI_PLAYER_GET_CLASS(self->players[1])->settles_offers;
}

static gboolean
is_choice(FanqiSeats *self, FanqiNode *node)
{
  return fanqi_seats_is_person(self, fanqi_node_get_seat_to_act(node)) &&
         fanqi_node_begins_choice(node);
}

FanqiNode *
fanqi_seats_find_last_choice(FanqiSeats *self, FanqiNode *node)
{
  do
    node = fanqi_node_get_parent(node);
  while (node && !is_choice(self, node));
  return node;
}

FanqiNode *
fanqi_seats_find_next_choice(FanqiSeats *self, FanqiNode *node)
{
  do
    node = fanqi_node_get_child(node, 0);
  while (node && fanqi_node_get_n_children(node) > 0 && !is_choice(self, node));
  return node;
}
