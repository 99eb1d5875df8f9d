/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-window.h"

#include "fanqi-analysis-page.h"
#include "fanqi-announce.h"
#include "fanqi-fair-play.h"
#include "fanqi-file-page.h"
#include "fanqi-friend-page.h"
#include "fanqi-game-files.h"
#include "fanqi-game-guard.h"
#include "fanqi-game-page.h"
#include "fanqi-home-page.h"
#include "fanqi-join-page.h"
#include "fanqi-new-game-page.h"
#include "fanqi-page-table.h"
#include "fanqi-replay-page.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-toast.h"
#include "fanqi-tutorial-offer.h"

#include <glib/gi18n.h>

struct _FanqiWindow {
  AdwApplicationWindow parent_instance;

  FanqiPageStack *pages;
  GtkWidget *game_page;
  FanqiGameSetup *setup;
  FanqiGameGuard *guard;

  /* Weak pointers. */
  GtkWindow *dialog;
  GtkWidget *opened_page;
};

G_DEFINE_FINAL_TYPE(FanqiWindow, fanqi_window, ADW_TYPE_APPLICATION_WINDOW)

/* A page that has one of these keys for its own use gets it first. */
static const FanqiShortcut shortcuts[] = {
  { N_("Home"), "<Alt>Home", "win.home" },
  { N_("Games"), "<Control>g", "win.show-page::games" },
  { N_("Open Game"), "<Control>o", "win.open" },
  { N_("Paste"), "<Control>v", "win.paste" },
  { N_("Back"), "Escape|<Alt>Left" },
  { N_("Mute"), "<Control>m", "app.muted" },
  { N_("Main Menu"), "F10" },
  { N_("How to Play"), "F1", "win.show-page::rules" },
  { N_("Preferences"), "<Control>comma", "app.preferences" },
  { N_("Keyboard Shortcuts"), "<Control>question", "win.show-page::shortcuts" },
  { NULL, "<Control>w", "window.close" },
  { N_("Quit"), "<Control>q", "app.quit" },
};

static FanqiReferee *
get_referee(FanqiWindow *self)
{
  return fanqi_game_setup_get_referee(self->setup);
}

static void
on_play(FanqiWindow *self, FanqiGame *game)
{
  if (game)
    fanqi_referee_load(get_referee(self), game);
  fanqi_page_stack_return_to(self->pages, self->game_page);
}

static void
on_play_from(FanqiWindow *self, FanqiState *state)
{
  fanqi_page_stack_push(self->pages, GTK_WIDGET(fanqi_new_game_page_new(self->setup, NULL, state)));
}

static FanqiPage *
create_page_for_games(GPtrArray *games)
{
  FanqiGame *game = g_ptr_array_index(games, 0);

  if (games->len > 1)
    return fanqi_file_page_new(games);
  if (fanqi_game_get_n_turns(game) == 0 && fanqi_game_is_plain(game))
    return fanqi_analysis_page_new(fanqi_game_get_state(game));
  return fanqi_replay_page_new(game, FANQI_REPLAY_STORED);
}

static void
show_games(GtkWidget *widget, GPtrArray *games)
{
  FanqiWindow *self = FANQI_WINDOW(gtk_widget_get_root(widget));
  FanqiGame *live = fanqi_referee_get_game(get_referee(self));

  if (self->opened_page && gtk_widget_get_parent(self->opened_page))
    fanqi_page_stack_close(self->pages, self->opened_page);
  g_set_weak_pointer(&self->opened_page, GTK_WIDGET(create_page_for_games(games)));

  for (guint i = 0; i < games->len; i++) {
    FanqiGame *game = g_ptr_array_index(games, i);

    if (fanqi_fair_play_concerns(live, game, fanqi_game_get_state(game)))
      fanqi_game_guard_declare_exposure(self->opened_page);
  }
  fanqi_page_stack_push(self->pages, self->opened_page);
}

static void
on_show_page(GSimpleAction *action, GVariant *name, gpointer data)
{
  fanqi_page_table_show(FANQI_WINDOW(data)->pages, g_variant_get_string(name, NULL));
}

/* Home lies right above the game, or above a game with a friend, which must stay open. */
static void
show_home(FanqiWindow *self)
{
  GtkWidget *friend_page = fanqi_page_stack_find(self->pages, FANQI_TYPE_FRIEND_PAGE);
  GtkWidget *game_page = friend_page ? friend_page : self->game_page;
  GtkWidget *above = gtk_widget_get_next_sibling(game_page);

  if (FANQI_IS_HOME_PAGE(above)) {
    fanqi_page_stack_return_to(self->pages, above);
  } else {
    fanqi_page_stack_return_to(self->pages, game_page);
    fanqi_page_stack_push(self->pages, GTK_WIDGET(fanqi_home_page_new(self->setup)));
  }
}

static void
on_home(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  show_home(data);
}

static void
offer_tutorial(FanqiWindow *self)
{
  FanqiGame *game = fanqi_referee_get_game(get_referee(self));

  if (fanqi_page_stack_get_top(self->pages) == self->game_page &&
      fanqi_game_get_n_turns(game) == 0 && fanqi_mode_of_game(game) != FANQI_MODE_WATCH)
    fanqi_tutorial_offer(FANQI_PAGE(self->game_page), fanqi_game_get_variant(game));
}

static void
on_engines(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_page_table_show(FANQI_WINDOW(data)->pages, "engines");
}

