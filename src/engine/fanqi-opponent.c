/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-opponent-private.h"

#include "fanqi-peas.h"
#include "fanqi-protocol.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

#define GROUP FANQI_PLUGIN_GROUP
#define DEFAULT_THINK_TIME 1000
#define LONGEST_THINK_TIME 60000
#define HIGHEST_RATING 9999

struct _FanqiOpponent {
  GObject parent_instance;

  char *path;
  GKeyFile *file;
  char *id;
  char *name;
  char *description;
  char *problem;
  gboolean is_python;
  FanqiProgram *program;
};

G_DEFINE_FINAL_TYPE(FanqiOpponent, fanqi_opponent, G_TYPE_OBJECT)

enum {
  PROP_ID = 1,
  PROP_NAME,
  PROP_DESCRIPTION,
  PROP_PROBLEM,
  N_PROPS,
};

static void
fanqi_opponent_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  FanqiOpponent *self = FANQI_OPPONENT(object);
  const char *texts[N_PROPS] = { NULL, self->id, self->name, self->description, self->problem };

  g_value_set_string(value, texts[id]);
}

static void
fanqi_opponent_finalize(GObject *object)
{
  FanqiOpponent *self = FANQI_OPPONENT(object);

  g_free(self->path);
  g_key_file_unref(self->file);
  g_free(self->id);
  g_free(self->name);
  g_free(self->description);
  g_free(self->problem);
  g_clear_pointer(&self->program, fanqi_program_free);

  G_OBJECT_CLASS(fanqi_opponent_parent_class)->finalize(object);
}

