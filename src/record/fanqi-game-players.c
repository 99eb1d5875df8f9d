/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who sits in a game's two seats. */

#include "fanqi-game-private.h"
#include "fanqi-text.h"

static void
set_seat(FanqiGame *self, int seat, const char *plugin, const char *name, gboolean is_friend)
{
  GameSeat old = self->seats[seat];

  self->seats[seat] =
      (GameSeat){ g_strdup(plugin), name ? fanqi_text_clean(name, FANQI_TEXT_NAME) : NULL,
                  is_friend };
  g_free(old.plugin);
  g_free(old.name);
  fanqi_game_emit_changed(self);
}

void
fanqi_game_set_player(FanqiGame *self, int seat, const char *plugin, const char *name)
{
  g_return_if_fail(seat == 0 || seat == 1);

  /* A person who takes up a seat again keeps their name. */
  if (plugin || !fanqi_game_is_person(self, seat))
    set_seat(self, seat, plugin, plugin && name && *name ? name : plugin, FALSE);
}

void
fanqi_game_set_person(FanqiGame *self, int seat, const char *name)
{
  g_return_if_fail(seat == 0 || seat == 1);

  set_seat(self, seat, NULL, name && *name ? name : NULL, FALSE);
}

void
fanqi_game_set_friend(FanqiGame *self, int seat, const char *name)
{
  g_return_if_fail((seat == 0 || seat == 1) && name != NULL);

  set_seat(self, seat, NULL, name, TRUE);
}

void
fanqi_game_set_local_seat(FanqiGame *self, int local)
{
  self->local_seat = local;
  fanqi_game_emit_changed(self);
}

int
fanqi_game_get_local_seat(FanqiGame *self)
{
  return self->local_seat;
}

const char *
fanqi_game_get_plugin(FanqiGame *self, int seat)
{
  g_return_val_if_fail(seat == 0 || seat == 1, NULL);

  return self->seats[seat].plugin;
}

const char *
fanqi_game_get_name(FanqiGame *self, int seat)
{
  g_return_val_if_fail(seat == 0 || seat == 1, NULL);

  return self->seats[seat].name;
}

gboolean
fanqi_game_is_friend(FanqiGame *self, int seat)
{
  return self->seats[seat].is_friend;
}

gboolean
fanqi_game_is_person(FanqiGame *self, int seat)
{
  return !self->seats[seat].plugin && !self->seats[seat].is_friend;
}

int
fanqi_game_get_lone_person(FanqiGame *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS && self->local_seat == FANQI_NO_SEAT; seat++) {
    if (!self->seats[seat].name && !fanqi_game_is_person(self, fanqi_seat_get_other(seat)))
      return seat;
  }
  return self->local_seat;
}

gboolean
fanqi_game_has_acted(FanqiGame *self, int seat)
{
  for (int i = 0; i < fanqi_game_get_n_turns(self); i++) {
    if (fanqi_game_get_turn(self, i)->seat == seat)
      return TRUE;
  }
  return FALSE;
}

int
fanqi_game_get_seat_to_act(FanqiGame *self)
{
  return fanqi_node_get_seat_to_act(fanqi_game_get_last(self));
}

FanqiColor
fanqi_game_get_color(FanqiGame *self, int seat)
{
  return fanqi_node_get_color(fanqi_game_get_last(self), seat);
}

int
fanqi_game_get_seat_of_color(FanqiGame *self, FanqiColor color)
{
  return fanqi_node_get_seat_of_color(fanqi_game_get_last(self), color);
}
