/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-welcome-page.h"

#include "fanqi-game-chooser.h"
#include "fanqi-piece-icon.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-settings.h"
#include "fanqi-tutorial-offer.h"

#include <glib/gi18n.h>

/* Until a game is rated: a little above Novice, about Casual, and Classic. */
#define BEGINNER_RATING 600
#define ACQUAINTED_RATING 1100
#define STRONG_RATING 1500

struct _FanqiWelcomePage {
  FanqiPage parent_instance;

  FanqiGameChooser *games;
  GtkLabel *summary;
  GtkWidget *first_answer;

  const FanqiVariant *variant;
};

G_DEFINE_FINAL_TYPE(FanqiWelcomePage, fanqi_welcome_page, FANQI_TYPE_PAGE)

/* The player may come back from the tutorial and answer again, so each answer starts afresh. */
static GSettings *
begin_answer(FanqiWelcomePage *self, int rating)
{
  static const char *const keys[] = { "opponent", "sparring-rating", "turn-seconds",
                                      "show-threats" };
  GSettings *settings = fanqi_services_get()->settings;

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    g_settings_reset(settings, keys[i]);
  fanqi_settings_set_variant(settings, self->variant);
  fanqi_tutorial_stop_offering(self->variant);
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
  GSettings *settings = begin_answer(self, BEGINNER_RATING);

  g_settings_set_string(settings, "opponent", "sparring");
  g_settings_set_int(settings, "turn-seconds", 0);
  g_settings_set_boolean(settings, "show-threats", TRUE);
  fanqi_page_open(FANQI_PAGE(self), fanqi_tutorial_page_new(self->variant, FALSE));
}

static void
on_acquainted(FanqiWelcomePage *self)
{
  g_settings_set_string(begin_answer(self, ACQUAINTED_RATING), "opponent", "sparring");
  start_game(self);
}

static void
on_strong(FanqiWelcomePage *self)
{
  begin_answer(self, STRONG_RATING);
  start_game(self);
}

static void
on_game_chosen(FanqiWelcomePage *self, const FanqiVariant *variant)
{
  static const FanqiOption options[] = { FANQI_OPTION_CHAIN, FANQI_OPTION_BLIND };
  g_autoptr(GString) summary = g_string_new(fanqi_words_variant_summary(variant));

  for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
    if (fanqi_variant_has_option(variant, options[i]))
      g_string_append_printf(summary, "\n%s", fanqi_words_option_summary(options[i]));
  self->variant = variant;
  fanqi_game_chooser_select(self->games, variant);
  gtk_label_set_label(self->summary, summary->str);
}

static void
offer_games(FanqiWelcomePage *self)
{
  /* Translators: not shown. These are the games that the welcome offers, the first of them chosen.
   * Keep it as it is, or put rules that your readers play at home in front, with a space. */
  g_auto(GStrv) ids = g_strsplit(C_("games offered", "pocket banqi junqi"), " ", -1);

  for (char **id = ids; *id; id++) {
    const FanqiVariant *variant = fanqi_variant_find(*id);

    if (!variant || !fanqi_variant_is_preset(variant))
      continue;
    fanqi_game_chooser_add(self->games, variant);
    if (!self->variant)
      self->variant = variant;
  }
  on_game_chosen(self, self->variant ? self->variant : fanqi_variant_get_default());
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

  g_type_ensure(FANQI_TYPE_GAME_CHOOSER);
  g_type_ensure(FANQI_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-welcome-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiWelcomePage, first_answer);
  gtk_widget_class_bind_template_child(widget_class, FanqiWelcomePage, games);
  gtk_widget_class_bind_template_child(widget_class, FanqiWelcomePage, summary);
  gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_beginner);
  gtk_widget_class_bind_template_callback(widget_class, on_acquainted);
  gtk_widget_class_bind_template_callback(widget_class, on_strong);
}

static void
fanqi_welcome_page_init(FanqiWelcomePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  offer_games(self);
}

FanqiPage *
fanqi_welcome_page_new(void)
{
  return g_object_new(FANQI_TYPE_WELCOME_PAGE, NULL);
}
