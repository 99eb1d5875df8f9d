/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-player.h"

#include "fanqi-mgtp.h"
#include "fanqi-plugins.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

/* A game records only the prefix and the program's name, never the command. */
static gboolean
init_command(CliPlayer *self, FanqiProtocol protocol, const FanqiVariant *variant, GError **error)
{
  const char *colon = strchr(self->name, ':');
  g_auto(GStrv) argv = NULL;
  g_autofree char *program = NULL;

  if (!g_shell_parse_argv(colon + 1, NULL, &argv, error))
    return FALSE;
  program = g_filename_display_basename(argv[0]);
  self->program = fanqi_program_new((const char *const *)argv, NULL, protocol);
  self->id = g_strndup(self->name, colon - self->name);
  self->title = fanqi_text_clean(program, FANQI_TEXT_NAME);

  if (protocol == FANQI_PROTOCOL_MGTP && variant && variant != fanqi_mgtp_get_variant()) {
    g_set_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_GAME,
                /* Translators: keep --game banqi as it is. */
                _("%s speaks MGTP, which has only standard Banqi; use --game banqi"), self->title);
    return FALSE;
  }
  return TRUE;
}

gboolean
cli_player_init(CliPlayer *self, const char *name, const FanqiVariant *variant, GError **error)
{
  self->name = name;
  if (g_str_has_prefix(name, "exec:"))
    return init_command(self, FANQI_PROTOCOL_NATIVE, variant, error);
  if (g_str_has_prefix(name, "mgtp:"))
    return init_command(self, FANQI_PROTOCOL_MGTP, variant, error);

  if (!g_str_equal(name, FANQI_RANDOM_ID)) {
    g_autoptr(GPtrArray) opponents = fanqi_plugins_scan();
    FanqiOpponent *opponent = fanqi_plugins_find_usable(opponents, name, variant, error);

    if (!opponent)
      return FALSE;
    self->title = g_strdup(fanqi_opponent_get_name(opponent));
    if (fanqi_opponent_get_program(opponent))
      self->program = fanqi_program_copy(fanqi_opponent_get_program(opponent));
  }
  self->id = g_strdup(name);
  return TRUE;
}

void
cli_player_clear(CliPlayer *self)
{
  g_clear_pointer(&self->program, fanqi_program_free);
  g_free(self->id);
  g_free(self->title);
}

FanqiEngine *
cli_player_new_engine(const CliPlayer *self)
{
  FanqiEngine *engine = self->program ? fanqi_engine_new_for_program(self->program)
                                      : fanqi_engine_new_for_plugin(self->id);

  if (self->title)
    fanqi_engine_set_name(engine, self->title);
  return engine;
}

void
cli_keep_result(GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

gboolean
cli_start_engine(FanqiEngine *engine, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_engine_start_async(engine, NULL, cli_keep_result, &result);
  while (!result)
    g_main_context_iteration(NULL, TRUE);
  return fanqi_engine_start_finish(engine, result, error);
}
