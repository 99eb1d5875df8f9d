/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-announce.h"

#define ANNOUNCER_KEY "fanqi-announcer"

/* Orca drops the events of a program that it has not yet read. */
#define INTRODUCTION_MS 600

/* One for each window. */
typedef struct {
  GtkRoot *root;
  GString *pending;
  guint idle;
  guint refocus_timeout;
} Announcer;

static void
announcer_free(gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_handle_id(&self->refocus_timeout, g_source_remove);
  g_string_free(self->pending, TRUE);
  g_free(self);
}

static void
speak(Announcer *self, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr(GObject) context = G_OBJECT(gtk_accessible_get_at_context(GTK_ACCESSIBLE(self->root)));

  /* With no accessibility bus GTK falls back on this context, and calls its NULL announce(). */
  if (context && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
    gtk_accessible_announce(GTK_ACCESSIBLE(self->root), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* Older GTK has no announcements, but a new description of the focused widget is read out. It is
   * cleared at once, or it would be read again along with a change of focus. */
  GtkWidget *focus = gtk_root_get_focus(self->root);
  GtkAccessible *speaker = focus ? GTK_ACCESSIBLE(focus) : GTK_ACCESSIBLE(self->root);

  gtk_accessible_update_property(speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property(speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
#endif
}

static gboolean
flush(gpointer data)
{
  Announcer *self = data;

  self->idle = 0;
  speak(self, self->pending->str);
  g_string_truncate(self->pending, 0);
  return G_SOURCE_REMOVE;
}

static Announcer *
get_announcer(GtkRoot *root)
{
  Announcer *self = g_object_get_data(G_OBJECT(root), ANNOUNCER_KEY);

  if (!self) {
    self = g_new0(Announcer, 1);
    self->root = root;
    self->pending = g_string_new(NULL);
    g_object_set_data_full(G_OBJECT(root), ANNOUNCER_KEY, self, announcer_free);
  }
  return self;
}

void
fanqi_announce(GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  Announcer *self;

  if (!root || *text == '\0')
    return;

  self = get_announcer(root);
  if (self->pending->len > 0)
    g_string_append_c(self->pending, '\n');
  g_string_append(self->pending, text);
  if (self->idle == 0)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, flush, self, NULL);
}

static gboolean
refocus(gpointer data)
{
  Announcer *self = data;
  GtkWidget *focus = gtk_root_get_focus(self->root);

  self->refocus_timeout = 0;
  gtk_root_set_focus(self->root, NULL);
  gtk_root_set_focus(self->root, focus);
  return G_SOURCE_REMOVE;
}

void
fanqi_announce_first_focus(GtkWidget *widget)
{
  Announcer *self = get_announcer(gtk_widget_get_root(widget));

  self->refocus_timeout = g_timeout_add(INTRODUCTION_MS, refocus, self);
}
