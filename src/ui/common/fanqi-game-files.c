/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-files.h"

#include "fanqi-record.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *widget;
  FanqiGameReceiver receiver;
  FanqiGame *game;
} Errand;

static Errand *
errand_new(GtkWidget *widget, FanqiGameReceiver receiver, FanqiGame *game)
{
  Errand *self = g_new0(Errand, 1);

  g_set_weak_pointer(&self->widget, widget);
  self->receiver = receiver;
  self->game = game ? fanqi_game_copy(game) : NULL;
  return self;
}

static void
errand_free(Errand *self)
{
  g_clear_weak_pointer(&self->widget);
  g_clear_object(&self->game);
  g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)

static gboolean
is_wanted(const Errand *self)
{
  return self->widget && gtk_widget_get_root(self->widget);
}

static char *
get_display_name(GObject *file)
{
  g_autofree char *name = g_file_get_basename(G_FILE(file));

  return g_filename_display_name(name);
}

static GtkFileChooser *
create_chooser(Errand *errand, const char *title, GtkFileChooserAction action, GCallback answered)
{
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(errand->widget));
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(title, window, action, NULL, NULL);
  g_autoptr(GtkFileFilter) games = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

  gtk_file_filter_set_name(games, _("Fanqi Games"));
  gtk_file_filter_add_pattern(games, "*" FANQI_RECORD_SUFFIX);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), games);
  gtk_file_filter_set_name(all, _("All Files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), all);

  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  g_signal_connect(dialog, "response", answered, errand);
  return GTK_FILE_CHOOSER(dialog);
}

/* Drops the chooser, and returns the file if one was chosen. */
static GFile *
finish_chooser(GtkFileChooser *chooser, int response)
{
  GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

  g_object_unref(chooser);
  return file;
}

static void
on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(Errand) errand = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = get_display_name(file);
  g_autofree char *message =
      fanqi_record_save_finish(result, &error)
          ? g_strdup_printf(_("Saved as “%s”"), name)
          : g_strdup_printf(_("Could not save “%s”: %s"), name, error->message);

  if (is_wanted(errand))
    fanqi_toast_show(errand->widget, message);
}

static void
on_save_chosen(GtkFileChooser *chooser, int response, Errand *errand)
{
  g_autoptr(GFile) file = finish_chooser(chooser, response);

  if (file)
    fanqi_record_save_async(errand->game, file, on_saved, errand);
  else
    errand_free(errand);
}

void
fanqi_game_files_save_as(GtkWidget *widget, FanqiGame *game)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "%Y-%m-%d-%H%M" FANQI_RECORD_SUFFIX);
  GtkFileChooser *chooser =
      create_chooser(errand_new(widget, NULL, game), _("Save Game"), GTK_FILE_CHOOSER_ACTION_SAVE,
                     G_CALLBACK(on_save_chosen));

  gtk_file_chooser_set_current_name(chooser, name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void
fanqi_game_files_copy(GtkWidget *widget, FanqiGame *game)
{
  g_autofree char *text = fanqi_record_to_string(game);

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  fanqi_toast_show(widget, _("Game copied"));
}

static void
on_loaded(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(Errand) errand = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiGame) game = fanqi_record_load_finish(result, &error);
  g_autofree char *name = get_display_name(file);
  g_autofree char *message = NULL;

  if (!is_wanted(errand))
    return;
  if (game) {
    errand->receiver(errand->widget, game);
    return;
  }
  message = g_strdup_printf(_("Could not open “%s”: %s"), name, error->message);
  fanqi_toast_show(errand->widget, message);
}

void
fanqi_game_files_open(GtkWidget *widget, GFile *file, FanqiGameReceiver receiver)
{
  fanqi_record_load_async(file, NULL, on_loaded, errand_new(widget, receiver, NULL));
}

static void
on_open_chosen(GtkFileChooser *chooser, int response, Errand *errand)
{
  g_autoptr(GFile) file = finish_chooser(chooser, response);

  if (file)
    fanqi_record_load_async(file, NULL, on_loaded, errand);
  else
    errand_free(errand);
}

void
fanqi_game_files_choose(GtkWidget *widget, FanqiGameReceiver receiver)
{
  GtkFileChooser *chooser =
      create_chooser(errand_new(widget, receiver, NULL), _("Open Game"),
                     GTK_FILE_CHOOSER_ACTION_OPEN, G_CALLBACK(on_open_chosen));

  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(Errand) errand = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(FanqiGame) game = fanqi_record_parse(text ? text : "", -1, &error);
  g_autofree char *message = NULL;

  if (!is_wanted(errand))
    return;
  if (game) {
    errand->receiver(errand->widget, game);
    return;
  }
  message = g_strdup_printf(_("Could not paste a game: %s"), error->message);
  fanqi_toast_show(errand->widget, message);
}

void
fanqi_game_files_paste(GtkWidget *widget, FanqiGameReceiver receiver)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_pasted,
                                errand_new(widget, receiver, NULL));
}
