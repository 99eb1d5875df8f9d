/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

#include "fanqi-plugins.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <unistd.h>

static char *data_folder;

void
support_init(int *argc, char ***argv)
{
  data_folder = g_dir_make_tmp("fanqi-engine-XXXXXX", NULL);
  g_setenv("XDG_DATA_HOME", data_folder, TRUE);
  g_setenv("GIO_USE_VFS", "local", TRUE);
  (void)setlocale(LC_ALL, "");
  g_test_init(argc, argv, NULL);
}

int
support_run(void)
{
  int status = g_test_run();

  support_remove(data_folder);
  return status;
}

void
support_remove(const char *path)
{
  g_autoptr(GPtrArray) children = fanqi_plugins_list_folder(path);

  for (guint i = 0; i < children->len; i++)
    support_remove(children->pdata[i]);
  (void)g_remove(path);
}

gboolean
support_skip_without_python(const char *id)
{
  g_autoptr(GPtrArray) opponents = fanqi_plugins_scan();

  if (fanqi_plugins_find_usable(opponents, "py_steady", NULL, NULL) || !g_str_has_prefix(id, "py_"))
    return FALSE;
  g_test_skip("Python plugins cannot run here");
  return TRUE;
}

void
support_write(const char *name, const char *contents)
{
  g_autofree char *plugins = fanqi_plugins_get_user_folder();
  g_autofree char *path = g_build_filename(plugins, name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
support_install(const char *id, const char *lines)
{
  g_autofree char *plugins = fanqi_plugins_get_user_folder();
  g_autofree char *name = g_strdup_printf("%s/%s.plugin", id, id);
  g_autofree char *info =
      g_strdup_printf("[Plugin]\nModule=%s\nName=My %s\nX-Fanqi-ABI=1\n%s", id, id, lines);
  g_autofree char *library = g_strdup_printf("%s/%s/lib%s.so", plugins, id, id);
  g_autofree char *steady =
      g_test_build_filename(G_TEST_BUILT, "engine/plugins/libsteady.so", NULL);

  support_write(name, info);
  if (!g_file_test(library, G_FILE_TEST_EXISTS))
    g_assert_no_errno(symlink(steady, library));
}

void
support_uninstall(const char *id)
{
  g_autofree char *plugins = fanqi_plugins_get_user_folder();
  g_autofree char *folder = g_build_filename(plugins, id, NULL);

  support_remove(folder);
}

FanqiEngine *
support_script(const char *script)
{
  return fanqi_engine_new_for_command((const char *[]){ "sh", "-c", script, NULL });
}

char *
support_choose(FanqiEngine *engine, const char *position, int milliseconds, GError **error)
{
  g_autoptr(FanqiState) state = parse_state(position);
  g_autoptr(GAsyncResult) result = NULL;
  FanqiAction action;

  fanqi_engine_choose_async(engine, state, (FanqiLimit){ milliseconds }, NULL, store_result,
                            &result);
  wait_until(result);
  if (!fanqi_engine_choose_finish(engine, result, &action, error))
    return NULL;
  return fanqi_variant_write_action(fanqi_state_get_variant(state), &action);
}

void
support_play_until(FanqiReferee *referee, int n_turns)
{
  FanqiGame *game = fanqi_referee_get_game(referee);

  while (!fanqi_game_is_over(game) && fanqi_game_get_n_turns(game) < n_turns) {
    if (fanqi_referee_awaits_person(referee)) {
      FanqiAction action = pick_action(fanqi_game_get_state(game), NULL);

      g_assert_cmpint(fanqi_referee_play(referee, &action, NULL), ==, FANQI_DENIAL_NONE);
    } else {
      g_main_context_iteration(NULL, TRUE);
    }
  }
}
