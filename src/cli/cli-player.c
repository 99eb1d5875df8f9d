/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-player.h"

#include "fanqi-plugins.h"
#include "fanqi-text.h"

#define EXEC_PREFIX "exec:"

gboolean
cli_player_init(CliPlayer *self, const char *name, const FanqiVariant *variant, GError **error)
{
  self->name = name;
  if (g_str_has_prefix(name, EXEC_PREFIX)) {
    g_autofree char *program = NULL;

    if (!g_shell_parse_argv(name + strlen(EXEC_PREFIX), NULL, &self->argv, error))
      return FALSE;
    program = g_filename_display_basename(self->argv[0]);
    self->id = g_strdup("exec");
    self->title = fanqi_text_clean(program, FANQI_TEXT_NAME);
    return TRUE;
  }

  if (!g_str_equal(name, FANQI_RANDOM_ID)) {
    g_autoptr(GPtrArray) opponents = fanqi_plugins_scan();
    FanqiOpponent *opponent = fanqi_plugins_find_usable(opponents, name, variant, error);

    if (!opponent)
      return FALSE;
    self->title = g_strdup(fanqi_opponent_get_name(opponent));
  }
  self->id = g_strdup(name);
  return TRUE;
}

void
cli_player_clear(CliPlayer *self)
{
  g_strfreev(self->argv);
  g_free(self->id);
  g_free(self->title);
}

FanqiEngine *
cli_player_new_engine(const CliPlayer *self)
{
  FanqiEngine *engine = self->argv ? fanqi_engine_new_for_command((const char *const *)self->argv)
                                   : fanqi_engine_new_for_plugin(self->id);

  if (self->title)
    fanqi_engine_set_name(engine, self->title);
  return engine;
}