static void
fanqi_opponent_class_init(FanqiOpponentClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "id", "name", "description", "problem" };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_opponent_get_property;
  object_class->finalize = fanqi_opponent_finalize;

  for (guint id = PROP_ID; id < N_PROPS; id++)
    g_object_class_install_property(object_class, id,
                                    g_param_spec_string(names[id], NULL, NULL, NULL,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
fanqi_opponent_init(FanqiOpponent *self)
{
  self->file = g_key_file_new();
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
read_number(FanqiOpponent *self, const char *key, int highest, int fallback)
{
  g_autofree char *text = g_key_file_get_string(self->file, GROUP, key, NULL);
  gint64 number = text ? g_ascii_strtoll(text, NULL, 10) : 0;

  return number > 0 ? (int)MIN(number, highest) : fallback;
}

static char *
read_text(FanqiOpponent *self, const char *key, const char *fallback)
{
  g_autofree char *text = g_key_file_get_locale_string(self->file, GROUP, key, NULL, NULL);

  return fanqi_text_clean(text ? text : fallback, FANQI_TEXT_REMARK);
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

static char *
find_beside(FanqiOpponent *self, const char *name)
{
  g_autofree char *folder = g_path_get_dirname(self->path);
  g_autofree char *path = g_build_filename(folder, name, NULL);

  return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

static char *
name_code(FanqiOpponent *self)
{
  return self->is_python ? g_strconcat(self->id, ".py", NULL)
                         : g_strconcat("lib", self->id, ".so", NULL);
}

char *
fanqi_opponent_find_code(FanqiOpponent *self)
{
  g_autofree char *name = name_code(self);
  g_autofree char *package = g_build_filename(self->id, "__init__.py", NULL);
  char *path = find_beside(self, name);

  return path || !self->is_python ? path : find_beside(self, package);
}

static char *
check_code(FanqiOpponent *self)
{
  g_autofree char *name = name_code(self);
  g_autofree char *path = fanqi_opponent_find_code(self);

  if (!path)
    return g_strdup_printf(_("The file %s is missing"), name);
  if (self->is_python && !fanqi_peas_has_python())
    return g_strdup(_("The Python loader of libpeas, or Fanqi’s typelib, is not installed"));
  return NULL;
}

static char *
read_program(FanqiOpponent *self)
{
  g_auto(GStrv) argv = g_key_file_get_string_list(self->file, GROUP, FANQI_KEY_COMMAND, NULL, NULL);
  g_autofree char *folder = g_key_file_get_string(self->file, GROUP, FANQI_KEY_FOLDER, NULL);
  g_autofree char *protocol = g_key_file_get_string(self->file, GROUP, FANQI_KEY_PROTOCOL, NULL);
  g_autofree char *found = NULL;
  g_autofree char *name = NULL;

  if (!argv || !argv[0])
    return describe_bad_key(self->path, FANQI_KEY_COMMAND "=/usr/bin/my-engine;");
  self->program = fanqi_program_new((const char *const *)argv, folder,
                                    g_strcmp0(protocol, "mgtp") == 0 ? FANQI_PROTOCOL_MGTP
                                                                     : FANQI_PROTOCOL_NATIVE);

  found = g_find_program_in_path(argv[0]);
  name = fanqi_text_clean(argv[0], FANQI_TEXT_REMARK);
  return found ? NULL : g_strdup_printf(_("The file %s is missing"), name);
}

/* Returns the problem, if there is one. libpeas would tell neither a plugin's loader nor why it
 * left a file out, so it sees the file only when the plugin is loaded. */
static char *
read_file(FanqiOpponent *self, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *module = NULL;
  g_autofree char *loader = NULL;

  if (!g_key_file_load_from_file(self->file, path, G_KEY_FILE_NONE, &error))
    return describe_breakage(path, error->message);
  module = g_key_file_get_string(self->file, GROUP, "Module", NULL);
  if (!module || !is_id(module))
    return describe_bad_key(path, "Module=my_opponent");
  self->id = g_steal_pointer(&module);
  if (g_str_has_suffix(path, FANQI_ENGINE_SUFFIX))
    return read_program(self);

  loader = g_key_file_get_string(self->file, GROUP, "Loader", NULL);
  self->is_python = loader && *loader && g_ascii_strcasecmp(loader, "c") != 0;
  if (self->is_python && g_ascii_strcasecmp(loader, "python3") != 0 &&
      g_ascii_strcasecmp(loader, "python") != 0)
    return describe_bad_key(path, "Loader=python3");

  if (!g_key_file_has_key(self->file, GROUP, "Name", NULL))
    return describe_bad_key(path, "Name=My Opponent");
  if (!g_key_file_has_key(self->file, GROUP, "X-Fanqi-ABI", NULL))
    return describe_bad_key(path, "X-Fanqi-ABI=" G_STRINGIFY(FANQI_PLUGIN_ABI));
  if (read_number(self, "X-Fanqi-ABI", G_MAXINT, 0) != FANQI_PLUGIN_ABI)
    return g_strdup(_("The plugin was made for another version of Fanqi"));
  return check_code(self);
}

FanqiOpponent *
fanqi_opponent_new(const char *path)
{
  FanqiOpponent *self = g_object_new(FANQI_TYPE_OPPONENT, NULL);

  self->path = g_strdup(path);
  self->problem = read_file(self, path);

  if (!self->id) {
    g_autofree char *stem = g_filename_display_basename(path);

    *strrchr(stem, '.') = '\0';
    self->id = g_strdelimit(fanqi_text_clean(stem, FANQI_TEXT_REMARK), " ", '_');
  }
  self->name = read_text(self, "Name", self->id);
  self->description = read_text(self, "Description", "");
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
  return self->description;
}

gboolean
fanqi_opponent_plays(FanqiOpponent *self, const FanqiVariant *variant)
{
  g_autofree char *games = g_key_file_get_string(self->file, GROUP, "X-Fanqi-Games", NULL);
  g_autofree char *rules = g_key_file_get_string(self->file, GROUP, "X-Fanqi-Rules", NULL);

  return fanqi_protocol_supports(games, rules, variant);
}

const FanqiProgram *
fanqi_opponent_get_program(FanqiOpponent *self)
{
  return self->program;
}

int
fanqi_opponent_get_strength(FanqiOpponent *self)
{
  return read_number(self, "X-Fanqi-Strength", G_MAXINT, 0);
}

int
fanqi_opponent_get_rating(FanqiOpponent *self, const FanqiVariant *variant)
{
  g_autofree char *key = g_strconcat("X-Fanqi-Rating-", fanqi_variant_get_id(variant), NULL);

  return read_number(self, g_strdelimit(key, "+", '-'), HIGHEST_RATING, 0);
}

gboolean
fanqi_opponent_get_rating_range(FanqiOpponent *self, int *lowest, int *highest)
{
  gsize length = 0;
  g_autofree int *range =
      g_key_file_get_integer_list(self->file, GROUP, "X-Fanqi-Rating-Range", &length, NULL);

  if (length != 2 || range[0] < 1 || range[0] > range[1] || range[1] > HIGHEST_RATING)
    return FALSE;
  if (lowest)
    *lowest = range[0];
  if (highest)
    *highest = range[1];
  return TRUE;
}

char *
fanqi_opponent_make_id(FanqiOpponent *self, int rating)
{
  int lowest;
  int highest;

  if (!fanqi_opponent_get_rating_range(self, &lowest, &highest))
    return g_strdup(self->id);
  return g_strdup_printf("%s:%d", self->id, CLAMP(rating, lowest, highest));
}

int
fanqi_opponent_get_think_time(FanqiOpponent *self)
{
  return read_number(self, "X-Fanqi-Think-Time", LONGEST_THINK_TIME, DEFAULT_THINK_TIME);
}

const char *
fanqi_opponent_get_problem(FanqiOpponent *self)
{
  return self->problem;
}

const char *
fanqi_opponent_get_path(FanqiOpponent *self)
{
  return self->path;
}

gboolean
fanqi_opponent_is_python(FanqiOpponent *self)
{
  return self->is_python;
}

gboolean
fanqi_opponent_equal(FanqiOpponent *self, FanqiOpponent *other)
{
  g_autofree char *keys = g_key_file_to_data(self->file, NULL, NULL);
  g_autofree char *other_keys = g_key_file_to_data(other->file, NULL, NULL);

  return g_str_equal(self->path, other->path) && g_str_equal(keys, other_keys) &&
         g_strcmp0(self->problem, other->problem) == 0;
}
