/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-window.h"

#include "fanqi-announce.h"
#include "fanqi-game-files.h"
#include "fanqi-game-page.h"
#include "fanqi-games-page.h"
#include "fanqi-puzzles-page.h"
#include "fanqi-replay-page.h"
#include "fanqi-rules-page.h"
#include "fanqi-shortcuts-page.h"
#include "fanqi-tutorial-page.h"
#include "fanqi-welcome-page.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define NARROW_WIDTH 560
#define FOCUS_FLICKER_MS 150

struct _FanqiWindow {
  AdwApplicationWindow parent_instance;

  const FanqiServices *services;
  FanqiSession *session;

  GtkWidget *pages; /* Only the last child is visible. */
  FanqiGamePage *game_page;
  GtkWindow *dialog;
  guint focus_timeout;
};

G_DEFINE_FINAL_TYPE(FanqiWindow, fanqi_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct {
  const char *name;
  FanqiPage *(*create)(const FanqiServices *services);
} named_pages[] = {
  { "games", fanqi_games_page_new },       { "puzzles", fanqi_puzzles_page_new },
  { "rules", fanqi_rules_page_new },       { "shortcuts", fanqi_shortcuts_page_new },
  { "tutorial", fanqi_tutorial_page_new }, { "welcome", fanqi_welcome_page_new },
};

/* The focus moves before a page goes, or GTK would look for a place for it in the dying page. */
static void
return_to(FanqiWindow *self, GtkWidget *page)
{
  gtk_widget_set_visible(page, TRUE);
  gtk_widget_grab_focus(page);
  while (gtk_widget_get_last_child(self->pages) != page)
    gtk_box_remove(GTK_BOX(self->pages), gtk_widget_get_last_child(self->pages));
}

static void
on_page_close(FanqiWindow *self, GtkWidget *page)
{
  return_to(self, gtk_widget_get_prev_sibling(page));
}

static void
on_page_play(FanqiWindow *self, FanqiGame *game)
{
  if (game)
    fanqi_session_load(self->session, game);
  return_to(self, GTK_WIDGET(self->game_page));
}

static void
push_page(FanqiWindow *self, FanqiPage *page)
{
  GtkWidget *covered = gtk_widget_get_last_child(self->pages);

  g_signal_connect_swapped(page, "open", G_CALLBACK(push_page), self);
  g_signal_connect_swapped(page, "close", G_CALLBACK(on_page_close), self);
  g_signal_connect_swapped(page, "play", G_CALLBACK(on_page_play), self);

  gtk_widget_set_vexpand(GTK_WIDGET(page), TRUE);
  gtk_box_append(GTK_BOX(self->pages), GTK_WIDGET(page));
  gtk_widget_grab_focus(GTK_WIDGET(page));
  gtk_widget_set_visible(covered, FALSE);
}

static void
show_page(FanqiWindow *self, const char *name)
{
  fanqi_game_page_interrupt(self->game_page, FANQI_PAUSE_DIALOG);

  for (GtkWidget *page = gtk_widget_get_first_child(self->pages); page;
       page = gtk_widget_get_next_sibling(page)) {
    if (g_str_equal(gtk_widget_get_name(page), name)) {
      return_to(self, page);
      return;
    }
  }

  for (gsize i = 0; i < G_N_ELEMENTS(named_pages); i++) {
    if (g_str_equal(name, named_pages[i].name)) {
      FanqiPage *page = named_pages[i].create(self->services);

      gtk_widget_set_name(GTK_WIDGET(page), name);
      push_page(self, page);
    }
  }
}

static void
show_game(GtkWidget *widget, FanqiGame *game)
{
  FanqiWindow *self = FANQI_WINDOW(gtk_widget_get_root(widget));

  fanqi_game_page_interrupt(self->game_page, FANQI_PAUSE_DIALOG);
  push_page(self, fanqi_replay_page_new(self->services, game, FANQI_REPLAY_STORED));
}

static void
on_show_page(GSimpleAction *action, GVariant *name, gpointer data)
{
  show_page(data, g_variant_get_string(name, NULL));
}

static void
on_open(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiWindow *self = data;

  fanqi_game_page_interrupt(self->game_page, FANQI_PAUSE_DIALOG);
  fanqi_game_files_choose(self->pages, show_game);
}

static void
on_paste(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_game_files_paste(FANQI_WINDOW(data)->pages, show_game);
}

static gboolean
on_focus_lost(gpointer data)
{
  FanqiWindow *self = data;

  self->focus_timeout = 0;
  fanqi_game_page_interrupt(self->game_page, FANQI_PAUSE_FOCUS);
  return G_SOURCE_REMOVE;
}

/* On X11 the focus also leaves for an instant whenever a menu opens or closes. */
static void
on_active_changed(FanqiWindow *self)
{
  g_clear_handle_id(&self->focus_timeout, g_source_remove);
  if (self->game_page && !gtk_window_is_active(GTK_WINDOW(self)))
    self->focus_timeout = g_timeout_add(FOCUS_FLICKER_MS, on_focus_lost, self);
}

static void
on_first_active(FanqiWindow *self)
{
  g_signal_handlers_disconnect_by_func(self, on_first_active, NULL);
  fanqi_announce_first_focus(GTK_WIDGET(self));
}

static void
restore_size(FanqiWindow *self)
{
  int width, height;

  g_settings_get(self->services->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self), MAX(width, 1), MAX(height, 1));
  if (g_settings_get_boolean(self->services->settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
}

static void
on_width_changed(FanqiWindow *self, GParamSpec *pspec, GdkSurface *surface)
{
  if (self->game_page)
    fanqi_game_page_set_narrow(self->game_page, gdk_surface_get_width(surface) < NARROW_WIDTH);
}

static void
fanqi_window_realize(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_window_parent_class)->realize(widget);

  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width",
                          G_CALLBACK(on_width_changed), widget, G_CONNECT_SWAPPED);
}

