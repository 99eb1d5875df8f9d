/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-trash.h"

#include "fanqi-announce.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* The trash belongs to the window's toast overlay, since the toast outlasts the page. */
#define TRASH_KEY "fanqi-trash"
#define SECONDS_TO_UNDO 12

typedef struct {
  FanqiLibrary *library;
  GPtrArray *summaries;
  AdwToast *toast;
} Trash;

static void
trash_free(gpointer data)
{
  Trash *self = data;

  g_clear_weak_pointer(&self->toast);
  g_object_unref(self->library);
  g_ptr_array_unref(self->summaries);
  g_free(self);
}

static GtkWidget *
get_overlay(GtkWidget *widget)
{
  return gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
}

static Trash *
get_trash(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(get_overlay(widget)), TRASH_KEY);
}

static void
put_back(GtkWidget *overlay)
{
  Trash *self = get_trash(overlay);
  g_autoptr(GError) error = NULL;
  g_autofree char *message = NULL;

  while (self->summaries->len > 0 &&
         fanqi_library_put_back(self->library, g_ptr_array_index(self->summaries, 0), &error))
    g_ptr_array_remove_index(self->summaries, 0);

  if (!error) {
    fanqi_announce(overlay, _("Deletion undone"));
    return;
  }
  message = g_strdup_printf(_("Could not restore the game: %s"), error->message);
  fanqi_toast_show(overlay, message);
}

static void
forget_toast(GtkWidget *overlay, AdwToast *toast)
{
  Trash *self = get_trash(overlay);

  if (self->toast == toast)
    g_clear_weak_pointer(&self->toast);
}

static Trash *
ensure_trash(GtkWidget *overlay, FanqiLibrary *library)
{
  Trash *self = get_trash(overlay);

  if (!self) {
    self = g_new0(Trash, 1);
    self->library = g_object_ref(library);
    self->summaries = g_ptr_array_new_with_free_func(g_object_unref);
    g_object_set_data_full(G_OBJECT(overlay), TRASH_KEY, self, trash_free);
  }
  return self;
}

static void
offer_undo(GtkWidget *overlay, Trash *self)
{
  guint count = self->summaries->len;
  g_autofree char *message =
      g_strdup_printf(ngettext("%u game deleted", "%u games deleted", count), count);

  if (self->toast)
    adw_toast_dismiss(self->toast);
  g_set_weak_pointer(&self->toast, fanqi_toast_new(message));
  adw_toast_set_timeout(self->toast, SECONDS_TO_UNDO);
  adw_toast_set_button_label(self->toast, _("Undo"));
  g_signal_connect_object(self->toast, "button-clicked", G_CALLBACK(put_back), overlay,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), overlay,
                          G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), self->toast);
  fanqi_announce(overlay, message);
}

void
fanqi_trash_delete(GtkWidget *widget, FanqiLibrary *library, FanqiSummary *summary)
{
  GtkWidget *overlay = get_overlay(widget);
  Trash *self = ensure_trash(overlay, library);
  g_autoptr(GError) error = NULL;

  if (!fanqi_library_delete(library, summary, &error)) {
    g_autofree char *message = g_strdup_printf(_("Could not delete the game: %s"), error->message);

    fanqi_toast_show(overlay, message);
    return;
  }
  if (!self->toast)
    g_ptr_array_set_size(self->summaries, 0);
  g_ptr_array_add(self->summaries, g_object_ref(summary));
  offer_undo(overlay, self);
}

void
fanqi_trash_undo(GtkWidget *widget)
{
  Trash *self = get_trash(widget);

  if (!self || self->summaries->len == 0)
    return;
  if (self->toast)
    adw_toast_dismiss(self->toast);
  put_back(get_overlay(widget));
}
