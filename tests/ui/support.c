/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support.h"

#include "fanqi-board-view.h"
#include "fanqi-game-page.h"
#include "fanqi-paths.h"
#include "fanqi-toast.h"
#include "helpers.h"

static FanqiApplication *application;
static GtkWindow *window;

typedef struct {
  SupportBody body;
  int status;
} Run;

static void
run_body(gpointer data)
{
  Run *run = data;

  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-decoration-layout",
               ":", NULL);
  window = gtk_application_get_active_window(GTK_APPLICATION(application));
  support_return_to_game();
  fanqi_referee_resume(support_get_referee(), FANQI_PAUSE_HIDING);
  wait_for_frame(window);
  run->status = run->body();
  g_application_quit(G_APPLICATION(application));
}

int
support_run(SupportBody body)
{
  static const char *const folders[] = { "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                                         "XDG_CACHE_HOME" };
  g_autofree char *schemas = fanqi_paths_get(FANQI_PATH_SCHEMAS);
  g_autoptr(GSettings) settings = NULL;
  g_autofree char *scratch = g_strdup(g_getenv("XDG_RUNTIME_DIR"));
  Run run = { body, 1 };

  /* The scratch folder is the one that in-desktop removes. */
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
    g_setenv(folders[i], scratch, TRUE);
  g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("GST_PLUGIN_FEATURE_RANK", "alsasink:0,pulsesink:0,pipewiresink:0,oss4sink:0,osssink:0",
           TRUE);
  fanqi_paths_init_locale();

  settings = g_settings_new(APP_ID);
  g_settings_set_boolean(settings, "welcomed", TRUE);
  g_settings_set_boolean(settings, "muted", TRUE);
  g_settings_set_strv(
      settings, "known-games",
      (const char *[]){ "pocket", "banqi", "junqi", "banqi+chain+blind+nochase", NULL });
  g_settings_set_string(settings, "public-relay", "mqtt://127.0.0.1:1");

  application = fanqi_application_new();
  g_idle_add_once(run_body, &run);
  g_application_run(G_APPLICATION(application), 0, NULL);

  g_clear_object(&application);
  return run.status;
}

static gboolean
wake(gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
support_wait(gint64 since, const char *what)
{
  const char *patience = g_getenv("FANQI_PATIENCE");
  guint timeout = g_timeout_add_seconds(1, wake, NULL);

  g_main_context_iteration(NULL, TRUE);
  g_source_remove(timeout);
  if (g_get_monotonic_time() - since >
      g_ascii_strtoll(patience ? patience : "60", NULL, 10) * G_TIME_SPAN_SECOND)
    g_error("Gave up waiting for %s", what);
}

GtkWindow *
support_get_window(void)
{
  return window;
}

GtkWidget *
support_get_top_page(void)
{
  return fanqi_page_stack_get_top(find_widget(window, FANQI_TYPE_PAGE_STACK));
}

FanqiReferee *
support_get_referee(void)
{
  return fanqi_application_get_referee(application);
}

FanqiGame *
support_get_game(void)
{
  return fanqi_referee_get_game(support_get_referee());
}

GtkWindow *
support_get_top_window(void)
{
  GListModel *toplevels = gtk_window_get_toplevels();

  for (guint i = g_list_model_get_n_items(toplevels); i > 0; i--) {
    g_autoptr(GtkWindow) toplevel = g_list_model_get_item(toplevels, i - 1);

    if (gtk_widget_get_visible(GTK_WIDGET(toplevel)))
      return toplevel;
  }
  return window;
}

void
support_return_to_game(void)
{
  FanqiPageStack *stack = find_widget(window, FANQI_TYPE_PAGE_STACK);
  GtkWindow *dialog;
  GtkPopover *popover;

  while ((dialog = support_get_top_window()) != window) {
    if ((popover = find_widget(dialog, GTK_TYPE_POPOVER)))
      gtk_popover_popdown(popover);
    if (GTK_IS_DIALOG(dialog))
      gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_CANCEL);
    else
      gtk_window_destroy(dialog);
  }
  while ((popover = find_widget(window, GTK_TYPE_POPOVER)))
    gtk_popover_popdown(popover);
  fanqi_page_stack_return_to(stack, fanqi_page_stack_find(stack, FANQI_TYPE_GAME_PAGE));
  fanqi_toast_dismiss(support_get_top_page());
}

void
support_activate(const char *action, const char *target)
{
  g_assert_true(
      gtk_widget_activate_action(support_get_top_page(), action, target ? "s" : NULL, target));
}

void
support_begin(const char *variant, const char *opponent, int clock, int n_turns)
{
  static gint64 date;
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find(variant), 1, n_turns);

  /* Stored games are in the order of their dates, and a test may begin several in one second. */
  date = MAX(date + 1, fanqi_game_get_date(game));
  fanqi_game_set_date(game, date);

  support_return_to_game();
  fanqi_game_set_player(game, 1, opponent, NULL);
  fanqi_game_set_time_control(game, fanqi_time_control_per_turn(clock));
  fanqi_referee_start_with(support_get_referee(), game, NULL, NULL, NULL);
  fanqi_toast_dismiss(support_get_top_page());
  support_settle();
}

void
support_settle(void)
{
  FanqiBoardView *view;

  do {
    wait_for_frame(support_get_top_window());
    view = find_widget(window, FANQI_TYPE_BOARD_VIEW);
  } while (view && fanqi_board_view_get_animating(view) &&
           fanqi_referee_get_pause(support_get_referee()) == FANQI_PAUSE_NONE);
  wait_for_frame(support_get_top_window());
}

void
support_collect(GtkWidget *widget, gboolean (*test)(GtkWidget *widget), GPtrArray *found)
{
  if (!gtk_widget_get_mapped(widget))
    return;
  if (test(widget))
    g_ptr_array_add(found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    support_collect(child, test, found);
}

static gboolean
is_label(GtkWidget *widget)
{
  return GTK_IS_LABEL(widget);
}

GtkWidget *
support_find_label(const char *text)
{
  g_autoptr(GPtrArray) labels = g_ptr_array_new();

  support_collect(GTK_WIDGET(support_get_top_window()), is_label, labels);
  for (guint i = 0; i < labels->len; i++)
    if (g_pattern_match_simple(text, gtk_label_get_text(labels->pdata[i])))
      return labels->pdata[i];
  return NULL;
}

gboolean
support_wait_for_person(void)
{
  wait_until(fanqi_game_is_over(support_get_game()) ||
             fanqi_referee_awaits_person(support_get_referee()));
  return !fanqi_game_is_over(support_get_game());
}

FanqiAction
support_choose_action(GRand *random)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(fanqi_game_get_state(support_get_game()), actions);
  int chosen = g_rand_int_range(random, 0, count);

  for (int i = 0; i < count; i++)
    if (actions[i].kind == FANQI_ACTION_ATTACK)
      chosen = i;
  return actions[chosen];
}

gboolean
support_play_at_random(GRand *random)
{
  FanqiAction action;

  if (!support_wait_for_person())
    return FALSE;
  action = support_choose_action(random);
  return fanqi_referee_play(support_get_referee(), &action, NULL) == FANQI_DENIAL_NONE;
}
