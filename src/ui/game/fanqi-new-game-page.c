/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-new-game-page.h"

#include "fanqi-choice.h"
#include "fanqi-clock-row.h"
#include "fanqi-game-chooser.h"
#include "fanqi-opponent-list.h"
#include "fanqi-rule-words.h"
#include "fanqi-rules-chooser.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define LOWEST_RATING 500
#define HIGHEST_RATING 2100
#define RATING_STEP 100

struct _FanqiNewGamePage {
  FanqiPage parent_instance;

  GtkWidget *start_button;
  GtkBox *columns;
  FanqiGameChooser *games;
  GtkLabel *summary;
  FanqiRulesChooser *rules;
  AdwComboRow *players_row;
  FanqiClockRow *clock_row;
  AdwComboRow *first_row;
  AdwComboRow *strength_row;
  GtkWidget *opponent_column;
  FanqiOpponentList *opponents;

  FanqiGameSetup *setup;
  FanqiState *start;
  GSettings *choices;
};

G_DEFINE_FINAL_TYPE(FanqiNewGamePage, fanqi_new_game_page, FANQI_TYPE_PAGE)

static const FanqiVariant *
get_variant(FanqiNewGamePage *self)
{
  return self->start ? fanqi_state_get_variant(self->start)
                     : fanqi_settings_get_variant(self->choices);
}

static void
start(FanqiNewGamePage *self)
{
  fanqi_game_setup_start(self->setup, self->choices, fanqi_settings_get_mode(self->choices),
                         self->start);
  g_settings_apply(self->choices);
  fanqi_page_play(FANQI_PAGE(self), NULL);
}

static void
on_opponent_chosen(FanqiNewGamePage *self, const char *id)
{
  g_settings_set_string(self->choices, "opponent", id);
}

static void
on_game_chosen(FanqiNewGamePage *self, const FanqiVariant *game)
{
  fanqi_settings_set_variant(self->choices, fanqi_settings_get_rules(self->choices, game));
}

static void
on_rules_chosen(FanqiNewGamePage *self, const FanqiVariant *variant)
{
  fanqi_settings_set_variant(self->choices, variant);
}

static void
on_clock_chosen(FanqiNewGamePage *self)
{
  fanqi_settings_set_clock(self->choices, get_variant(self),
                           fanqi_clock_row_get_clock(self->clock_row));
}

static void
update_opponents(FanqiNewGamePage *self, const FanqiVariant *variant, FanqiMode mode)
{
  FanqiOpponent *opponent = fanqi_game_setup_find_opponent(self->setup, self->choices, variant);
  /* Translators: %d is a number such as 1200. */
  g_autofree char *rating = g_strdup_printf(
      _("Your rating: %d"), fanqi_ratings_get_value(fanqi_services_get()->ratings, variant));

  gtk_widget_set_sensitive(self->opponent_column, mode != FANQI_MODE_TWO_PLAYERS);
  fanqi_opponent_list_show(self->opponents, variant,
                           opponent ? fanqi_opponent_get_id(opponent) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->strength_row),
                         mode != FANQI_MODE_TWO_PLAYERS && opponent &&
                             fanqi_opponent_get_rating_range(opponent, NULL, NULL));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->strength_row), rating);
}

