/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-library-scan.h"

#include "fanqi-disk.h"
#include "fanqi-game-file.h"
#include "fanqi-summary-private.h"

#include <string.h>
#include <sys/stat.h>

/* Each line after this is about one game. It has a key, "NAME/SIZE/TIME/INDEX", a tab, "+" if its
 * file has another game after it and otherwise ".", and a summary. */
#define INDEX_VERSION "Fanqi index 4\n"

typedef struct {
  char *old_text;
  GHashTable *old_lines; /* From a key to the rest of its line, both within old_text. */
  GString *new_text;
  guint n_reused;
  guint n_parsed;
} Index;

static void
index_init(Index *index, const char *path)
{
  char *rest;

  *index = (Index){ NULL, g_hash_table_new(g_str_hash, g_str_equal), g_string_new(INDEX_VERSION) };
  if (!g_file_get_contents(path, &index->old_text, NULL, NULL) ||
      !g_str_has_prefix(index->old_text, INDEX_VERSION))
    return;

  /* A last line with no newline was cut short. */
  rest = index->old_text + strlen(INDEX_VERSION);
  for (char *line = strsep(&rest, "\n"); rest; line = strsep(&rest, "\n")) {
    const char *key = strsep(&line, "\t");

    if (line)
      g_hash_table_insert(index->old_lines, (char *)key, line);
  }
}

static void
index_clear(Index *index)
{
  g_free(index->old_text);
  g_hash_table_unref(index->old_lines);
  g_string_free(index->new_text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Index, index_clear)

GPtrArray *
fanqi_library_summarize(const char *path)
{
  GPtrArray *summaries = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(FanqiGameFile) contents = fanqi_game_file_load(file, NULL, NULL);
  struct stat status;

  if (!contents && stat(path, &status) == 0)
    g_ptr_array_add(summaries, fanqi_summary_new_damaged(path, status.st_mtime));
  for (guint i = 0; contents && i < contents->games->len; i++) {
    g_ptr_array_add(summaries, fanqi_summary_new_for_file(path, contents->games->pdata[i]));
    fanqi_summary_set_index(summaries->pdata[i], i);
  }
  return summaries;
}

static GPtrArray *
summarize_afresh(Index *index, const char *file_key, const char *path)
{
  GPtrArray *summaries = fanqi_library_summarize(path);

  for (guint i = 0; i < summaries->len && !strpbrk(file_key, "\t\n"); i++) {
    g_autofree char *line = fanqi_summary_is_damaged(summaries->pdata[i])
                                ? NULL
                                : fanqi_summary_to_line(summaries->pdata[i]);

    if (!line)
      break;
    g_string_append_printf(index->new_text, "%s/%u\t%c%s\n", file_key, i,
                           i + 1 < summaries->len ? '+' : '.', line);
    index->n_parsed++;
  }
  return summaries;
}

/* NULL unless the index has every game of the file. */
static GPtrArray *
summarize_from_index(Index *index, const char *file_key, const char *path)
{
  g_autoptr(GPtrArray) summaries = g_ptr_array_new_with_free_func(g_object_unref);
  gsize old_length = index->new_text->len;
  const char *line;

  do {
    g_autofree char *key = g_strdup_printf("%s/%u", file_key, summaries->len);
    FanqiSummary *summary;

    line = g_hash_table_lookup(index->old_lines, key);
    summary = line && *line ? fanqi_summary_parse_line(path, line + 1) : NULL;
    if (!summary) {
      g_string_truncate(index->new_text, old_length);
      return NULL;
    }
    fanqi_summary_set_index(summary, summaries->len);
    g_ptr_array_add(summaries, summary);
    g_string_append_printf(index->new_text, "%s\t%s\n", key, line);
  } while (*line == '+');
  index->n_reused += summaries->len;
  return g_steal_pointer(&summaries);
}

static void
add_file(GPtrArray *summaries, Index *index, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, NULL);
  g_autofree char *key = NULL;
  GPtrArray *found;
  struct stat status;

  if (!g_str_has_suffix(name, FANQI_RECORD_SUFFIX) || stat(path, &status) != 0 ||
      !S_ISREG(status.st_mode))
    return;

  key = g_strdup_printf("%s/%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT ".%ld", name,
                        (gint64)status.st_size, (gint64)status.st_ctime, status.st_ctim.tv_nsec);
  found = summarize_from_index(index, key, path);
  g_ptr_array_extend_and_steal(summaries, found ? found : summarize_afresh(index, key, path));
}

static int
compare_items(gconstpointer item, gconstpointer other)
{
  return fanqi_summary_compare(*(FanqiSummary **)item, *(FanqiSummary **)other);
}

static void
index_save(const Index *index, const char *path)
{
  if (index->n_parsed > 0 || index->n_reused != g_hash_table_size(index->old_lines))
    fanqi_disk_write(path, index->new_text->str, TRUE, NULL);
}

GPtrArray *
fanqi_library_scan(const char *folder, const char *index_path, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr(GPtrArray) summaries = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GDir) dir = NULL;
  g_auto(Index) index;

  index_init(&index, index_path);
  if (!g_file_test(folder, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&summaries);
  dir = g_dir_open(folder, 0, error);
  if (!dir)
    return NULL;

  for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
    add_file(summaries, &index, folder, name);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
  }
  index_save(&index, index_path);
  g_ptr_array_sort(summaries, compare_items);
  return g_steal_pointer(&summaries);
}
