/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Starting games and taking turns. The clock, the computer and undo each have their own file. */

#include "fanqi-session-private.h"

#include <string.h>

#define DEFAULT_PACE (800 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_FINAL_TYPE(FanqiSession, fanqi_session, G_TYPE_OBJECT)

static void
fanqi_session_finalize(GObject *object)
{
  FanqiSession *self = FANQI_SESSION(object);

  fanqi_session_forget_reply(self);
  g_source_destroy(self->timer);
  g_source_unref(self->timer);
  g_hash_table_unref(self->engines);
  g_clear_object(&self->future);
  g_object_unref(self->game);
  g_object_unref(self->board);
  g_object_unref(self->catalog);

  G_OBJECT_CLASS(fanqi_session_parent_class)->finalize(object);
}

static void
fanqi_session_class_init(FanqiSessionClass *klass)
{
  static const char *const plain_signals[] = { "changed", "ended", "replacing" };

  G_OBJECT_CLASS(klass)->finalize = fanqi_session_finalize;

  for (gsize i = 0; i < G_N_ELEMENTS(plain_signals); i++)
    g_signal_new(plain_signals[i], FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
  g_signal_new("tick", FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_INT);
  g_signal_new("opponent-failed", FANQI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
fanqi_session_init(FanqiSession *self)
{
  self->board = fanqi_board_new();
  self->game = fanqi_game_new();
  self->engines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  self->pace = DEFAULT_PACE;
}

FanqiSession *
fanqi_session_new(FanqiCatalog *catalog, FanqiTimeFunc now)
{
  FanqiSession *self = g_object_new(FANQI_TYPE_SESSION, NULL);

  self->catalog = g_object_ref(catalog);
  self->now = now;
  self->timer = fanqi_timer_new(now, fanqi_session_wake, self);
  return self;
}

FanqiBoard *
fanqi_session_get_board(FanqiSession *self)
{
  return self->board;
}

FanqiGame *
fanqi_session_get_game(FanqiSession *self)
{
  return self->game;
}

void
fanqi_session_begin_turn(FanqiSession *self)
{
  fanqi_session_forget_reply(self);
  fanqi_session_wind_clock(self, 0);
  self->rest = (FanqiCountdown){ .left = self->pace };
  if (fanqi_game_is_over(self->game))
    self->pause = FANQI_PAUSE_NONE;
}

void
fanqi_session_reset_board(FanqiSession *self)
{
  int n_turns = fanqi_game_get_n_turns(self->game);

  memset(self->time_outs, 0, sizeof self->time_outs);
  fanqi_board_reset(self->board, fanqi_game_get_position(self->game),
                    n_turns > 0 ? &fanqi_game_get_turn(self->game, n_turns - 1)->action : NULL);
}

void
fanqi_session_announce(FanqiSession *self, gboolean may_have_ended)
{
  fanqi_session_schedule(self);
  if (may_have_ended && fanqi_game_is_over(self->game))
    g_signal_emit_by_name(self, "ended");
  g_signal_emit_by_name(self, "changed");
}

void
fanqi_session_show_turn(FanqiSession *self)
{
  FanqiTurn turn = *fanqi_game_get_turn(self->game, fanqi_game_get_n_turns(self->game) - 1);

  g_clear_object(&self->future);
  fanqi_session_begin_turn(self);
  fanqi_board_play(self->board, &turn.action, turn.revealed);
  fanqi_session_announce(self, TRUE);
}

/* Takes @game and @future. */
static void
replace_game(FanqiSession *self, FanqiGame *game, FanqiGame *future, FanqiPause pause,
             gint64 time_left)
{
  g_signal_emit_by_name(self, "replacing");

  g_object_unref(self->game);
  g_clear_object(&self->future);
  self->game = game;
  self->future = future;
  self->pause = pause;
  fanqi_session_begin_turn(self);
  fanqi_session_wind_clock(self, time_left);
  fanqi_session_drop_unseated_engines(self);
  fanqi_session_reset_board(self);
  fanqi_session_announce(self, FALSE);
}

void
fanqi_session_new_game(FanqiSession *self, const char *first, const char *second, int clock)
{
  FanqiGame *game = fanqi_game_new();

  fanqi_session_seat(self, game, 0, first);
  fanqi_session_seat(self, game, 1, second);
  fanqi_game_set_clock(game, clock);
  replace_game(self, game, NULL, FANQI_PAUSE_NONE, 0);
}

void
fanqi_session_rematch(FanqiSession *self)
{
  FanqiGame *game = fanqi_game_new_with_deal(fanqi_game_get_deal(self->game));

  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_game_set_player(game, fanqi_seat_get_other(seat), fanqi_game_get_plugin(self->game, seat),
                          fanqi_game_get_plugin_name(self->game, seat));
  fanqi_game_set_clock(game, fanqi_game_get_clock(self->game));
  fanqi_game_add_assists(game, FANQI_ASSIST_REMATCH);
  replace_game(self, game, NULL, FANQI_PAUSE_NONE, 0);
}

void
fanqi_session_load(FanqiSession *self, FanqiGame *game)
{
  fanqi_session_restore(self, game, NULL, 0);
}

void
fanqi_session_restore(FanqiSession *self, FanqiGame *game, FanqiGame *future, gint64 time_left)
{
  FanqiGame *copy = fanqi_game_copy(game);
  gboolean can_redo =
      future && fanqi_game_leads_to(game, future) && !fanqi_game_leads_to(future, game);

  /* The names may have been saved in another language. */
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_session_seat(self, copy, seat, fanqi_game_get_plugin(game, seat));
  replace_game(self, copy, can_redo ? fanqi_game_copy(future) : NULL, FANQI_PAUSE_RESTORED,
               time_left);
}

FanqiDenial
fanqi_session_play(FanqiSession *self, const FanqiAction *action, FanqiRefusal *refusal)
{
  int seat = fanqi_game_get_seat_to_act(self->game);
  FanqiRefusal broken_rule;

  if (refusal)
    *refusal = FANQI_REFUSAL_NONE;
  if (self->pause != FANQI_PAUSE_NONE)
    return FANQI_DENIAL_PAUSED;
  if (plugin_to_act(self->game) && !fanqi_game_is_over(self->game))
    return FANQI_DENIAL_COMPUTERS_TURN;

  broken_rule = fanqi_game_play(self->game, action);
  if (refusal)
    *refusal = broken_rule;
  if (broken_rule != FANQI_REFUSAL_NONE)
    return FANQI_DENIAL_RULES;

  self->time_outs[seat] = 0;
  fanqi_session_show_turn(self);
  return FANQI_DENIAL_NONE;
}

gboolean
fanqi_session_is_choice(FanqiSession *self, FanqiGame *game, int index)
{
  const FanqiPosition *position = fanqi_game_get_position_at(game, index);

  return !fanqi_game_get_plugin(self->game, fanqi_seat_of_turn(index)) &&
         !position_forces_pass(position);
}

gboolean
fanqi_session_awaits_person(FanqiSession *self)
{
  return self->pause == FANQI_PAUSE_NONE && !fanqi_game_is_over(self->game) &&
         fanqi_session_is_choice(self, self->game, fanqi_game_get_n_turns(self->game));
}

static void
end_game(FanqiSession *self, FanqiEnding ending, int winner)
{
  fanqi_game_end(self->game, ending, winner);
  g_clear_object(&self->future);
  fanqi_session_begin_turn(self);
  fanqi_session_announce(self, TRUE);
}

gboolean
fanqi_session_can_resign(FanqiSession *self)
{
  return has_person(self->game) && !fanqi_game_is_over(self->game);
}

void
fanqi_session_resign(FanqiSession *self)
{
  int seat = fanqi_game_get_seat_to_act(self->game);

  if (fanqi_session_can_resign(self))
    end_game(self, FANQI_ENDING_RESIGNATION,
             plugin_to_act(self->game) ? seat : fanqi_seat_get_other(seat));
}

void
fanqi_session_finish_now(FanqiSession *self, FanqiResult result)
{
  FanqiColor color = result == FANQI_RESULT_RED ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
  int winner = fanqi_game_get_seat_of_color(self->game, color);

  if (fanqi_game_is_over(self->game) || result == FANQI_RESULT_PLAYING || winner == FANQI_NO_SEAT)
    return;
  end_game(self, FANQI_ENDING_PROVED, result == FANQI_RESULT_DRAW ? FANQI_NO_SEAT : winner);
}

void
fanqi_session_mark_assisted(FanqiSession *self)
{
  if (fanqi_game_is_over(self->game) || fanqi_game_get_assists(self->game) & FANQI_ASSIST_HINT)
    return;
  fanqi_game_add_assists(self->game, FANQI_ASSIST_HINT);
  fanqi_session_announce(self, FALSE);
}