static void
on_open(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiWindow *self = data;

  fanqi_referee_auto_pause(get_referee(self), FANQI_PAUSE_DIALOG);
  fanqi_game_files_choose(self->game_page, show_games);
}

static void
on_paste(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_analysis_page_paste(FANQI_PAGE(FANQI_WINDOW(data)->game_page), show_games);
}

static void
on_first_active(FanqiWindow *self)
{
  g_signal_handlers_disconnect_matched(self, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_first_active,
                                       NULL);
  fanqi_announce_first_focus(GTK_WIDGET(self));
}

static void
restore_size(FanqiWindow *self)
{
  GSettings *settings = fanqi_services_get()->settings;
  int width, height;

  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self), MAX(width, 1), MAX(height, 1));
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
}

static void
fanqi_window_unmap(GtkWidget *widget)
{
  GSettings *settings = fanqi_services_get()->settings;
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

  g_clear_object(&self->guard);
  g_clear_object(&self->setup);
  g_clear_weak_pointer(&self->dialog);
  g_clear_weak_pointer(&self->opened_page);

  G_OBJECT_CLASS(fanqi_window_parent_class)->dispose(object);
}

static void
fanqi_window_class_init(FanqiWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_window_dispose;
  widget_class->unmap = fanqi_window_unmap;
  fanqi_shortcuts_install(widget_class, N_("General"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_PAGE_STACK);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-window.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiWindow, pages);
  gtk_widget_class_bind_template_callback(widget_class, on_first_active);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_play_from);
}

static gboolean
is_key_in_mid_press(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers)
{
  return key != GDK_KEY_Escape &&
         (modifiers & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)) != 0;
}

/* While a pointer button is down, only Escape works. A key that opened a menu then would make GTK
 * lose count of which widgets are pressed. */
static void
ignore_keys_in_mid_press(GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(is_key_in_mid_press), NULL);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

static void
fanqi_window_init(FanqiWindow *self)
{
  static const GActionEntry entries[] = {
    { "home", on_home },       { "show-page", on_show_page, "s" },
    { "engines", on_engines }, { "open", on_open },
    { "paste", on_paste },
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  ignore_keys_in_mid_press(GTK_WINDOW(self));
  restore_size(self);
}

FanqiWindow *
fanqi_window_new(GtkApplication *application, FanqiGameSetup *setup)
{
  FanqiWindow *self = g_object_new(FANQI_TYPE_WINDOW, "application", application, NULL);

  self->setup = g_object_ref(setup);
  self->game_page = GTK_WIDGET(fanqi_game_page_new(setup));
  fanqi_page_stack_push(self->pages, self->game_page);
  self->guard = fanqi_game_guard_new(self->game_page, get_referee(self));
  return self;
}

void
fanqi_window_show_first_page(FanqiWindow *self)
{
  if (!g_settings_get_boolean(fanqi_services_get()->settings, "welcomed"))
    fanqi_page_table_show(self->pages, "welcome");
  else if (!fanqi_home_page_can_continue(fanqi_referee_get_game(get_referee(self))))
    show_home(self);
  fanqi_friend_page_restore(self->pages);

  g_object_connect(self->pages, "swapped-object-signal::notify::top", offer_tutorial, self, NULL);
  g_object_connect(get_referee(self), "swapped-object-signal::notify::game", offer_tutorial, self,
                   NULL);
}

void
fanqi_window_start_game(FanqiWindow *self, FanqiMode mode)
{
  fanqi_game_setup_start(self->setup, fanqi_services_get()->settings, mode, NULL);
  fanqi_page_stack_return_to(self->pages, self->game_page);
}

/* This only asks whether to connect. */
static void
open_invitation(FanqiWindow *self, GFile *link)
{
  g_autofree char *uri = g_file_get_uri(link);
  GtkWidget *earlier = fanqi_page_stack_get_top(self->pages);

  if (FANQI_IS_JOIN_PAGE(earlier))
    fanqi_page_stack_close(self->pages, earlier);
  fanqi_page_stack_push(self->pages, GTK_WIDGET(fanqi_join_page_new(uri)));
}

void
fanqi_window_open_files(FanqiWindow *self, GFile **files, int n_files)
{
  g_autoptr(GPtrArray) games = g_ptr_array_new();

  for (int i = 0; i < n_files; i++) {
    if (g_file_has_uri_scheme(files[i], "fanqi"))
      open_invitation(self, files[i]);
    else
      g_ptr_array_add(games, files[i]);
  }
  fanqi_game_files_open(self->game_page, (GFile **)games->pdata, (int)games->len, show_games);
}

void
fanqi_window_show_dialog(FanqiWindow *self, GtkWindow *dialog)
{
  int width, height;

  fanqi_referee_auto_pause(get_referee(self), FANQI_PAUSE_DIALOG);
  if (self->dialog)
    gtk_window_destroy(self->dialog);

  g_set_weak_pointer(&self->dialog, dialog);
  ignore_keys_in_mid_press(dialog);
  gtk_window_get_default_size(dialog, &width, &height);
  gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(GTK_WIDGET(self))), height);
  g_object_set(dialog, "application", gtk_window_get_application(GTK_WINDOW(self)), "transient-for",
               self, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present(dialog);
}

void
fanqi_window_report(FanqiWindow *self, const char *message)
{
  fanqi_toast_show_until_dismissed(self->game_page, message);
}
