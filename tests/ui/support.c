/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support.h"

#include "fanqi-paths.h"
#include "fanqi-renderer.h"

static FanqiApplication *application;
static GSettings *settings;

typedef struct {
  SupportBody body;
  int status;
} Run;

static gboolean
run_body(gpointer data)
{
  Run *run = data;

  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-decoration-layout",
               ":close", NULL);
  run->status = run->body(gtk_application_get_active_window(GTK_APPLICATION(application)));
  g_application_quit(G_APPLICATION(application));
  return G_SOURCE_REMOVE;
}

int
support_run(SupportBody body)
{
  g_autofree char *schemas = fanqi_paths_get(FANQI_PATH_SCHEMAS);
  Run run = { body, 1 };

  /* The scratch folder is the one that in-desktop removes. */
  g_setenv("XDG_DATA_HOME", g_get_user_runtime_dir(), TRUE);
  g_setenv("XDG_STATE_HOME", g_get_user_runtime_dir(), TRUE);
  g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("GTK_A11Y", "none", TRUE);
  fanqi_renderer_choose("/dev");
  fanqi_paths_init_locale();

  settings = g_settings_new(APP_ID);
  g_settings_set_boolean(settings, "welcomed", TRUE);
  g_settings_set_boolean(settings, "muted", TRUE);

  application = fanqi_application_new();
  g_idle_add(run_body, &run);
  g_application_run(G_APPLICATION(application), 0, NULL);

  g_clear_object(&application);
  g_clear_object(&settings);
  return run.status;
}

GSettings *
support_get_settings(void)
{
  return settings;
}

FanqiSession *
support_get_session(void)
{
  return fanqi_application_get_session(application);
}

gboolean
support_play_at_random(GRand *random)
{
  FanqiSession *session = support_get_session();
  FanqiGame *game = fanqi_session_get_game(session);
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int count, chosen;

  while (!fanqi_game_is_over(game) && !fanqi_session_awaits_person(session))
    g_main_context_iteration(NULL, TRUE);
  if (fanqi_game_is_over(game))
    return FALSE;

  count = fanqi_position_fill_actions(fanqi_game_get_position(game), actions);
  chosen = g_rand_int_range(random, 0, count);
  for (int i = 0; i < count; i++)
    if (actions[i].kind == FANQI_ACTION_ATTACK)
      chosen = i;
  return fanqi_session_play(session, &actions[chosen], NULL) == FANQI_DENIAL_NONE;
}
