/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The referee as an object: its properties and signals. */

#include "fanqi-referee-private.h"

G_DEFINE_FINAL_TYPE(FanqiReferee, fanqi_referee, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];

static int
get_status(FanqiReferee *self, guint id)
{
  switch (id) {
  case PROP_SEAT_TO_ACT:
    return fanqi_game_is_over(self->game) ? FANQI_NO_SEAT : fanqi_game_get_seat_to_act(self->game);
  case PROP_TIMED_OUT_SEAT:
    return self->timed_out_seat;
  case PROP_PAUSE:
    return (int)fanqi_referee_get_pause(self);
  case PROP_OVER:
    return fanqi_game_is_over(self->game);
  case PROP_PAUSED:
    return fanqi_referee_get_pause(self) != FANQI_PAUSE_NONE;
  case PROP_AWAITS_PERSON:
    return fanqi_referee_awaits_person(self);
  case PROP_ASSISTED:
    return fanqi_game_get_assists(self->game) != FANQI_ASSIST_NONE;
  case PROP_CAN_UNDO:
    return fanqi_referee_can_undo(self);
  case PROP_CAN_REDO:
    return fanqi_referee_can_redo(self);
  default:
    return fanqi_referee_can_resign(self);
  }
}

/* A handler may change the game again, so each step reads it afresh. */
void
referee_notify(FanqiReferee *referee)
{
  g_autoptr(FanqiReferee) self = g_object_ref(referee);
  gboolean has_just_ended;

  g_object_freeze_notify(G_OBJECT(self));
  if (fanqi_cursor_get_game(self->cursor) != self->game) {
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_GAME]);
    fanqi_cursor_set_game(self->cursor, self->game);
  } else if (fanqi_cursor_get_node(self->cursor) != fanqi_game_get_last(self->game)) {
    fanqi_cursor_go_to(self->cursor, fanqi_game_get_last(self->game));
  }
  for (guint id = PROP_SEAT_TO_ACT; id < N_PROPS; id++) {
    int status = get_status(self, id);

    if (status != self->notified[id])
      g_object_notify_by_pspec(G_OBJECT(self), props[id]);
    self->notified[id] = status;
  }
  g_object_thaw_notify(G_OBJECT(self));

  has_just_ended = fanqi_game_is_over(self->game) && !self->has_told_of_end;
  self->has_told_of_end = fanqi_game_is_over(self->game);
  if (has_just_ended)
    g_signal_emit_by_name(self, "ended");
  g_signal_emit_by_name(self, "changed");
}

static void
on_frozen(FanqiReferee *self)
{
  fanqi_referee_auto_pause(self, FANQI_PAUSE_SLEEP);
}

static void
fanqi_referee_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  FanqiReferee *self = FANQI_REFEREE(object);
  gpointer parts[] = { NULL, self->game, self->cursor, fanqi_referee_get_board(self), self->clock };

  if (id < PROP_PACE)
    g_value_set_object(value, parts[id]);
  else if (id < PROP_PAUSE)
    g_value_set_int(value, id == PROP_PACE ? self->pace : get_status(self, id));
  else if (id == PROP_PAUSE)
    g_value_set_uint(value, get_status(self, id));
  else
    g_value_set_boolean(value, get_status(self, id));
}

static void
fanqi_referee_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  fanqi_referee_set_pace(FANQI_REFEREE(object), g_value_get_int(value));
}

static void
fanqi_referee_finalize(GObject *object)
{
  FanqiReferee *self = FANQI_REFEREE(object);

  referee_drop_turn(self);
  fanqi_seats_clear(&self->seats);
  g_object_unref(self->dealer);
  g_object_unref(self->game);
  g_object_unref(self->clock);
  g_object_unref(self->cursor);
  g_clear_object(&self->catalog);

  G_OBJECT_CLASS(fanqi_referee_parent_class)->finalize(object);
}

static void
fanqi_referee_class_init(FanqiRefereeClass *klass)
{
  static const char *const booleans[] = { "over",     "paused",   "awaits-person", "assisted",
                                          "can-undo", "can-redo", "can-resign" };
  static const char *const plain_signals[] = { "changed", "ended", "replacing" };
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_referee_get_property;
  object_class->set_property = fanqi_referee_set_property;
  object_class->finalize = fanqi_referee_finalize;

  props[PROP_GAME] = g_param_spec_object("game", NULL, NULL, FANQI_TYPE_GAME, flags);
  props[PROP_CURSOR] = g_param_spec_object("cursor", NULL, NULL, FANQI_TYPE_CURSOR, flags);
  props[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, flags);
  props[PROP_CLOCK] = g_param_spec_object("clock", NULL, NULL, FANQI_TYPE_CLOCK, flags);
  props[PROP_PACE] = g_param_spec_int("pace", NULL, NULL, 0, G_MAXINT, FANQI_PACE_NORMAL,
                                      flags | G_PARAM_WRITABLE);
  props[PROP_SEAT_TO_ACT] = g_param_spec_int("seat-to-act", NULL, NULL, FANQI_NO_SEAT, 1, 0, flags);
  props[PROP_TIMED_OUT_SEAT] =
      g_param_spec_int("timed-out-seat", NULL, NULL, FANQI_NO_SEAT, 1, FANQI_NO_SEAT, flags);
  props[PROP_PAUSE] = g_param_spec_uint("pause", NULL, NULL, 0, FANQI_PAUSE_HIDING, 0, flags);
  for (guint id = PROP_OVER; id < N_PROPS; id++)
    props[id] = g_param_spec_boolean(booleans[id - PROP_OVER], NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  for (gsize i = 0; i < G_N_ELEMENTS(plain_signals); i++)
    g_signal_new(plain_signals[i], FANQI_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
  g_signal_new("failed", FANQI_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
               G_TYPE_INT, G_TYPE_ERROR, G_TYPE_BOOLEAN);
  g_signal_new("played", FANQI_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("declined", FANQI_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               2, G_TYPE_INT, G_TYPE_UINT);
}

static void
fanqi_referee_init(FanqiReferee *self)
{
  self->cursor = fanqi_cursor_new(NULL);
  self->pace = FANQI_PACE_NORMAL;
}

FanqiReferee *
fanqi_referee_new(FanqiCatalog *catalog, FanqiTimeFunc now)
{
  FanqiReferee *self = g_object_new(FANQI_TYPE_REFEREE, NULL);

  g_set_object(&self->catalog, catalog);
  self->clock = fanqi_clock_new(now);
  g_signal_connect_object(self->clock, "frozen", G_CALLBACK(on_frozen), self, G_CONNECT_SWAPPED);
  fanqi_referee_start_with(self, fanqi_cursor_get_game(self->cursor), NULL, NULL, NULL);
  return self;
}

FanqiCursor *
fanqi_referee_get_cursor(FanqiReferee *self)
{
  return self->cursor;
}

FanqiBoard *
fanqi_referee_get_board(FanqiReferee *self)
{
  return fanqi_cursor_get_board(self->cursor);
}

FanqiClock *
fanqi_referee_get_clock(FanqiReferee *self)
{
  return self->clock;
}

FanqiGame *
fanqi_referee_get_game(FanqiReferee *self)
{
  return self->game;
}
