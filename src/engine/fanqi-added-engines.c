/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-added-engines.h"

#include "fanqi-opponent-private.h"
#include "fanqi-text.h"

#define GROUP FANQI_PLUGIN_GROUP
#define MAX_SLUG 24

/* The random part keeps a new engine from taking over the games of a removed one, and a game from
 * elsewhere from naming one of this player's by chance. */
static char *
make_id(const char *name)
{
  g_autofree char *ascii = g_str_to_ascii(name, "C");
  g_autoptr(GString) slug = g_string_new(NULL);

  for (const char *letter = ascii; *letter && slug->len < MAX_SLUG; letter++)
    if (g_ascii_isalnum(*letter))
      g_string_append_c(slug, g_ascii_tolower(*letter));
  return g_strdup_printf("%s-%06x", slug->len > 0 ? slug->str : "engine", g_random_int() >> 8);
}

static void
set_text(GKeyFile *file, const char *key, const char *text, int limit)
{
  g_autofree char *line = text ? fanqi_text_clean(text, limit) : NULL;

  if (line)
    g_key_file_set_string(file, GROUP, key, line);
}

FanqiOpponent *
fanqi_catalog_add_engine(FanqiCatalog *catalog, const FanqiEngineInfo *info, GError **error)
{
  const FanqiProgram *program = info->program;
  g_autoptr(GFile) folder = fanqi_catalog_ensure_user_folder(error);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autofree char *id = make_id(info->name);
  g_autofree char *path = NULL;

  if (!folder)
    return NULL;

  g_key_file_set_string(file, GROUP, "Module", id);
  set_text(file, "Name", info->name, FANQI_TEXT_NAME);
  set_text(file, "X-Fanqi-Games", info->games, FANQI_TEXT_REMARK);
  set_text(file, "X-Fanqi-Rules", info->rules, FANQI_TEXT_REMARK);
  g_key_file_set_string(file, GROUP, FANQI_KEY_PROTOCOL,
                        program->protocol == FANQI_PROTOCOL_MGTP ? "mgtp" : "fanqi");
  g_key_file_set_string_list(file, GROUP, FANQI_KEY_COMMAND, (const char *const *)program->argv,
                             g_strv_length(program->argv));
  if (program->folder)
    g_key_file_set_string(file, GROUP, FANQI_KEY_FOLDER, program->folder);

  path = g_strconcat(g_file_peek_path(folder), G_DIR_SEPARATOR_S, id, FANQI_ENGINE_SUFFIX, NULL);
  if (!g_key_file_save_to_file(file, path, error))
    return NULL;
  fanqi_catalog_refresh(catalog);
  return fanqi_catalog_lookup(catalog, id);
}

gboolean
fanqi_catalog_rename_engine(FanqiCatalog *catalog, FanqiOpponent *engine, const char *name,
                            GError **error)
{
  const char *path = fanqi_opponent_get_path(engine);
  g_autoptr(GKeyFile) file = g_key_file_new();

  g_return_val_if_fail(fanqi_opponent_is_added_engine(engine), FALSE);

  if (!g_key_file_load_from_file(file, path,
                                 G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error))
    return FALSE;
  set_text(file, "Name", name, FANQI_TEXT_NAME);
  if (!g_key_file_save_to_file(file, path, error))
    return FALSE;
  fanqi_catalog_refresh(catalog);
  return TRUE;
}

gboolean
fanqi_catalog_remove_engine(FanqiCatalog *catalog, FanqiOpponent *engine, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(fanqi_opponent_get_path(engine));

  g_return_val_if_fail(fanqi_opponent_is_added_engine(engine), FALSE);

  if (!g_file_delete(file, NULL, error))
    return FALSE;
  fanqi_catalog_refresh(catalog);
  return TRUE;
}

gboolean
fanqi_opponent_is_added_engine(FanqiOpponent *opponent)
{
  return g_str_has_suffix(fanqi_opponent_get_path(opponent), FANQI_ENGINE_SUFFIX);
}
