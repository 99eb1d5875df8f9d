/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Summarises a folder of games. An index spares parsing the files that have not changed. */

#include "fanqi-disk.h"
#include "fanqi-library-private.h"
#include "fanqi-record.h"
#include "fanqi-summary-private.h"

#include <string.h>
#include <sys/stat.h>

#define INDEX_VERSION "Fanqi index 1\n"

/* A line of the index has a key, "NAME/SIZE/TIME", and then these, each after a tab. */
enum {
  COLUMN_DATE,
  COLUMN_TURNS,
  COLUMN_ASSISTED,
  COLUMN_ENDING,
  COLUMN_WINNER,
  COLUMN_PLUGINS,
  COLUMN_NAMES = COLUMN_PLUGINS + FANQI_N_SEATS,
  N_COLUMNS = COLUMN_NAMES + FANQI_N_SEATS,
};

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

static FanqiSummary *
parse_line(const char *path, const char *line)
{
  g_autofree char *copy = g_utf8_validate(line, -1, NULL) ? g_strdup(line) : NULL;
  char *rest = copy;
  const char *columns[N_COLUMNS];
  gint64 numbers[COLUMN_PLUGINS];
  FanqiOutcome outcome = { 0 };

  for (int column = 0; column < N_COLUMNS; column++) {
    columns[column] = strsep(&rest, "\t");
    if (!columns[column])
      return NULL;
    if (column < COLUMN_PLUGINS)
      numbers[column] = g_ascii_strtoll(columns[column], NULL, 10);
  }
  if ((guint64)numbers[COLUMN_ENDING] > FANQI_ENDING_FORFEIT ||
      numbers[COLUMN_WINNER] < FANQI_NO_SEAT || numbers[COLUMN_WINNER] >= FANQI_N_SEATS)
    return NULL;

  outcome.ending = (FanqiEnding)numbers[COLUMN_ENDING];
  outcome.winner = (int)numbers[COLUMN_WINNER];
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (*columns[COLUMN_PLUGINS + seat]) {
      outcome.plugins[seat] = columns[COLUMN_PLUGINS + seat];
      outcome.names[seat] = columns[COLUMN_NAMES + seat];
    }
  }
  return fanqi_summary_new(path, numbers[COLUMN_DATE], &outcome, (int)numbers[COLUMN_TURNS],
                           numbers[COLUMN_ASSISTED] != 0);
}

static const char *
or_empty(const char *text)
{
  return text ? text : "";
}

static void
index_add(Index *index, const char *key, const FanqiSummary *summary)
{
  const FanqiOutcome *outcome = &summary->outcome;
  const char *first = or_empty(outcome->plugins[0]);
  const char *second = or_empty(outcome->plugins[1]);

  if (strpbrk(key, "\t\n") || strpbrk(first, "\t\n") || strpbrk(second, "\t\n"))
    return;
  g_string_append_printf(
      index->new_text, "%s\t%" G_GINT64_FORMAT "\t%d\t%d\t%d\t%d\t%s\t%s\t%s\t%s\n", key,
      summary->date, summary->n_turns, summary->assisted, (int)outcome->ending, outcome->winner,
      first, second, or_empty(outcome->names[0]), or_empty(outcome->names[1]));
  index->n_parsed++;
}

static FanqiSummary *
summarize_file(Index *index, const char *key, const char *path, const struct stat *status)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(FanqiGame) game = fanqi_record_load(file, NULL, NULL);
  FanqiSummary *summary;

  if (!game)
    return fanqi_summary_new_damaged(path, status->st_mtime);
  summary = fanqi_summary_new_for_game(path, game);
  index_add(index, key, summary);
  return summary;
}

static FanqiSummary *
summarize(Index *index, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, NULL);
  g_autofree char *key = NULL;
  FanqiSummary *summary;
  const char *line;
  struct stat status;

  if (!g_str_has_suffix(name, FANQI_RECORD_SUFFIX) || stat(path, &status) != 0 ||
      !S_ISREG(status.st_mode))
    return NULL;

  key = g_strdup_printf("%s/%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT ".%ld", name,
                        (gint64)status.st_size, (gint64)status.st_ctime, status.st_ctim.tv_nsec);
  line = g_hash_table_lookup(index->old_lines, key);
  summary = line ? parse_line(path, line) : NULL;
  if (!summary)
    return summarize_file(index, key, path, &status);

  g_string_append_printf(index->new_text, "%s\t%s\n", key, line);
  index->n_reused++;
  return summary;
}

static int
compare_items(gconstpointer item, gconstpointer other)
{
  return fanqi_summary_compare(*(FanqiSummary **)item, *(FanqiSummary **)other);
}

static void
index_save(const Index *index, const char *path)
{
  G_LOCK_DEFINE_STATIC(writing);

  if (index->n_parsed == 0 && index->n_reused == g_hash_table_size(index->old_lines))
    return;
  G_LOCK(writing);
  fanqi_disk_write_quickly(path, index->new_text->str, index->new_text->len, NULL);
  G_UNLOCK(writing);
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
    FanqiSummary *summary = summarize(&index, folder, name);

    if (summary)
      g_ptr_array_add(summaries, summary);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
  }
  index_save(&index, index_path);
  g_ptr_array_sort(summaries, compare_items);
  return g_steal_pointer(&summaries);
}
