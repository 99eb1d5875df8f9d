/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-save.h"

#include "fanqi-reader.h"
#include "fanqi-record.h"

#define SAVE_VERSION 2
#define CHANGED_MARK "Changed:"

static void
append_record(GString *text, FanqiGame *game)
{
  g_autofree char *record = fanqi_record_to_string(game);

  g_string_append_printf(text, "\n%s", record);
}

static guint
count_unfiled(GArray *unsaved)
{
  guint count = 0;

  for (guint i = 0; i < unsaved->len; i++)
    count += g_array_index(unsaved, FanqiUnsaved, i).before == NULL;
  return count;
}

/* Either the games to add, or each changed game as it was and as it is. */
static void
append_unsaved(GString *text, GArray *unsaved, gboolean changes)
{
  for (guint i = 0; i < unsaved->len; i++) {
    const FanqiUnsaved *item = &g_array_index(unsaved, FanqiUnsaved, i);

    if ((item->before != NULL) != changes)
      continue;
    if (changes)
      append_record(g_string_append(text, "\n" CHANGED_MARK "\n"), item->before);
    append_record(text, item->after);
  }
}

char *
fanqi_save_to_string(const FanqiSave *self)
{
  GString *text = g_string_new(NULL);
  gint64 milliseconds = (self->time_left + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND;

  g_string_append_printf(text, "Fanqi autosave %d\nTime left: %d\nUnfiled: %u\n", SAVE_VERSION,
                         (int)milliseconds, count_unfiled(self->unsaved));
  append_record(text, self->game);
  append_unsaved(text, self->unsaved, FALSE);
  append_unsaved(text, self->unsaved, TRUE);
  return g_string_free(text, FALSE);
}

static gboolean
read_number(FanqiScanner *scanner, const char *name, int *number, GError **error)
{
  const FanqiScanner start = *scanner;

  return (fanqi_scanner_take(scanner, name) && fanqi_scanner_take_number(scanner, number)) ||
         fanqi_scanner_reject_missing(&start, error, name);
}

static FanqiGame *
read_game(FanqiScanner *scanner, FanqiDeal **deal, GError **error)
{
  int version = fanqi_reader_find_game(scanner).version;

  return fanqi_reader_read_game(scanner, version, deal, error);
}

/* Version 1 kept the turns to redo as a second, longer game. */
static gboolean
read_redo(FanqiScanner *scanner, FanqiGame *game, GError **error)
{
  g_autoptr(FanqiGame) future = read_game(scanner, NULL, error);

  if (future && fanqi_game_leads_to(game, future))
    fanqi_game_merge(game, future);
  return future != NULL;
}

static gboolean
read_unsaved(FanqiScanner *scanner, GArray *unsaved, gboolean is_change, GError **error)
{
  g_autoptr(FanqiGame) before = is_change ? read_game(scanner, NULL, error) : NULL;
  FanqiUnsaved item = { NULL, before || !is_change ? read_game(scanner, NULL, error) : NULL };

  if (!item.after)
    return FALSE;
  /* Changes make sense only between games with one start. */
  if (before &&
      fanqi_state_equal(fanqi_game_get_state_at(before, 0), fanqi_game_get_state_at(item.after, 0)))
    item.before = g_steal_pointer(&before);
  g_array_append_val(unsaved, item);
  return TRUE;
}

FanqiSave *
fanqi_save_parse(const char *data, gsize length, GError **error)
{
  g_autoptr(FanqiSave) self = g_new0(FanqiSave, 1);
  g_autofree char *text = g_utf8_make_valid(length > 0 ? data : "", (gssize)length);
  g_autoptr(FanqiSource) source = fanqi_source_new(text);
  FanqiScanner scanner = fanqi_scanner_new(source);
  int version = 0, milliseconds = 0, has_redo = 0, n_unfiled = 0;

  self->unsaved = fanqi_unsaved_array_new();
  if (!read_number(&scanner, "Fanqi autosave", &version, error) ||
      !fanqi_record_check_version(version, SAVE_VERSION, error) ||
      !read_number(&scanner, "Time left:", &milliseconds, error) ||
      (version == 1 && !read_number(&scanner, "Redo:", &has_redo, error)) ||
      !read_number(&scanner, "Unfiled:", &n_unfiled, error))
    return NULL;

  self->time_left = milliseconds * G_TIME_SPAN_MILLISECOND;
  self->game = read_game(&scanner, &self->deal, error);
  if (!self->game || (has_redo && !read_redo(&scanner, self->game, error)))
    return NULL;

  for (int i = 0; i < n_unfiled; i++) {
    if (!read_unsaved(&scanner, self->unsaved, FALSE, error))
      return NULL;
  }
  while (fanqi_scanner_take(&scanner, CHANGED_MARK)) {
    if (!read_unsaved(&scanner, self->unsaved, TRUE, error))
      return NULL;
  }
  return g_steal_pointer(&self);
}

void
fanqi_save_free(FanqiSave *self)
{
  g_clear_object(&self->game);
  g_free(self->deal);
  g_array_unref(self->unsaved);
  g_free(self);
}
