/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-games-page.h"

#include "fanqi-announce.h"
#include "fanqi-archive-widgets.h"
#include "fanqi-game-files.h"
#include "fanqi-game-list.h"
#include "fanqi-replay-page.h"
#include "fanqi-statistics-view.h"
#include "fanqi-trash.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define SPINNER_SIZE 32

struct _FanqiGamesPage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  GCancellable *cancellable;
  gboolean opening;
  GtkWidget *opener; /* Weak; the focus goes back to it when the game is closed. */

  GtkWidget *switcher;
  GtkStack *views;
  AdwBin *notice; /* Stands in for the views while there are no games to show. */
};

G_DEFINE_FINAL_TYPE(FanqiGamesPage, fanqi_games_page, FANQI_TYPE_PAGE)

static gboolean
fanqi_games_page_grab_focus(GtkWidget *widget)
{
  FanqiGamesPage *self = FANQI_GAMES_PAGE(widget);
  GtkWidget *content = gtk_widget_get_visible(GTK_WIDGET(self->views)) ? GTK_WIDGET(self->views)
                                                                       : GTK_WIDGET(self->notice);

  if (self->opener && gtk_widget_get_mapped(self->opener) && gtk_widget_grab_focus(self->opener))
    return TRUE;
  return gtk_widget_child_focus(content, GTK_DIR_TAB_FORWARD) ||
         gtk_widget_child_focus(GTK_WIDGET(fanqi_page_get_header_bar(FANQI_PAGE(self))),
                                GTK_DIR_TAB_FORWARD);
}

/* With a NULL @notice, shows the games. */
static void
show_notice(FanqiGamesPage *self, GtkWidget *notice)
{
  if (!notice && gtk_widget_get_visible(GTK_WIDGET(self->views)))
    return;

  adw_bin_set_child(self->notice, notice);
  gtk_widget_set_visible(GTK_WIDGET(self->notice), notice != NULL);
  gtk_widget_set_visible(self->switcher, notice == NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->views), notice == NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  if (ADW_IS_STATUS_PAGE(notice))
    fanqi_announce(GTK_WIDGET(self), adw_status_page_get_title(ADW_STATUS_PAGE(notice)));
}

static void
show_games(FanqiGamesPage *self)
{
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->services->library));
  g_autofree char *subtitle = g_strdup_printf(ngettext("%u game", "%u games", count), count);

  fanqi_page_set_title(FANQI_PAGE(self), _("Games"), count > 0 ? subtitle : NULL);
  show_notice(self, count > 0 ? NULL
                              : fanqi_notice_new("document-open-recent-symbolic", _("No Games Yet"),
                                                 _("Every game that you finish is kept here.")));
}

static void
show_failure(FanqiGamesPage *self, const GError *error)
{
  GtkWidget *notice =
      fanqi_notice_new("dialog-warning-symbolic", _("Could Not Read the Games"), error->message);
  GtkWidget *again = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Try Again"), "games.load");

  gtk_widget_add_css_class(again, "pill");
  gtk_widget_set_halign(again, GTK_ALIGN_CENTER);
  adw_status_page_set_child(ADW_STATUS_PAGE(notice), again);
  show_notice(self, notice);
  fanqi_announce(GTK_WIDGET(self), error->message);
}

static void
on_loaded(GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;

  if (fanqi_library_load_finish(FANQI_LIBRARY(library), result, &error))
    show_games(data);
  else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_failure(data, error);
}

static void
load(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiGamesPage *self = FANQI_GAMES_PAGE(widget);

  if (fanqi_library_is_loaded(self->services->library)) {
    show_games(self);
  } else {
    GtkWidget *spinner = g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "halign",
                                      GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request",
                                      SPINNER_SIZE, "height-request", SPINNER_SIZE, NULL);

    fanqi_widget_set_label(spinner, _("Loading…"));
    show_notice(self, spinner);
  }
  fanqi_library_load_async(self->services->library, self->cancellable, on_loaded, self);
}

static void
on_game_read(GtkWidget *widget, FanqiGame *game)
{
  FanqiGamesPage *self = FANQI_GAMES_PAGE(widget);

  /* A double click reads the game twice. */
  if (!self->opening)
    return;
  self->opening = FALSE;
  g_set_weak_pointer(&self->opener, gtk_root_get_focus(gtk_widget_get_root(widget)));
  fanqi_page_open(FANQI_PAGE(self),
                  fanqi_replay_page_new(self->services, game, FANQI_REPLAY_STORED));
}

static void
on_open(FanqiGamesPage *self, FanqiSummary *summary)
{
  g_autoptr(GFile) file = fanqi_summary_dup_file(summary);

  self->opening = TRUE;
  fanqi_game_files_open(GTK_WIDGET(self), file, on_game_read);
}

static gboolean
on_undo_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  fanqi_trash_undo(widget);
  return TRUE;
}

static void
fanqi_games_page_dispose(GObject *object)
{
  FanqiGamesPage *self = FANQI_GAMES_PAGE(object);

  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_weak_pointer(&self->opener);

  G_OBJECT_CLASS(fanqi_games_page_parent_class)->dispose(object);
}

static void
fanqi_games_page_class_init(FanqiGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_games_page_dispose;
  widget_class->grab_focus = fanqi_games_page_grab_focus;

  gtk_widget_class_install_action(widget_class, "games.load", NULL, load);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, on_undo_key, NULL);
}

static void
fanqi_games_page_init(FanqiGamesPage *self)
{
  self->cancellable = g_cancellable_new();
  self->views = GTK_STACK(gtk_stack_new());
  self->notice = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, "visible", FALSE, NULL);
  self->switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->views, "halign",
                                GTK_ALIGN_CENTER, "margin-top", 3, "margin-bottom", 9, NULL);

  fanqi_page_set_title(FANQI_PAGE(self), _("Games"), NULL);
  gtk_box_append(GTK_BOX(self), self->switcher);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->views));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->notice));
}

FanqiPage *
fanqi_games_page_new(const FanqiServices *services)
{
  FanqiGamesPage *self = g_object_new(FANQI_TYPE_GAMES_PAGE, NULL);
  GtkWidget *list = fanqi_game_list_new(services->library);

  self->services = services;
  gtk_stack_add_titled(self->views, list, NULL, _("Games"));
  gtk_stack_add_titled(self->views, fanqi_statistics_view_new(services), NULL, _("Statistics"));

  g_signal_connect_swapped(list, "open", G_CALLBACK(on_open), self);
  g_signal_connect_object(services->library, "items-changed", G_CALLBACK(show_games), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  load(GTK_WIDGET(self), NULL, NULL);
  return FANQI_PAGE(self);
}
