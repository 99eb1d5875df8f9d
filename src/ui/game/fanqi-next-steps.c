/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-next-steps.h"

#include "fanqi-game-setup.h"
#include "fanqi-game-words.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzles.h"
#include "fanqi-services.h"
#include "fanqi-statistics.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* A shorter game has little to review. */
#define LEAST_TURNS_TO_REVIEW 10

struct _FanqiNextSteps {
  GtkBox parent_instance;

  GtkWidget *suggested;
  GtkLabel *suggested_label;
  GtkWidget *rematch;
  GtkWidget *review;
  FanqiReferee *referee;
};

G_DEFINE_FINAL_TYPE(FanqiNextSteps, fanqi_next_steps, GTK_TYPE_BOX)

/* @target is NULL for an action that takes none. */
static void
suggest(FanqiNextSteps *self, const char *label, const char *action, const char *target)
{
  GtkActionable *button = GTK_ACTIONABLE(self->suggested);

  gtk_label_set_label(self->suggested_label, label);
  fanqi_widget_set_label(self->suggested, label);
  gtk_actionable_set_action_name(button, NULL);
  gtk_actionable_set_action_target_value(button, target ? g_variant_new_string(target) : NULL);
  gtk_actionable_set_action_name(button, action);
  gtk_widget_set_visible(self->rematch, !g_str_equal(action, "game.rematch"));
  gtk_widget_set_visible(self->review, !g_str_equal(action, "game.review"));
}

static gboolean
suggest_opponent(FanqiNextSteps *self, FanqiGame *game)
{
  const FanqiServices *services = fanqi_services_get();
  const char *plugin =
      fanqi_game_get_plugin(game, fanqi_seat_get_other(fanqi_game_get_lone_person(game)));
  g_autoptr(FanqiStatistics) statistics =
      fanqi_statistics_new(services->library, fanqi_game_get_variant(game));
  gboolean harder = FALSE;
  g_autofree char *id = fanqi_statistics_suggest(statistics, services->catalog, plugin, &harder);
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;

  if (!id)
    return FALSE;
  name = fanqi_words_opponent(id, id);
  /* Translators: a button after a run of wins; %s is the next stronger opponent. */
  label =
      g_strdup_printf(harder ? _("On a Streak! Try %s")
                             /* Translators: a button after a run of losses; %s is an opponent. */
                             : _("For an Easier Game, Try %s"),
                      name);
  suggest(self, label, "game.challenge", id);
  return TRUE;
}

static gboolean
has_puzzle_for_today(void)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  FanqiPuzzle *puzzle = fanqi_puzzles_get_daily(fanqi_services_get_variant(), now);

  return puzzle && !fanqi_puzzle_progress_is_solved(fanqi_services_get()->settings, puzzle);
}

static void
update(FanqiNextSteps *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);
  gboolean is_against_computer = fanqi_mode_of_game(game) == FANQI_MODE_COMPUTER;
  int winner = is_against_computer ? fanqi_game_get_winner(game) : FANQI_NO_SEAT;
  gboolean has_won = winner != FANQI_NO_SEAT && winner == fanqi_game_get_lone_person(game);

  if (!fanqi_game_is_over(game) || (is_against_computer && suggest_opponent(self, game)))
    return;
  if (has_won && has_puzzle_for_today())
    suggest(self, _("Today’s Puzzle"), "win.show-page", "daily-puzzle");
  else if (!has_won && winner != FANQI_NO_SEAT &&
           fanqi_game_get_n_turns(game) >= LEAST_TURNS_TO_REVIEW)
    suggest(self, _("Review"), "game.review", NULL);
  else
    suggest(self, _("Rematch"), "game.rematch", NULL);
}

static void
fanqi_next_steps_finalize(GObject *object)
{
  g_clear_object(&FANQI_NEXT_STEPS(object)->referee);

  G_OBJECT_CLASS(fanqi_next_steps_parent_class)->finalize(object);
}

static void
fanqi_next_steps_class_init(FanqiNextStepsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_next_steps_finalize;

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-next-steps.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiNextSteps, suggested);
  gtk_widget_class_bind_template_child(widget_class, FanqiNextSteps, suggested_label);
  gtk_widget_class_bind_template_child(widget_class, FanqiNextSteps, rematch);
  gtk_widget_class_bind_template_child(widget_class, FanqiNextSteps, review);
}

static void
fanqi_next_steps_init(FanqiNextSteps *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
fanqi_next_steps_follow(FanqiNextSteps *self, FanqiReferee *referee)
{
  const FanqiServices *services = fanqi_services_get();

  self->referee = g_object_ref(referee);
  g_object_connect(referee, "swapped-object-signal::notify::over", update, self,
                   "swapped-object-signal::notify::game", update, self, NULL);
  g_object_connect(services->library, "swapped-object-signal::items-changed", update, self, NULL);
  g_object_connect(services->settings, "swapped-object-signal::changed::solved-puzzles", update,
                   self, NULL);
  update(self);
}
