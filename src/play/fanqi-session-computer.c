/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The seats that plugins play. */

#include "fanqi-engine.h"
#include "fanqi-protocol.h"
#include "fanqi-session-private.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

#define FALLBACK_PLUGIN "floyd"

void
fanqi_session_seat(FanqiSession *self, FanqiGame *game, int seat, const char *plugin)
{
  FanqiOpponent *opponent = plugin ? fanqi_catalog_lookup(self->catalog, plugin) : NULL;

  if (opponent)
    fanqi_game_set_player(game, seat, plugin, fanqi_opponent_get_name(opponent));
  else if (g_strcmp0(plugin, fanqi_game_get_plugin(game, seat)) != 0)
    fanqi_game_set_player(game, seat, plugin, NULL);
}

static gboolean
is_unseated(gpointer plugin, gpointer engine, gpointer game)
{
  return g_strcmp0(plugin, fanqi_game_get_plugin(game, 0)) != 0 &&
         g_strcmp0(plugin, fanqi_game_get_plugin(game, 1)) != 0;
}

void
fanqi_session_drop_unseated_engines(FanqiSession *self)
{
  g_hash_table_foreach_remove(self->engines, is_unseated, self->game);
}

void
fanqi_session_forget_reply(FanqiSession *self)
{
  g_autoptr(GCancellable) request = g_steal_pointer(&self->request);

  self->reply_state = REPLY_NOT_ASKED;
  g_cancellable_cancel(request);
}

static void
change_player(FanqiSession *self, int seat, const char *plugin)
{
  fanqi_session_seat(self, self->game, seat, plugin);
  self->time_outs[seat] = 0;
  if (seat == fanqi_game_get_seat_to_act(self->game))
    fanqi_session_begin_turn(self);
  fanqi_session_drop_unseated_engines(self);
  fanqi_session_announce(self, FALSE);
}

void
fanqi_session_set_player(FanqiSession *self, int seat, const char *plugin)
{
  if (!fanqi_game_is_over(self->game) &&
      g_strcmp0(plugin, fanqi_game_get_plugin(self->game, seat)) != 0)
    change_player(self, seat, plugin);
}

static void
fall_back(FanqiSession *self, const char *reason)
{
  int seat = fanqi_game_get_seat_to_act(self->game);
  g_autofree char *name = g_strdup(fanqi_game_get_plugin_name(self->game, seat));
  g_autofree char *cause = g_strdup(reason);
  gboolean replaced = !g_str_equal(plugin_to_act(self->game), FALLBACK_PLUGIN);

  if (!replaced)
    self->pause = FANQI_PAUSE_FAILURE;
  change_player(self, seat, FALLBACK_PLUGIN);
  g_signal_emit_by_name(self, "opponent-failed", name, cause, replaced);
}

static void
on_reply(GObject *engine, GAsyncResult *result, gpointer session)
{
  g_autoptr(FanqiSession) self = NULL;
  g_autoptr(GError) error = NULL;
  FanqiAction action;
  gboolean chosen = fanqi_engine_choose_finish(FANQI_ENGINE(engine), result, &action, &error);

  /* The turn is past, and the session may be gone. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self = g_object_ref(session);
  g_clear_object(&self->request);
  if (!chosen) {
    fall_back(self, error->message);
    return;
  }
  self->reply = action;
  self->reply_state = REPLY_READY;
  fanqi_session_schedule(self);
}

static FanqiEngine *
ensure_engine(FanqiSession *self, const char *plugin)
{
  FanqiEngine *engine = g_hash_table_lookup(self->engines, plugin);

  if (!engine) {
    engine = fanqi_engine_new_for_plugin(plugin);
    g_hash_table_insert(self->engines, g_strdup(plugin), engine);
  }
  return engine;
}

/* Half the clock at most, so that a plugin that hangs is caught before it loses the turn. */
static int
get_think_time(FanqiSession *self, FanqiOpponent *opponent)
{
  gint64 time_left = fanqi_session_get_time_left(self);
  int wanted = fanqi_opponent_get_think_time(opponent);

  return time_left < 0 ? wanted : (int)MIN(wanted, time_left / G_TIME_SPAN_MILLISECOND / 2 + 1);
}

void
fanqi_session_ask_computer(FanqiSession *self)
{
  /* The id may come from a file, so nothing is started that the catalog does not list. */
  FanqiOpponent *opponent = fanqi_catalog_lookup(self->catalog, plugin_to_act(self->game));
  FanqiEngine *engine;

  if (!opponent || fanqi_opponent_get_problem(opponent)) {
    g_autofree char *id = fanqi_text_clean(plugin_to_act(self->game), FANQI_TEXT_REMARK);
    g_autofree char *missing = g_strdup_printf(_("The plugin “%s” is not installed"), id);

    fall_back(self, opponent ? fanqi_opponent_get_problem(opponent) : missing);
    return;
  }

  engine = ensure_engine(self, fanqi_opponent_get_id(opponent));
  self->reply_state = REPLY_AWAITED;
  self->request = g_cancellable_new();
  fanqi_engine_set_seed(engine, g_random_int());
  fanqi_engine_choose_async(engine, fanqi_game_get_position(self->game),
                            get_think_time(self, opponent), self->request, on_reply, self);
}
