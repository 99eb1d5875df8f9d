/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-trash.h"

#include "fanqi-announce.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

#define TRASH_KEY "fanqi-trash"

/* It belongs to the window's toast overlay and to its toasts, since they outlast the page. */
typedef struct {
  GtkWidget *overlay;
  FanqiLibrary *library;
  GPtrArray *summaries;
  int n_toasts;
} Trash;

static void
trash_clear(gpointer data)
{
  Trash *self = data;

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
    *self = (Trash){ get_overlay(widget), g_object_ref(library),
                     g_ptr_array_new_with_free_func(g_object_unref) };
    g_object_set_data_full(G_OBJECT(self->overlay), TRASH_KEY, self, trash_unref);
  }
  return self;
}

static void
put_back(Trash *self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *message = NULL;

  while (self->summaries->len > 0 &&
         fanqi_library_put_back(self->library, g_ptr_array_index(self->summaries, 0), &error))
    g_ptr_array_remove_index(self->summaries, 0);

  if (!error) {
    fanqi_announce(self->overlay, _("Deletion undone"));
    return;
  }
  message = g_strdup_printf(_("Could not restore the game: %s"), error->message);
  fanqi_toast_show(self->overlay, message);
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

void
fanqi_trash_delete(GtkWidget *widget, FanqiLibrary *library, FanqiSummary *summary)
{
  Trash *self = ensure_trash(widget, library);
  g_autoptr(GError) error = NULL;
  g_autofree char *message = NULL;
  guint count;

  if (!fanqi_library_delete(library, summary, &error)) {
    message = g_strdup_printf(_("Could not delete the game: %s"), error->message);
    fanqi_toast_show(self->overlay, message);
    return;
  }
  if (self->n_toasts++ == 0)
    g_ptr_array_set_size(self->summaries, 0);
  g_ptr_array_add(self->summaries, g_object_ref(summary));
  count = self->summaries->len;
  message = g_strdup_printf(ngettext("%u game deleted", "%u games deleted", count), count);
  fanqi_toast_offer(self->overlay, message, C_("deletion", "Undo"), on_answered,
                    g_rc_box_acquire(self));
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
