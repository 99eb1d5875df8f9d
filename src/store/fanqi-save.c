/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-save.h"

#include "fanqi-record-lines.h"

#define SAVE_VERSION 1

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

  g_string_append_printf(text, "Fanqi autosave %d\nTime left: %d\nRedo: %d\nUnfiled: %u\n",
                         SAVE_VERSION, (int)milliseconds, self->future != NULL, self->unfiled->len);
  append_record(text, self->game);
  if (self->future)
    append_record(text, self->future);
  for (guint i = 0; i < self->unfiled->len; i++)
    append_record(text, self->unfiled->pdata[i]);
  return g_string_free(text, FALSE);
}

static gboolean
read_number(RecordLines *lines, const char *name, int *number, GError **error)
{
  const char *rest;

  if (!record_lines_advance(lines, error))
    return FALSE;
  rest = lines->bare->str;
  return (record_take_words(&rest, name) && record_take_number(&rest, number) && !*rest) ||
         record_lines_reject_before(lines, error, name);
}

FanqiSave *
fanqi_save_parse(const char *data, gsize length, GError **error)
{
  g_autoptr(FanqiSave) self = g_new0(FanqiSave, 1);
  int version = 0, milliseconds = 0, has_future = 0, n_unfiled = 0;
  g_auto(RecordLines) lines;

  self->unfiled = g_ptr_array_new_with_free_func(g_object_unref);
  record_lines_init(&lines, data, length);
  if (!read_number(&lines, "Fanqi autosave", &version, error) ||
      !record_check_version(version, SAVE_VERSION, error) ||
      !read_number(&lines, "Time left:", &milliseconds, error) ||
      !read_number(&lines, "Redo:", &has_future, error) ||
      !read_number(&lines, "Unfiled:", &n_unfiled, error))
    return NULL;

  self->time_left = milliseconds * G_TIME_SPAN_MILLISECOND;
  self->game = record_read_game(&lines, error);
  if (self->game && has_future)
    self->future = record_read_game(&lines, error);
  if (!self->game || (has_future && !self->future))
    return NULL;

  for (int i = 0; i < n_unfiled; i++) {
    FanqiGame *game = record_read_game(&lines, error);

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
  g_clear_object(&self->future);
  g_ptr_array_unref(self->unfiled);
  g_free(self);
}
