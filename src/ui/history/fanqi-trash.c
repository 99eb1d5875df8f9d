/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-trash.h"

#include "fanqi-announce.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

#define TRASH_KEY "fanqi-trash"

/* It belongs to the window's toast overlay and to its toasts, since they outlast the page. */
typedef struct {
  GtkWidget *overlay; /* Weak. */
  FanqiLibrary *library;
  GPtrArray *summaries;
  int n_toasts;
} Trash;

static void
trash_clear(gpointer data)
{
  Trash *self = data;

  g_clear_weak_pointer(&self->overlay);
  g_object_unref(self->library);
  g_ptr_array_unref(self->summaries);
}

static void
trash_unref(gpointer self)
{
  g_rc_box_release_full(self, trash_clear);
}

static GtkWidget *
get_overlay(GtkWidget *widget)
{
  return gtk_widget_get_ancestor(widget, FANQI_TYPE_TOAST_OVERLAY);
}

static Trash *
get_trash(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(get_overlay(widget)), TRASH_KEY);
}

static Trash *
ensure_trash(GtkWidget *widget, FanqiLibrary *library)
{
  Trash *self = get_trash(widget);

  if (!self) {
    self = g_rc_box_new(Trash);
    *self = (Trash){ NULL, g_object_ref(library), g_ptr_array_new_with_free_func(g_object_unref) };
    g_set_weak_pointer(&self->overlay, get_overlay(widget));
    g_object_set_data_full(G_OBJECT(self->overlay), TRASH_KEY, self, trash_unref);
  }
  return self;
}

/* One game on its way into the trash or out of it. */
typedef struct {
  Trash *trash;
  FanqiSummary *summary;
} Move;

static Move *
move_new(Trash *trash, FanqiSummary *summary)
{
  Move *self = g_new(Move, 1);

  *self = (Move){ g_rc_box_acquire(trash), g_object_ref(summary) };
  return self;
}

static void
move_free(Move *self)
{
  trash_unref(self->trash);
  g_object_unref(self->summary);
  g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Move, move_free)

static void
on_put_back(GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr(Move) move = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *message = NULL;

  if (fanqi_library_put_back_finish(FANQI_LIBRARY(library), result, &error) ||
      !move->trash->overlay)
    return;
  g_ptr_array_add(move->trash->summaries, g_object_ref(move->summary));
  message = g_strdup_printf(_("Could not restore the game: %s"), error->message);
  fanqi_toast_show(move->trash->overlay, message);
}

static void
put_back(Trash *self)
{
  for (guint i = 0; i < self->summaries->len; i++)
    fanqi_library_put_back_async(self->library, self->summaries->pdata[i], on_put_back,
                                 move_new(self, self->summaries->pdata[i]));
  g_ptr_array_set_size(self->summaries, 0);
  fanqi_announce(self->overlay, _("Deletion undone"));
}

static void
on_answered(gboolean pressed, gpointer data)
{
  Trash *self = data;

  self->n_toasts--;
  if (pressed)
    put_back(self);
  trash_unref(self);
}

static void
on_deleted(GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr(Move) move = data;
  Trash *self = move->trash;
  g_autoptr(GError) error = NULL;
  g_autofree char *message = NULL;
  guint count;

  fanqi_library_delete_finish(FANQI_LIBRARY(library), result, &error);
  if (!self->overlay || !gtk_widget_get_root(self->overlay) ||
      g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
    return;
  if (error) {
    message = g_strdup_printf(_("Could not delete the game: %s"), error->message);
    fanqi_toast_show(self->overlay, message);
    return;
  }
  if (self->n_toasts++ == 0)
    g_ptr_array_set_size(self->summaries, 0);
  g_ptr_array_add(self->summaries, g_object_ref(move->summary));
  count = self->summaries->len;
  message = g_strdup_printf(ngettext("%u game deleted", "%u games deleted", count), count);
  fanqi_toast_offer(self->overlay, message, C_("deletion", "Undo"), on_answered,
                    g_rc_box_acquire(self));
}

void
fanqi_trash_delete(GtkWidget *widget, FanqiLibrary *library, FanqiSummary *summary)
{
  fanqi_library_delete_async(library, summary, on_deleted,
                             move_new(ensure_trash(widget, library), summary));
}

void
fanqi_trash_undo(GtkWidget *widget)
{
  Trash *self = get_trash(widget);

  if (!self || self->summaries->len == 0)
    return;
  if (self->n_toasts > 0)
    fanqi_toast_dismiss(self->overlay);
  put_back(self);
}