static void
fanqi_window_unmap(GtkWidget *widget)
{
  GSettings *settings = FANQI_WINDOW(widget)->services->settings;
  int width, height;

  gtk_window_get_default_size(GTK_WINDOW(widget), &width, &height);
  g_settings_set(settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(widget)));

  GTK_WIDGET_CLASS(fanqi_window_parent_class)->unmap(widget);
}

static void
fanqi_window_dispose(GObject *object)
{
  FanqiWindow *self = FANQI_WINDOW(object);

  self->game_page = NULL;
  g_clear_handle_id(&self->focus_timeout, g_source_remove);
  g_clear_weak_pointer(&self->dialog);

  G_OBJECT_CLASS(fanqi_window_parent_class)->dispose(object);
}

static void
fanqi_window_class_init(FanqiWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_window_dispose;
  GTK_WIDGET_CLASS(klass)->realize = fanqi_window_realize;
  GTK_WIDGET_CLASS(klass)->unmap = fanqi_window_unmap;
}

static void
fanqi_window_init(FanqiWindow *self)
{
  static const GActionEntry entries[] = {
    { "show-page", on_show_page, "s" },
    { "open", on_open },
    { "paste", on_paste },
  };

  self->pages = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  adw_application_window_set_content(
      ADW_APPLICATION_WINDOW(self),
      g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->pages, NULL));
  gtk_window_set_title(GTK_WINDOW(self), _("Fanqi"));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_first_active), NULL);
}

FanqiWindow *
fanqi_window_new(GtkApplication *application, const FanqiServices *services, FanqiSession *session)
{
  FanqiWindow *self = g_object_new(FANQI_TYPE_WINDOW, "application", application, NULL);

  self->services = services;
  self->session = session;
  restore_size(self);

  self->game_page = fanqi_game_page_new(services, session);
  g_signal_connect_swapped(self->game_page, "open", G_CALLBACK(push_page), self);
  gtk_box_append(GTK_BOX(self->pages), GTK_WIDGET(self->game_page));
  gtk_widget_grab_focus(GTK_WIDGET(self->game_page));

  if (!g_settings_get_boolean(services->settings, "welcomed"))
    show_page(self, "welcome");
  return self;
}

void
fanqi_window_start_game(FanqiWindow *self, FanqiMode mode)
{
  fanqi_game_page_start_game(self->game_page, mode);
  return_to(self, GTK_WIDGET(self->game_page));
}

void
fanqi_window_open_file(FanqiWindow *self, GFile *file)
{
  fanqi_game_files_open(self->pages, file, show_game);
}

void
fanqi_window_show_dialog(FanqiWindow *self, GtkWindow *dialog)
{
  int width, height;

  fanqi_game_page_interrupt(self->game_page, FANQI_PAUSE_DIALOG);
  if (self->dialog)
    gtk_window_destroy(self->dialog);

  g_set_weak_pointer(&self->dialog, dialog);
  gtk_window_get_default_size(dialog, &width, &height);
  gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(GTK_WIDGET(self))), height);
  g_object_set(dialog, "transient-for", self, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present(dialog);
}

void
fanqi_window_report(FanqiWindow *self, const char *message)
{
  fanqi_toast_show_until_dismissed(self->pages, message);
}
