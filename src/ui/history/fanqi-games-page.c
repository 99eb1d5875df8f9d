/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-games-page.h"

#include "fanqi-announce.h"
#include "fanqi-game-list.h"
#include "fanqi-replay-page.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-statistics-page.h"
#include "fanqi-text.h"
#include "fanqi-toast.h"
#include "fanqi-trash.h"
#include "fanqi-variant-switch.h"

#include <glib/gi18n.h>

struct _FanqiGamesPage {
  FanqiPage parent_instance;

  GCancellable *cancellable;
  FanqiSummary *opening;

  GtkFilterListModel *games;
  GtkCustomFilter *filter;
  FanqiVariantSwitch *variants;
  GtkStack *views;
  GtkWidget *spinner;
  GtkWidget *list;
  GtkWidget *empty;
  GtkWidget *failure;
};

G_DEFINE_FINAL_TYPE(FanqiGamesPage, fanqi_games_page, FANQI_TYPE_PAGE)

static const FanqiShortcut shortcuts[] = {
  { N_("Delete Game"), "Delete", NULL },
  { N_("Restore Deleted Game"), "<Control>z", "games.undo" },
};

static gboolean
fanqi_games_page_grab_focus(GtkWidget *widget)
{
  FanqiGamesPage *self = FANQI_GAMES_PAGE(widget);

  /* Even an empty list keeps the focus, so that the key to restore a game still works. */
  return gtk_widget_grab_focus(gtk_stack_get_visible_child(self->views)) ||
         GTK_WIDGET_CLASS(fanqi_games_page_parent_class)->grab_focus(widget);
}

static void
show_view(FanqiGamesPage *self, GtkWidget *view)
{
  GtkWidget *page = GTK_WIDGET(self);

  /* A spinner keeps the frame clock running even while it is hidden. */
  gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), view == self->spinner);
  if (view == gtk_stack_get_visible_child(self->views))
    return;
  gtk_stack_set_visible_child(self->views, view);
  if (gtk_widget_get_mapped(page) && gtk_widget_get_focus_child(page) != GTK_WIDGET(self->variants))
    gtk_widget_grab_focus(page);
  if (ADW_IS_STATUS_PAGE(view))
    fanqi_announce(page, adw_status_page_get_title(ADW_STATUS_PAGE(view)));
}

static void
show_games(FanqiGamesPage *self)
{
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->games));
  g_autofree char *subtitle = g_strdup_printf(ngettext("%u game", "%u games", count), count);

  g_object_set(self, "subtitle", count > 0 ? subtitle : NULL, NULL);
  if (!fanqi_library_is_loaded(fanqi_services_get()->library))
    show_view(self, self->spinner);
  else
    show_view(self, count > 0 ? self->list : self->empty);
}

static void
show_failure(FanqiGamesPage *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text(error->message, -1);

  adw_status_page_set_description(ADW_STATUS_PAGE(self->failure), markup);
  show_view(self, self->failure);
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

  show_games(self);
  fanqi_library_load_async(fanqi_services_get()->library, self->cancellable, on_loaded, self);
}

static gboolean
is_of_game(gpointer summary, gpointer variant)
{
  return !fanqi_summary_is_damaged(summary) &&
         fanqi_variant_get_standard(fanqi_summary_get_variant(summary)) == variant;
}

static void
on_variant_changed(FanqiGamesPage *self)
{
  const FanqiVariant *variant = fanqi_variant_switch_get_variant(self->variants);

  gtk_custom_filter_set_filter_func(self->filter, variant ? is_of_game : NULL, (gpointer)variant,
                                    NULL);
}

static void
on_game_read(GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *message = NULL;
  g_autoptr(FanqiGame) game =
      fanqi_library_open_listed_finish(FANQI_LIBRARY(library), result, &message, &error);
  FanqiGamesPage *self = data;
  g_autoptr(FanqiSummary) summary = NULL;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  summary = g_steal_pointer(&self->opening);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (game) {
    fanqi_page_open(FANQI_PAGE(self), fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  } else {
    g_autofree char *name = fanqi_text_clean(fanqi_summary_get_file_name(summary), FANQI_TEXT_NAME);

    message = g_strdup_printf(_("Could not open “%s”: %s"), name, error->message);
    fanqi_library_load_async(FANQI_LIBRARY(library), self->cancellable, on_loaded, self);
  }
  if (message)
    fanqi_toast_show(GTK_WIDGET(self), message);
}

static void
on_open(FanqiGamesPage *self, FanqiSummary *summary)
{
  /* A double click asks twice. */
  if (self->opening)
    return;
  self->opening = g_object_ref(summary);
  fanqi_library_open_listed_async(fanqi_services_get()->library, summary, self->cancellable,
                                  on_game_read, self);
}

static void
on_undo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_trash_undo(widget);
}

static void
on_statistics(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_page_open(FANQI_PAGE(widget), fanqi_statistics_page_new());
}

static void
fanqi_games_page_dispose(GObject *object)
{
  FanqiGamesPage *self = FANQI_GAMES_PAGE(object);

  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_object(&self->opening);

  G_OBJECT_CLASS(fanqi_games_page_parent_class)->dispose(object);
}

static void
fanqi_games_page_class_init(FanqiGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_games_page_dispose;
  widget_class->grab_focus = fanqi_games_page_grab_focus;

  gtk_widget_class_install_action(widget_class, "games.load", NULL, load);
  gtk_widget_class_install_action(widget_class, "games.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "games.statistics", NULL, on_statistics);
  fanqi_shortcuts_install(widget_class, N_("Games"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_GAME_LIST);
  g_type_ensure(FANQI_TYPE_VARIANT_SWITCH);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-games-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, games);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, filter);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, variants);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, views);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, spinner);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, list);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, empty);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamesPage, failure);
  gtk_widget_class_bind_template_callback(widget_class, on_variant_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
}

static void
fanqi_games_page_init(FanqiGamesPage *self)
{
  FanqiLibrary *library = fanqi_services_get()->library;

  gtk_widget_init_template(GTK_WIDGET(self));
  self->cancellable = g_cancellable_new();
  gtk_filter_list_model_set_model(self->games, G_LIST_MODEL(library));
  fanqi_game_list_set_games(FANQI_GAME_LIST(self->list), G_LIST_MODEL(self->games), library);
  g_signal_connect_object(self->games, "items-changed", G_CALLBACK(show_games), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  load(GTK_WIDGET(self), NULL, NULL);
}

FanqiPage *
fanqi_games_page_new(void)
{
  return g_object_new(FANQI_TYPE_GAMES_PAGE, NULL);
}
