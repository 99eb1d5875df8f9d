/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-save.h"

#include "fanqi-reader.h"
#include "fanqi-record.h"

#define SAVE_VERSION 2

static void
append_record(GString *text, FanqiGame *game)
{
  g_autofree char *record = fanqi_record_to_string(game);

  g_string_append_printf(text, "\n%s", record);
}

char *
fanqi_save_to_string(const FanqiSave *self)
{
  GString *text = g_string_new(NULL);
  gint64 milliseconds = (self->time_left + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND;

  g_string_append_printf(text, "Fanqi autosave %d\nTime left: %d\nUnfiled: %u\n", SAVE_VERSION,
                         (int)milliseconds, self->unfiled->len);
  append_record(text, self->game);
  for (guint i = 0; i < self->unfiled->len; i++)
    append_record(text, self->unfiled->pdata[i]);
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

FanqiSave *
fanqi_save_parse(const char *data, gsize length, GError **error)
{
  g_autoptr(FanqiSave) self = g_new0(FanqiSave, 1);
  g_autofree char *text = g_utf8_make_valid(length > 0 ? data : "", (gssize)length);
  g_autoptr(FanqiSource) source = fanqi_source_new(text);
  FanqiScanner scanner = fanqi_scanner_new(source);
  int version = 0, milliseconds = 0, has_redo = 0, n_unfiled = 0;

  self->unfiled = g_ptr_array_new_with_free_func(g_object_unref);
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
    FanqiGame *game = read_game(&scanner, NULL, error);

    if (!game)
      return NULL;
    g_ptr_array_add(self->unfiled, game);
  }
  return g_steal_pointer(&self);
}

void
fanqi_save_free(FanqiSave *self)
{
  g_clear_object(&self->game);
  g_free(self->deal);
  g_ptr_array_unref(self->unfiled);
  g_free(self);
}
