/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The object, and the fields that head a game's file. */

#include "fanqi-game-private.h"
#include "fanqi-node-private.h"

G_DEFINE_FINAL_TYPE(FanqiGame, fanqi_game, G_TYPE_OBJECT)

static guint changed_signal;

static void
fanqi_game_finalize(GObject *object)
{
  FanqiGame *self = FANQI_GAME(object);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free(self->seats[seat].plugin);
    g_free(self->seats[seat].name);
  }
  g_free(self->proof);
  fanqi_node_free(fanqi_game_get_root(self));
  g_ptr_array_unref(self->main_line);

  G_OBJECT_CLASS(fanqi_game_parent_class)->finalize(object);
}

static void
fanqi_game_class_init(FanqiGameClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_game_finalize;

  changed_signal = g_signal_new("changed", FANQI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  g_signal_new("removing", FANQI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
}

static void
fanqi_game_init(FanqiGame *self)
{
  self->id = (guint64)g_random_int() << 32 | g_random_int();
  self->date = g_get_real_time() / G_USEC_PER_SEC;
  self->local_seat = FANQI_NO_SEAT;
  self->main_line = g_ptr_array_new();
}

void
fanqi_game_emit_changed(FanqiGame *self)
{
  g_signal_emit(self, changed_signal, 0);
}

FanqiGame *
fanqi_game_new(const FanqiVariant *variant)
{
  g_autoptr(FanqiState) start = fanqi_state_new(variant);

  return fanqi_game_new_from_state(start);
}

FanqiGame *
fanqi_game_new_from_state(FanqiState *start)
{
  FanqiGame *self = g_object_new(FANQI_TYPE_GAME, NULL);

  g_ptr_array_add(self->main_line, fanqi_node_new_root(start));
  return self;
}

FanqiGame *
fanqi_game_copy_fields(FanqiGame *self)
{
  FanqiGame *copy = fanqi_game_new_from_state(fanqi_game_get_state_at(self, 0));

  copy->id = self->id;
  copy->date = self->date;
  copy->time_control = self->time_control;
  copy->assists = self->assists;
  copy->proof = g_strdup(self->proof);
  copy->local_seat = self->local_seat;
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    const GameSeat *player = &self->seats[seat];

    copy->seats[seat] =
        (GameSeat){ g_strdup(player->plugin), g_strdup(player->name), player->is_friend };
  }
  return copy;
}

const FanqiVariant *
fanqi_game_get_variant(FanqiGame *self)
{
  return fanqi_state_get_variant(fanqi_game_get_state_at(self, 0));
}

gboolean
fanqi_game_has_usual_start(FanqiGame *self)
{
  g_autoptr(FanqiState) usual = fanqi_state_new(fanqi_game_get_variant(self));

  return fanqi_state_equal(usual, fanqi_game_get_state_at(self, 0));
}

guint64
fanqi_game_get_id(FanqiGame *self)
{
  return self->id;
}

void
fanqi_game_set_id(FanqiGame *self, guint64 id)
{
  self->id = id;
}

gint64
fanqi_game_get_date(FanqiGame *self)
{
  return self->date;
}

void
fanqi_game_set_date(FanqiGame *self, gint64 date)
{
  self->date = date;
}

FanqiTimeControl
fanqi_game_get_time_control(FanqiGame *self)
{
  return self->time_control;
}

void
fanqi_game_set_time_control(FanqiGame *self, FanqiTimeControl control)
{
  g_return_if_fail(fanqi_time_control_is_valid(control));

  self->time_control = control;
}

FanqiAssist
fanqi_game_get_assists(FanqiGame *self)
{
  return self->assists;
}

void
fanqi_game_add_assists(FanqiGame *self, FanqiAssist assists)
{
  if ((assists & ~self->assists) == 0)
    return;
  self->assists |= assists;
  fanqi_game_emit_changed(self);
}

gboolean
fanqi_game_is_study(FanqiGame *self)
{
  return (self->assists & FANQI_ASSIST_STUDY) != 0;
}

const char *
fanqi_game_get_proof(FanqiGame *self)
{
  return self->proof;
}

void
fanqi_game_set_proof(FanqiGame *self, const char *proof)
{
  g_autofree char *old = self->proof;

  self->proof = g_strdup(proof);
}
