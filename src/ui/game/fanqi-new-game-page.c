/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-new-game-page.h"

#include "fanqi-board-picture.h"
#include "fanqi-choice.h"
#include "fanqi-opponent-list.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

#define PICTURE_HEIGHT 84
#define LOWEST_RATING 500
#define HIGHEST_RATING 2100
#define RATING_STEP 100

struct _FanqiNewGamePage {
  FanqiPage parent_instance;

  GtkWidget *start_button;
  GtkBox *variants;
  GtkLabel *summary;
  AdwComboRow *players_row;
  AdwComboRow *clock_row;
  AdwComboRow *first_row;
  AdwComboRow *strength_row;
  GtkWidget *opponent_column;
  FanqiOpponentList *opponents;

  FanqiGameSetup *setup;
  FanqiState *start;
  GSettings *choices;
  const char *clock_key;
};

G_DEFINE_FINAL_TYPE(FanqiNewGamePage, fanqi_new_game_page, FANQI_TYPE_PAGE)

static FanqiMode
get_mode(FanqiNewGamePage *self)
{
  g_autofree char *players = g_settings_get_string(self->choices, "players");
  FanqiMode mode = FANQI_MODE_COMPUTER;

  fanqi_mode_parse(players, &mode);
  return mode;
}

static const FanqiVariant *
get_variant(FanqiNewGamePage *self)
{
  return self->start ? fanqi_state_get_variant(self->start)
                     : fanqi_settings_get_variant(self->choices);
}

/* The one that would play. */
static FanqiOpponent *
get_opponent(FanqiNewGamePage *self)
{
  FanqiCatalog *catalog = fanqi_services_get()->catalog;
  g_autofree char *id = g_settings_get_string(self->choices, "opponent");
  FanqiOpponent *opponent = fanqi_catalog_find_usable(catalog, id, get_variant(self), NULL);

  return opponent ? opponent : fanqi_catalog_lookup(catalog, FANQI_CLASSIC_ID);
}

static void
start(FanqiNewGamePage *self)
{
  fanqi_game_setup_start(self->setup, self->choices, get_mode(self), self->start);
  g_settings_apply(self->choices);
  fanqi_page_play(FANQI_PAGE(self), NULL);
}

static void
on_opponent_chosen(FanqiNewGamePage *self, const char *id)
{
  g_settings_set_string(self->choices, "opponent", id);
}

static void
update_clock(FanqiNewGamePage *self, const FanqiVariant *variant)
{
  const char *key = fanqi_settings_get_clock_key(variant);

  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->clock_row),
                              fanqi_variant_has_rule(variant, FANQI_RULE_PASSING)
                                  ? _("Running out loses the turn")
                                  : _("Running out loses the game"));
  if (self->clock_key == key)
    return;
  if (self->clock_key)
    g_settings_unbind(self->clock_row, "selected");
  self->clock_key = key;
  fanqi_choice_bind(self->clock_row, self->choices, key, g_variant_new_parsed("[0, 10, 30, 60]"));
}

static void
update(FanqiNewGamePage *self)
{
  const FanqiVariant *variant = get_variant(self);
  FanqiOpponent *opponent = get_opponent(self);
  FanqiMode mode = get_mode(self);
  /* Translators: %d is a number such as 1200. */
  g_autofree char *rating = g_strdup_printf(
      _("Your rating: %d"), fanqi_ratings_get_value(fanqi_services_get()->ratings, variant));

  gtk_label_set_label(self->summary, fanqi_words_variant_summary(variant));
  update_clock(self, variant);
  gtk_widget_set_visible(GTK_WIDGET(self->first_row), mode == FANQI_MODE_COMPUTER && !self->start);
  gtk_widget_set_sensitive(self->opponent_column, mode != FANQI_MODE_TWO_PLAYERS);
  fanqi_opponent_list_show(self->opponents, variant,
                           opponent ? fanqi_opponent_get_id(opponent) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->strength_row),
                         mode != FANQI_MODE_TWO_PLAYERS && opponent &&
                             fanqi_opponent_get_rating_range(opponent, NULL, NULL));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->strength_row), rating);
}

static void
add_variant(FanqiNewGamePage *self, const FanqiVariant *variant)
{
  g_autoptr(FanqiState) state = fanqi_state_new(variant);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *picture = g_object_new(FANQI_TYPE_BOARD_PICTURE, "state", state, "piece-size", 6,
                                    "height-request", PICTURE_HEIGHT, "description", "", NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE,
                                   "action-name", "choices.variant", "action-target",
                                   g_variant_new_string(fanqi_variant_get_id(variant)), NULL);

  gtk_box_append(GTK_BOX(box), picture);
  gtk_box_append(GTK_BOX(box), fanqi_paragraph_new(fanqi_words_variant(variant), "heading"));
  fanqi_widget_set_label(button, fanqi_words_variant(variant));
  gtk_box_append(self->variants, button);
}

static void
offer_variants(FanqiNewGamePage *self)
{
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_autoptr(GAction) action = g_settings_create_action(self->choices, "variant");

  g_action_map_add_action(G_ACTION_MAP(group), action);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "choices", G_ACTION_GROUP(group));
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    add_variant(self, fanqi_variant_get_nth(i));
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

  g_type_ensure(FANQI_TYPE_OPPONENT_LIST);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-new-game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, start_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, variants);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, summary);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, players_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, clock_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, first_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, strength_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, opponent_column);
  gtk_widget_class_bind_template_child(widget_class, FanqiNewGamePage, opponents);
  gtk_widget_class_bind_template_callback(widget_class, start);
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
  offer_variants(self);
  offer_strengths(self);
  fanqi_choice_bind(self->players_row, self->choices, "players",
                    g_variant_new_parsed("['computer', 'two-players', 'watch']"));
  fanqi_choice_bind(self->first_row, self->choices, "first-player",
                    g_variant_new_parsed("['person', 'computer', 'alternate']"));
}

FanqiPage *
fanqi_new_game_page_new(FanqiGameSetup *setup, FanqiState *start_state)
{
  FanqiNewGamePage *self = g_object_new(FANQI_TYPE_NEW_GAME_PAGE, NULL);

  self->setup = g_object_ref(setup);
  if (start_state) {
    self->start = fanqi_state_ref(start_state);
    gtk_widget_set_visible(GTK_WIDGET(self->variants), FALSE);
    g_object_set(self, "subtitle", _("Assisted, so not rated"), NULL);
  }
  g_signal_connect_object(self->choices, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_services_get()->ratings, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
  return FANQI_PAGE(self);
}