/* The focus starts on Play, so that is where a screen reader says what would be played. */
static void
describe_start(FanqiNewGamePage *self, const FanqiVariant *variant)
{
  g_autofree char *rules = fanqi_words_rules(variant);
  g_autofree char *choices = fanqi_game_setup_describe(self->setup, self->choices, variant);
  g_autofree char *description = g_strjoin(" · ", rules, choices, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self->start_button),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
update(FanqiNewGamePage *self)
{
  const FanqiVariant *variant = get_variant(self);
  FanqiMode mode = fanqi_settings_get_mode(self->choices);

  fanqi_game_chooser_select(self->games, fanqi_variant_get_standard(variant));
  gtk_label_set_label(self->summary, fanqi_words_variant_summary(variant));
  if (!self->start)
    fanqi_rules_chooser_show(self->rules, variant);
  fanqi_clock_row_show(self->clock_row, variant, fanqi_settings_get_clock(self->choices, variant));
  gtk_widget_set_visible(GTK_WIDGET(self->first_row), mode == FANQI_MODE_COMPUTER && !self->start);
  update_opponents(self, variant, mode);
  describe_start(self, variant);
}

/* Beside the opponents the games are a list too, in which each has its own summary. */
static void
arrange(FanqiNewGamePage *self)
{
  gboolean narrow;

  g_object_get(self, "narrow", &narrow, NULL);
  fanqi_box_set_side_by_side(self->columns, !narrow);
  fanqi_game_chooser_set_listed(self->games, !narrow);
  gtk_widget_set_visible(GTK_WIDGET(self->summary), narrow && !self->start);
}

static void
offer_strengths(FanqiNewGamePage *self)
{
  /* Translators: an opponent's strength, which follows the player's own rating. */
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){ _("Like Yours"), NULL });
  GVariantBuilder values = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("ai"));

  g_variant_builder_add(&values, "i", 0);
  for (int rating = LOWEST_RATING; rating <= HIGHEST_RATING; rating += RATING_STEP) {
    gtk_string_list_take(names, g_strdup_printf("%d", rating));
    g_variant_builder_add(&values, "i", rating);
  }
  adw_combo_row_set_model(self->strength_row, G_LIST_MODEL(names));
  fanqi_choice_bind(self->strength_row, self->choices, "sparring-rating",
                    g_variant_builder_end(&values));
}

static gboolean
fanqi_new_game_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_NEW_GAME_PAGE(widget)->start_button);
}

static void
fanqi_new_game_page_finalize(GObject *object)
{
  FanqiNewGamePage *self = FANQI_NEW_GAME_PAGE(object);

  g_object_unref(self->setup);
  g_object_unref(self->choices);
  g_clear_pointer(&self->start, fanqi_state_unref);

  G_OBJECT_CLASS(fanqi_new_game_page_parent_class)->finalize(object);
}

static void
fanqi_new_game_page_class_init(FanqiNewGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_new_game_page_finalize;
  widget_class->grab_focus = fanqi_new_game_page_grab_focus;

  g_type_ensure(FANQI_TYPE_CLOCK_ROW);
  g_type_ensure(FANQI_TYPE_GAME_CHOOSER);
  g_type_ensure(FANQI_TYPE_OPPONENT_LIST);
  g_type_ensure(FANQI_TYPE_RULES_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-new-game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, start_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, columns);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, games);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, rules);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, summary);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, players_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, clock_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, first_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, strength_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, opponent_column);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, opponents);
  gtk_widget_class_bind_template_callback(widget_class, start);
  gtk_widget_class_bind_template_callback(widget_class, arrange);
  gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_rules_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_clock_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_opponent_chosen);
}

static void
fanqi_new_game_page_init(FanqiNewGamePage *self)
{
  g_autoptr(GSettingsSchema) schema = NULL;

  g_object_get(fanqi_services_get()->settings, "settings-schema", &schema, NULL);
  self->choices = g_settings_new_full(schema, NULL, NULL);
  g_settings_delay(self->choices);

  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    fanqi_game_chooser_add(self->games, fanqi_variant_get_nth(i));
  offer_strengths(self);
  fanqi_choice_bind(self->players_row, self->choices, "players",
                    g_variant_new_parsed("['computer', 'two-players', 'watch']"));
  fanqi_choice_bind(self->first_row, self->choices, "first-player",
                    g_variant_new_parsed("['person', 'computer', 'alternate']"));
}

FanqiPage *
fanqi_new_game_page_new(FanqiGameSetup *setup, const FanqiVariant *game, FanqiState *start_state)
{
  FanqiNewGamePage *self = g_object_new(FANQI_TYPE_NEW_GAME_PAGE, NULL);

  self->setup = g_object_ref(setup);
  if (game)
    on_game_chosen(self, game);
  if (start_state) {
    self->start = fanqi_state_ref(start_state);
    gtk_widget_set_visible(GTK_WIDGET(self->games), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->rules), FALSE);
    g_object_set(self, "subtitle", _("Assisted, so not rated"), NULL);
  }
  g_signal_connect_object(self->choices, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->ratings, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
  return FANQI_PAGE(self);
}
