/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-suggestion.h"

#include "fanqi-game-setup.h"
#include "fanqi-game-words.h"
#include "fanqi-services.h"
#include "fanqi-statistics.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiSuggestion {
  GtkButton parent_instance;

  FanqiReferee *referee;
};

G_DEFINE_FINAL_TYPE(FanqiSuggestion, fanqi_suggestion, GTK_TYPE_BUTTON)

static char *
suggest(FanqiGame *game, gboolean *harder)
{
  const FanqiServices *services = fanqi_services_get();
  g_autoptr(FanqiStatistics) statistics = NULL;
  int seat = fanqi_seat_get_other(fanqi_game_get_lone_person(game));

  if (!fanqi_game_is_over(game) || fanqi_mode_of_game(game) != FANQI_MODE_COMPUTER)
    return NULL;
  statistics = fanqi_statistics_new(services->library, fanqi_game_get_variant(game));
  return fanqi_statistics_suggest(statistics, services->catalog, fanqi_game_get_plugin(game, seat),
                                  harder);
}

static void
update(FanqiSuggestion *self)
{
  gboolean harder = FALSE;
  g_autofree char *id = suggest(fanqi_referee_get_game(self->referee), &harder);
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;

  gtk_widget_set_visible(GTK_WIDGET(self), id != NULL);
  if (!id)
    return;

  name = fanqi_words_opponent(id, id);
  /* Translators: a button after a run of wins; %s is the next stronger opponent. */
  label =
      g_strdup_printf(harder ? _("On a Streak! Try %s")
                             /* Translators: a button after a run of losses; %s is an opponent. */
                             : _("For an Easier Game, Try %s"),
                      name);
  gtk_button_set_child(GTK_BUTTON(self), fanqi_paragraph_new(label, NULL));
  fanqi_widget_set_label(GTK_WIDGET(self), label);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "s", id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "game.challenge");
}

static void
fanqi_suggestion_finalize(GObject *object)
{
  g_clear_object(&FANQI_SUGGESTION(object)->referee);

  G_OBJECT_CLASS(fanqi_suggestion_parent_class)->finalize(object);
}

static void
fanqi_suggestion_class_init(FanqiSuggestionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_suggestion_finalize;
}

static void
fanqi_suggestion_init(FanqiSuggestion *self)
{
}

void
fanqi_suggestion_follow(FanqiSuggestion *self, FanqiReferee *referee)
{
  self->referee = g_object_ref(referee);
  g_signal_connect_object(referee, "notify::over", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->library, "items-changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
}
