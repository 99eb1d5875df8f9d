/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-notes-saver.h"

#include <glib/gi18n.h>

/* So that a comment is not written to the disk at every letter. */
#define DELAY_MS 700

struct _FanqiNotesSaver {
  GObject parent_instance;

  FanqiLibrary *library;
  FanqiGame *game;
  gboolean unsaved;
  guint timer;
};

G_DEFINE_FINAL_TYPE(FanqiNotesSaver, fanqi_notes_saver, G_TYPE_OBJECT)

void
fanqi_notes_saver_flush(FanqiNotesSaver *self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *failure = NULL;

  g_clear_handle_id(&self->timer, g_source_remove);
  if (!self->unsaved)
    return;
  self->unsaved = !fanqi_library_annotate(self->library, self->game, &error);
  if (self->unsaved)
    /* Translators: %s is the cause. */
    failure = g_strdup_printf(_("Could not save your notes: %s"), error->message);
  g_signal_emit_by_name(self, "saved", failure);
}

static void
on_timer(gpointer data)
{
  FanqiNotesSaver *self = data;

  self->timer = 0;
  fanqi_notes_saver_flush(self);
}

static void
on_changed(FanqiNotesSaver *self)
{
  self->unsaved = TRUE;
  if (!self->timer)
    self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

static void
follow_game(FanqiCursor *cursor, GParamSpec *pspec, FanqiNotesSaver *self)
{
  fanqi_notes_saver_flush(self);
  self->unsaved = FALSE;
  if (self->game)
    g_signal_handlers_disconnect_by_data(self->game, self);
  g_set_object(&self->game, fanqi_cursor_get_game(cursor));
  g_signal_connect_object(self->game, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}

static void
fanqi_notes_saver_finalize(GObject *object)
{
  FanqiNotesSaver *self = FANQI_NOTES_SAVER(object);

  g_clear_handle_id(&self->timer, g_source_remove);
  g_object_unref(self->game);
  g_object_unref(self->library);

  G_OBJECT_CLASS(fanqi_notes_saver_parent_class)->finalize(object);
}

static void
fanqi_notes_saver_class_init(FanqiNotesSaverClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_notes_saver_finalize;
  g_signal_new("saved", FANQI_TYPE_NOTES_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
}

static void
fanqi_notes_saver_init(FanqiNotesSaver *self)
{
}

FanqiNotesSaver *
fanqi_notes_saver_new(FanqiCursor *cursor, FanqiLibrary *library)
{
  FanqiNotesSaver *self = g_object_new(FANQI_TYPE_NOTES_SAVER, NULL);

  self->library = g_object_ref(library);
  g_signal_connect_object(cursor, "notify::game", G_CALLBACK(follow_game), self, 0);
  follow_game(cursor, NULL, self);
  return self;
}
