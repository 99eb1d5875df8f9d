/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-opponent-private.h"

#include "fanqi-protocol.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

#define GROUP "Plugin"
#define DEFAULT_THINK_TIME 1000
#define LONGEST_THINK_TIME 60000

struct _FanqiOpponent {
  GObject parent_instance;

  char *id;
  char *name;
  char *description;
  char *problem;
  char *folder;
  int strength;
  int think_time;
  gboolean is_python;
};

G_DEFINE_FINAL_TYPE(FanqiOpponent, fanqi_opponent, G_TYPE_OBJECT)

static void
fanqi_opponent_finalize(GObject *object)
{
  FanqiOpponent *self = FANQI_OPPONENT(object);

  g_free(self->id);
  g_free(self->name);
  g_free(self->description);
  g_free(self->problem);
  g_free(self->folder);

  G_OBJECT_CLASS(fanqi_opponent_parent_class)->finalize(object);
}

static void
fanqi_opponent_class_init(FanqiOpponentClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_opponent_finalize;
}

static void
fanqi_opponent_init(FanqiOpponent *self)
{
  self->think_time = DEFAULT_THINK_TIME;
}

/* An id goes into file names, settings and command lines, so it is one plain word. */
static gboolean
is_id(const char *text)
{
  if (!g_ascii_isalnum(text[0]) && text[0] != '_')
    return FALSE;
  for (; *text; text++)
    if (!g_ascii_isalnum(*text) && !strchr("_-.", *text))
      return FALSE;
  return TRUE;
}

static int
read_number(PeasPluginInfo *info, const char *key, int highest, int fallback)
{
  const char *text = peas_plugin_info_get_external_data(info, key);
  gint64 number = text ? g_ascii_strtoll(text, NULL, 10) : 0;

  return number > 0 ? (int)MIN(number, highest) : fallback;
}

static char *
describe_breakage(const char *path, const char *cause)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *line = fanqi_text_clean(cause, FANQI_TEXT_REMARK);

  /* Translators: a file name, then what is wrong in the file. */
  return g_strdup_printf(_("The file %s is broken: %s"), name, line);
}

static char *
describe_bad_key(const char *path, const char *key)
{
  g_autofree char *name = g_filename_display_basename(path);

  /* Translators: "The file mine.plugin needs a valid line like Loader=python3". */
  return g_strdup_printf(_("The file %s needs a valid line like %s"), name, key);
}

static gboolean
folder_has(FanqiOpponent *self, const char *name)
{
  g_autofree char *path = g_build_filename(self->folder, name, NULL);

  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static char *
check_code(FanqiOpponent *self)
{
  g_autofree char *code = self->is_python ? g_strconcat(self->id, ".py", NULL)
                                          : g_strconcat("lib", self->id, ".so", NULL);
  g_autofree char *package = g_build_filename(self->id, "__init__.py", NULL);

  if (!folder_has(self, code) && !(self->is_python && folder_has(self, package)))
    return g_strdup_printf(_("The file %s is missing"), code);
  if (self->is_python && !fanqi_peas_has_python())
    return g_strdup(_("The Python loader of libpeas, or Fanqi’s typelib, is not installed"));
  return NULL;
}

/* Returns the problem, if there is one. */
static char *
read_file(FanqiOpponent *self, const char *path, PeasEngine *listing)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autoptr(GError) error = NULL;
  g_autofree char *module = NULL;
  g_autofree char *loader = NULL;
  PeasPluginInfo *info;

  /* PeasPluginInfo tells neither its loader nor why a file was left out. */
  if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, &error))
    return describe_breakage(path, error->message);
  module = g_key_file_get_string(file, GROUP, "Module", NULL);
  if (!module || !is_id(module))
    return describe_bad_key(path, "Module=my_opponent");
  self->id = g_steal_pointer(&module);

  loader = g_key_file_get_string(file, GROUP, "Loader", NULL);
  self->is_python = loader && *loader && g_ascii_strcasecmp(loader, "c") != 0;
  if (self->is_python && g_ascii_strcasecmp(loader, FANQI_PYTHON_LOADER) != 0)
    return describe_bad_key(path, "Loader=" FANQI_PYTHON_LOADER);

  info = peas_engine_get_plugin_info(listing, self->id);
  if (!info)
    return describe_bad_key(path, "Name=My Opponent");
  self->name = fanqi_text_clean(peas_plugin_info_get_name(info), FANQI_TEXT_REMARK);
  if (peas_plugin_info_get_description(info))
    self->description = fanqi_text_clean(peas_plugin_info_get_description(info), FANQI_TEXT_REMARK);
  self->strength = read_number(info, "Fanqi-Strength", G_MAXINT, 0);
  self->think_time = read_number(info, "Fanqi-Think-Time", LONGEST_THINK_TIME, DEFAULT_THINK_TIME);

  if (!peas_plugin_info_get_external_data(info, "Fanqi-ABI"))
    return describe_bad_key(path, "X-Fanqi-ABI=" G_STRINGIFY(FANQI_PLUGIN_ABI));
  if (read_number(info, "Fanqi-ABI", G_MAXINT, 0) != FANQI_PLUGIN_ABI)
    return g_strdup(_("The plugin was made for another version of Fanqi"));
  return check_code(self);
}

FanqiOpponent *
fanqi_opponent_new(const char *path, PeasEngine *listing)
{
  FanqiOpponent *self = g_object_new(FANQI_TYPE_OPPONENT, NULL);

  self->folder = g_path_get_dirname(path);
  self->problem = read_file(self, path, listing);

  if (!self->id) {
    g_autofree char *stem = g_filename_display_basename(path);

    *strrchr(stem, '.') = '\0';
    self->id = g_strdelimit(fanqi_text_clean(stem, FANQI_TEXT_REMARK), " ", '_');
  }
  if (!self->name)
    self->name = g_strdup(self->id);
  return self;
}

const char *
fanqi_opponent_get_id(FanqiOpponent *self)
{
  return self->id;
}

const char *
fanqi_opponent_get_name(FanqiOpponent *self)
{
  return self->name;
}

const char *
fanqi_opponent_get_description(FanqiOpponent *self)
{
  return self->description ? self->description : "";
}

int
fanqi_opponent_get_strength(FanqiOpponent *self)
{
  return self->strength;
}

int
fanqi_opponent_get_think_time(FanqiOpponent *self)
{
  return self->think_time;
}

const char *
fanqi_opponent_get_problem(FanqiOpponent *self)
{
  return self->problem;
}

const char *
fanqi_opponent_get_folder(FanqiOpponent *self)
{
  return self->folder;
}

gboolean
fanqi_opponent_is_python(FanqiOpponent *self)
{
  return self->is_python;
}

gboolean
fanqi_opponent_equal(FanqiOpponent *self, FanqiOpponent *other)
{
  return g_str_equal(self->id, other->id) && g_str_equal(self->name, other->name) &&
         g_str_equal(self->folder, other->folder) &&
         g_strcmp0(self->description, other->description) == 0 &&
         g_strcmp0(self->problem, other->problem) == 0 && self->strength == other->strength &&
         self->think_time == other->think_time && self->is_python == other->is_python;
}
