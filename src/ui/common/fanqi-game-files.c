/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-files.h"

#include "fanqi-game-file.h"
#include "fanqi-text.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>
#include <string.h>

/* One use of a file or the clipboard, from the asking to the outcome. */
typedef struct {
  GtkWidget *widget;
  FanqiFileReceiver file_receiver;
  FanqiGamesReceiver games_receiver;
  char *suffix;     /* For a file to be written whose name has none. */
  GPtrArray *games; /* The one to save, or those read so far. */
  GQueue files;     /* Still to read. */
} Transfer;

static Transfer *
transfer_new(GtkWidget *widget, FanqiGamesReceiver receiver)
{
  Transfer *self = g_new0(Transfer, 1);

  g_set_weak_pointer(&self->widget, widget);
  self->games_receiver = receiver;
  self->games = g_ptr_array_new_with_free_func(g_object_unref);
  return self;
}

static void
transfer_free(Transfer *self)
{
  g_clear_weak_pointer(&self->widget);
  g_free(self->suffix);
  g_ptr_array_unref(self->games);
  g_queue_clear_full(&self->files, g_object_unref);
  g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transfer, transfer_free)

static gboolean
is_wanted(const Transfer *self)
{
  return self->widget && gtk_widget_get_root(self->widget);
}

static char *
get_display_name(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);

  return fanqi_text_clean(name ? name : "", FANQI_TEXT_NAME);
}

void
fanqi_files_tell_saved(GtkWidget *widget, GFile *file, const GError *error)
{
  g_autofree char *name = get_display_name(file);
  g_autofree char *message =
      error ? g_strdup_printf(_("Could not save “%s”: %s"), name, error->message)
            : g_strdup_printf(_("Saved as “%s”"), name);

  fanqi_toast_show(widget, message);
}

static void
on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(Transfer) self = data;
  g_autoptr(GError) error = NULL;

  fanqi_record_save_finish(result, &error);
  if (is_wanted(self))
    fanqi_files_tell_saved(self->widget, G_FILE(file), error);
}

/* Takes the games of @contents, and tells what was wrong with it or had to be guessed. */
static void
take_games(Transfer *self, const FanqiGameFile *contents)
{
  g_autofree char *message = fanqi_game_file_dup_warning(contents);

  for (guint i = 0; i < contents->games->len; i++)
    g_ptr_array_add(self->games, g_object_ref(contents->games->pdata[i]));
  if (message && is_wanted(self))
    fanqi_toast_show(self->widget, message);
}

static void load_next(Transfer *transfer);

static void
on_loaded(GObject *file, GAsyncResult *result, gpointer data)
{
  Transfer *self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = get_display_name(G_FILE(file));
  g_autofree char *message = NULL;
  g_autoptr(FanqiGameFile) contents = fanqi_game_file_load_finish(result, &error);

  if (contents)
    take_games(self, contents);
  else
    message = g_strdup_printf(_("Could not open “%s”: %s"), name, error->message);
  if (message && is_wanted(self))
    fanqi_toast_show(self->widget, message);
  load_next(self);
}

static void
load_next(Transfer *transfer)
{
  g_autoptr(Transfer) self = transfer;
  g_autoptr(GFile) file = g_queue_pop_head(&self->files);

  if (!is_wanted(self))
    return;
  if (file)
    fanqi_game_file_load_async(file, NULL, on_loaded, g_steal_pointer(&self));
  else if (self->games->len > 0)
    self->games_receiver(self->widget, self->games);
}

/* A sandbox's portal grants only the very name that was chosen. */
static gboolean
is_from_portal(GFile *file)
{
  g_autoptr(GFile) documents = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);

  return g_file_has_prefix(file, documents);
}

/* The chooser asked about replacing only the name as it was typed, so this never takes one that is
 * in use. */
static void
add_suffix(GFile **file, const char *suffix)
{
  g_autofree char *name = g_file_get_basename(*file);
  g_autoptr(GFile) folder = g_file_get_parent(*file);
  const char *dot = strrchr(name, '.');

  if (!folder || (dot && g_ascii_isalpha(dot[1]) && !strchr(dot, ' ')) ||
      g_file_query_exists(*file, NULL) || is_from_portal(*file))
    return;
  for (int number = 1; number == 1 || g_file_query_exists(*file, NULL); number++) {
    g_autofree char *whole = number == 1 ? g_strconcat(name, suffix, NULL)
                                         : g_strdup_printf("%s-%d%s", name, number, suffix);

    g_object_unref(*file);
    *file = g_file_get_child(folder, whole);
  }
}

