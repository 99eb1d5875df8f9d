/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-bout.h"

#include "cli-random.h"
#include "fanqi-engine.h"
#include "fanqi-paths.h"
#include "fanqi-plugins.h"
#include "fanqi-protocol.h"
#include "fanqi-text.h"

#define EXEC_PREFIX "exec:"

/* A busy machine alone can delay an answer by this much. */
#define LATE_MILLISECONDS 250

typedef struct {
  FanqiEngine *engines[FANQI_N_SEATS];
  int milliseconds;
  gint64 asked_at;
  CliBoutResult result;
  CliBoutFunc on_over;
  gpointer user_data;
} Bout;

static void play_on(Bout *self);

gboolean
cli_player_init(CliPlayer *self, const char *name, GError **error)
{
  g_autoptr(FanqiOpponent) opponent = NULL;
  g_autofree char *cli = fanqi_paths_get(FANQI_PATH_CLI);
  g_autofree char *program = NULL;

  self->name = name;
  if (g_str_has_prefix(name, EXEC_PREFIX)) {
    if (!g_shell_parse_argv(name + strlen(EXEC_PREFIX), NULL, &self->argv, error))
      return FALSE;
    program = g_filename_display_basename(self->argv[0]);
    self->id = g_strdup("exec");
    self->title = fanqi_text_clean(program, FANQI_TEXT_REMARK);
    return TRUE;
  }

  if (!g_str_equal(name, CLI_RANDOM_ID)) {
    opponent = fanqi_plugins_find_usable(name, error);
    if (!opponent)
      return FALSE;
    self->title = g_strdup(fanqi_opponent_get_name(opponent));
  }
  self->id = g_strdup(name);
  self->argv = g_strdupv((char **)(const char *[]){ cli, "engine", name, NULL });
  return TRUE;
}

void
cli_player_clear(CliPlayer *self)
{
  g_strfreev(self->argv);
  g_free(self->id);
  g_free(self->title);
}

static void
finish(Bout *self)
{
  self->on_over(&self->result, self->user_data);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    g_object_unref(self->engines[seat]);
  g_object_unref(self->result.game);
  g_free(self);
}

static void
on_chosen(GObject *engine, GAsyncResult *result, gpointer user_data)
{
  Bout *self = user_data;
  FanqiGame *game = self->result.game;
  int seat = fanqi_game_get_seat_to_act(game);
  gint64 taken = (g_get_monotonic_time() - self->asked_at) / G_TIME_SPAN_MILLISECOND;
  gboolean was_starting = fanqi_game_get_n_turns(game) < FANQI_N_SEATS;
  g_autoptr(GError) error = NULL;
  FanqiAction action;

  if (!fanqi_engine_choose_finish(FANQI_ENGINE(engine), result, &action, &error)) {
    fanqi_game_end(game, FANQI_ENDING_FORFEIT, fanqi_seat_get_other(seat));
    self->result.forfeit = error;
    self->result.log = fanqi_engine_get_log(FANQI_ENGINE(engine));
    finish(self);
    return;
  }
  if (!was_starting && taken - self->milliseconds > LATE_MILLISECONDS)
    self->result.n_late[seat]++;
  fanqi_game_play(game, &action);
  play_on(self);
}

static void
play_on(Bout *self)
{
  const FanqiAction pass = { FANQI_ACTION_PASS, 0, 0 };
  FanqiGame *game = self->result.game;

  /* A pass is legal only when it is forced, and then it happens by itself. */
  while (fanqi_position_check(fanqi_game_get_position(game), &pass) == FANQI_REFUSAL_NONE)
    fanqi_game_play(game, &pass);

  if (fanqi_game_is_over(game)) {
    finish(self);
    return;
  }
  self->asked_at = g_get_monotonic_time();
  fanqi_engine_choose_async(self->engines[fanqi_game_get_seat_to_act(game)],
                            fanqi_game_get_position(game), self->milliseconds, NULL, on_chosen,
                            self);
}

/* New processes carry nothing over from another game, so the order of the games does not matter. */
void
cli_bout_start(const CliBoutPlan *plan, CliBoutFunc on_over, gpointer user_data)
{
  Bout *self = g_new0(Bout, 1);

  self->milliseconds = plan->milliseconds;
  self->on_over = on_over;
  self->user_data = user_data;
  self->result.game = fanqi_game_new_from_seed(plan->deal_seed);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    const CliPlayer *player = plan->players[seat];

    fanqi_game_set_player(self->result.game, seat, player->id, player->title);
    self->engines[seat] = fanqi_engine_new_for_command((const char *const *)player->argv);
    fanqi_engine_set_seed(self->engines[seat], plan->seeds[seat]);
  }
  play_on(self);
}
