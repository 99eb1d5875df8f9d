/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-welcome-page.h"

#include "fanqi-exercise-page.h"
#include "fanqi-piece-icon.h"
#include "fanqi-services.h"
#include "fanqi-tutorial.h"

/* Until a game is rated: a little above Novice, about Casual, and Classic. */
#define BEGINNER_RATING 600
#define ACQUAINTED_RATING 1100
#define STRONG_RATING 1500

struct _FanqiWelcomePage {
  FanqiPage parent_instance;

  GtkWidget *first_answer;
};

G_DEFINE_FINAL_TYPE(FanqiWelcomePage, fanqi_welcome_page, FANQI_TYPE_PAGE)

/* The player may come back from the tutorial and answer again, so each answer starts afresh. */
static GSettings *
begin_answer(int rating)
{
  static const char *const keys[] = { "opponent", "sparring-rating", "turn-seconds",
                                      "show-threats" };
  GSettings *settings = fanqi_services_get()->settings;

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    g_settings_reset(settings, keys[i]);
  g_settings_set_int(settings, "rating-guess", rating);
  g_settings_set_boolean(settings, "welcomed", TRUE);
  return settings;
}

static void
start_game(FanqiWelcomePage *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "app.new-game", "s", "computer");
}

static void
on_beginner(FanqiWelcomePage *self)
{
  GSettings *settings = begin_answer(BEGINNER_RATING);

  g_settings_set_string(settings, "opponent", "sparring");
  g_settings_set_int(settings, "turn-seconds", 0);
  g_settings_set_boolean(settings, "show-threats", TRUE);
  fanqi_page_open(FANQI_PAGE(self),
                  fanqi_exercise_page_new(fanqi_tutorial_new(fanqi_services_get_variant())));
}

static void
on_acquainted(FanqiWelcomePage *self)
{
  g_settings_set_string(begin_answer(ACQUAINTED_RATING), "opponent", "sparring");
  start_game(self);
}

static void
on_strong(FanqiWelcomePage *self)
{
  begin_answer(STRONG_RATING);
  start_game(self);
}

static gboolean
fanqi_welcome_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_WELCOME_PAGE(widget)->first_answer);
}

static void
fanqi_welcome_page_class_init(FanqiWelcomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_welcome_page_grab_focus;

  g_type_ensure(FANQI_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-welcome-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiWelcomePage, first_answer);
  gtk_widget_class_bind_template_callback(widget_class, on_beginner);
  gtk_widget_class_bind_template_callback(widget_class, on_acquainted);
  gtk_widget_class_bind_template_callback(widget_class, on_strong);
}

static void
fanqi_welcome_page_init(FanqiWelcomePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

FanqiPage *
fanqi_welcome_page_new(void)
{
  return g_object_new(FANQI_TYPE_WELCOME_PAGE, NULL);
}