static void
on_chosen(GtkFileChooser *chooser, int response, Transfer *transfer)
{
  g_autoptr(Transfer) self = transfer;
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

  g_object_unref(chooser);
  if (!file)
    return;
  if (self->suffix)
    add_suffix(&file, self->suffix);

  if (self->file_receiver) {
    if (is_wanted(self))
      self->file_receiver(self->widget, file);
  } else if (self->games_receiver) {
    g_queue_push_tail(&self->files, g_steal_pointer(&file));
    load_next(g_steal_pointer(&self));
  } else {
    FanqiGame *game = g_ptr_array_index(self->games, 0);

    fanqi_record_save_async(game, file, on_saved, g_steal_pointer(&self));
  }
}

static void
add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_pattern(filter, pattern);
  gtk_file_chooser_add_filter(chooser, filter);
}

/* With a @name the file is to be written. The chooser takes @transfer, and frees itself. */
static void
show_chooser(Transfer *transfer, const char *title, const char *name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(transfer->widget)),
      name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (!transfer->file_receiver) {
    add_filter(GTK_FILE_CHOOSER(dialog), _("Fanqi Games"), "*" FANQI_RECORD_SUFFIX);
    add_filter(GTK_FILE_CHOOSER(dialog), _("All Files"), "*");
  }
  if (name) {
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    transfer->suffix = g_strdup(strrchr(name, '.'));
  }
  g_signal_connect(dialog, "response", G_CALLBACK(on_chosen), transfer);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void
fanqi_files_choose_target(GtkWidget *widget, const char *title, const char *name,
                          FanqiFileReceiver receiver)
{
  Transfer *transfer = transfer_new(widget, NULL);

  transfer->file_receiver = receiver;
  show_chooser(transfer, title, name);
}

void
fanqi_game_files_save_as(GtkWidget *widget, FanqiGame *game)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "%Y-%m-%d-%H%M" FANQI_RECORD_SUFFIX);
  Transfer *transfer = transfer_new(widget, NULL);

  g_ptr_array_add(transfer->games, fanqi_game_copy(game));
  show_chooser(transfer, _("Save Game"), name);
}

void
fanqi_game_files_choose(GtkWidget *widget, FanqiGamesReceiver receiver)
{
  show_chooser(transfer_new(widget, receiver), _("Open Game"), NULL);
}

void
fanqi_game_files_open(GtkWidget *widget, GFile **files, int n_files, FanqiGamesReceiver receiver)
{
  Transfer *transfer = transfer_new(widget, receiver);

  for (int i = 0; i < n_files; i++)
    g_queue_push_tail(&transfer->files, g_object_ref(files[i]));
  load_next(transfer);
}

void
fanqi_game_files_copy(GtkWidget *widget, FanqiGame *game)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autoptr(GError) error = NULL;

  if (!fanqi_record_check_size(strlen(text), &error)) {
    fanqi_toast_show(widget, error->message);
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  fanqi_toast_show(widget, _("Game copied"));
}

void
fanqi_game_files_copy_position(GtkWidget *widget, FanqiState *state)
{
  g_autofree char *text = fanqi_state_to_string(state);

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  fanqi_toast_show(widget, _("Position copied"));
}

static void
take_position(Transfer *self, const char *text, GError **error)
{
  g_autoptr(FanqiState) state = fanqi_state_parse(text, error);

  if (state)
    g_ptr_array_add(self->games, fanqi_game_new_from_state(state));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(Transfer) self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autofree char *message = NULL;
  g_autoptr(FanqiGameFile) contents = fanqi_game_file_parse(text ? text : "", -1, &error);

  /* Every position has slashes between its rows. */
  if (g_error_matches(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NOT_A_GAME) && text &&
      strchr(text, '/')) {
    g_clear_error(&error);
    take_position(self, text, &error);
  }

  if (!is_wanted(self))
    return;
  if (error) {
    message = g_strdup_printf(_("Could not paste: %s"), error->message);
    fanqi_toast_show(self->widget, message);
    return;
  }
  if (contents)
    take_games(self, contents);
  self->games_receiver(self->widget, self->games);
}

void
fanqi_game_files_paste(GtkWidget *widget, FanqiGamesReceiver receiver)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_pasted,
                                transfer_new(widget, receiver));
}
