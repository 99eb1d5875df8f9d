/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-statistics-page.h"

#include "fanqi-card-grid.h"
#include "fanqi-exercise-page.h"
#include "fanqi-figure-card.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-series.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-rivalry-card.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-settings.h"
#include "fanqi-statistics.h"
#include "fanqi-trend-chart.h"
#include "fanqi-variant-switch.h"

#include <glib/gi18n.h>
#include <math.h>

/* Each costs a look at the disk, so only this many of the latest games are searched for reviews. */
#define GAMES_SEARCHED 300
#define REVIEWS_AVERAGED 10
#define MISTAKES_NAMED 2

struct _FanqiStatisticsPage {
  FanqiPage parent_instance;

  FanqiVariantSwitch *variants;
  GtkWidget *rules_list;
  AdwComboRow *rules_row;
  FanqiFigureCard *rating;
  FanqiTrendChart *rating_chart;
  FanqiFigureCard *accuracy;
  FanqiTrendChart *accuracy_chart;
  GtkWidget *mistakes;
  GtkListBox *mistake_list;
  FanqiFigureCard *puzzles;
  GtkWidget *results_title;
  GtkWidget *rivalries;

  const FanqiVariant *variant;
  GPtrArray *rules;       /* Of FanqiVariant: what the row offers. */
  GPtrArray *own_puzzles; /* One for each recent mistake. */
};

G_DEFINE_FINAL_TYPE(FanqiStatisticsPage, fanqi_statistics_page, FANQI_TYPE_PAGE)

/* A NULL @value shows no figure, and a @margin of 0 no margin. */
static void
show_figure(FanqiFigureCard *card, const double *value, double margin, const char *detail)
{
  g_autofree char *figure = value ? g_strdup_printf("%ld", lround(*value)) : NULL;
  g_autofree char *spread = value && margin > 0 ? g_strdup_printf("± %ld", lround(margin)) : NULL;

  g_object_set(card, "figure", figure, "margin", spread, "detail", detail, NULL);
}

static char *
describe_rating(const FanqiVariant *variant, const FanqiPlayerRating *player)
{
  guint count = player->n_games;

  if (!fanqi_variant_is_preset(variant))
    return g_strdup(_("These rules are not rated"));
  if (count == 0)
    return g_strdup(_("Finish a game against the computer, without help, to get a rating."));
  if (fanqi_rating_is_provisional(&player->rating))
    return g_strdup_printf(ngettext("A first estimate, from %u game. Classic is 1500.",
                                    "A first estimate, from %u games. Classic is 1500.", count),
                           count);
  return g_strdup_printf(
      ngettext("From %u game. Classic is 1500.", "From %u games. Classic is 1500.", count), count);
}

static void
show_rating(FanqiStatisticsPage *self, const FanqiVariant *variant)
{
  FanqiRatings *ratings = fanqi_services_get()->ratings;
  FanqiPlayerRating player = fanqi_ratings_get(ratings, variant);
  g_autoptr(GPtrArray) games = fanqi_ratings_list_games(ratings, variant);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(FanqiTrendPoint));
  g_autofree char *detail = describe_rating(variant, &player);

  for (guint i = 0; i < games->len; i++) {
    const FanqiRatedGame *game = games->pdata[i];
    FanqiTrendPoint point = { game->date, game->after.value, 2 * game->after.deviation };

    g_array_append_val(points, point);
  }
  fanqi_trend_chart_set_points(self->rating_chart, points);
  show_figure(self->rating, points->len > 0 ? &player.rating.value : NULL,
              fanqi_rating_is_provisional(&player.rating) ? 0 : 2 * player.rating.deviation,
              detail);
}

static GArray *
list_accuracies(const FanqiStatistics *statistics)
{
  GArray *points = g_array_new(FALSE, FALSE, sizeof(FanqiTrendPoint));
  GPtrArray *games = statistics->games;

  for (guint i = games->len - MIN(games->len, GAMES_SEARCHED); i < games->len; i++) {
    FanqiSummary *game = games->pdata[i];
    double accuracy[FANQI_N_SEATS];

    if (fanqi_kept_reviews_get_accuracy(game, accuracy)) {
      FanqiTrendPoint point = { fanqi_summary_get_date(game),
                                accuracy[fanqi_summary_get_outcome(game)->you] };

      g_array_append_val(points, point);
    }
  }
  return points;
}

static void
show_accuracy(FanqiStatisticsPage *self, const FanqiStatistics *statistics)
{
  g_autoptr(GArray) points = list_accuracies(statistics);
  guint count = MIN(points->len, REVIEWS_AVERAGED);
  g_autofree char *detail =
      g_strdup_printf(ngettext("Out of 100, in your last reviewed game.",
                               "Out of 100, in your last %u reviewed games.", count),
                      count);
  double mean = 0;

  for (guint i = points->len - count; i < points->len; i++)
    mean += g_array_index(points, FanqiTrendPoint, i).value / count;
  fanqi_trend_chart_set_points(self->accuracy_chart, points);
  show_figure(self->accuracy, count > 0 ? &mean : NULL, 0,
              count > 0 ? detail : _("Review a game to see how accurately you play."));
}

static void
on_practise(GtkWidget *widget, const char *name, GVariant *theme)
{
  FanqiStatisticsPage *self = FANQI_STATISTICS_PAGE(widget);
  FanqiSeries *series = fanqi_puzzle_series_new_for_mistakes(
      fanqi_services_get()->settings, self->variant, g_variant_get_int32(theme), self->own_puzzles);

  fanqi_page_open(FANQI_PAGE(self), fanqi_exercise_page_new(series));
}

static void
add_mistake(FanqiStatisticsPage *self, FanqiTheme theme, int count)
{
  g_autofree char *times = g_strdup_printf(ngettext("%d mistake", "%d mistakes", count), count);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                   fanqi_words_theme(theme), "subtitle", times, NULL);
  GtkWidget *button = gtk_button_new_with_label(_("Puzzles"));

  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)theme);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "statistics.practise");
  adw_action_row_add_suffix(row, button);
  adw_action_row_set_activatable_widget(row, button);
  gtk_list_box_append(self->mistake_list, GTK_WIDGET(row));
}

static void
show_mistakes(FanqiStatisticsPage *self)
{
  int counts[FANQI_N_THEMES] = { 0 };
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index(self->mistake_list, 0)))
    gtk_list_box_remove(self->mistake_list, GTK_WIDGET(row));
  g_clear_pointer(&self->own_puzzles, g_ptr_array_unref);
  self->own_puzzles = fanqi_kept_reviews_get_mistakes(self->variant);
  for (guint i = 0; i < self->own_puzzles->len; i++)
    for (FanqiTheme theme = 0; theme < FANQI_THEME_OWN_MISTAKE; theme++)
      counts[theme] += (int)(((FanqiPuzzle *)self->own_puzzles->pdata[i])->themes >> theme & 1);

  for (int i = 0; i < MISTAKES_NAMED; i++) {
    FanqiTheme commonest = 0;

    for (FanqiTheme theme = 0; theme < FANQI_N_THEMES; theme++)
      commonest = counts[theme] > counts[commonest] ? theme : commonest;
    if (counts[commonest] > 0)
      add_mistake(self, commonest, counts[commonest]);
    counts[commonest] = 0;
  }
  gtk_widget_set_visible(self->mistakes,
                         gtk_list_box_get_row_at_index(self->mistake_list, 0) != NULL);
}

static void
show_puzzles(FanqiStatisticsPage *self, const FanqiVariant *variant)
{
  FanqiPuzzleTotals totals =
      fanqi_puzzle_progress_get_totals(fanqi_services_get()->settings, variant);
  g_autofree char *solved =
      g_strdup_printf(_("Solved: %d of %d"), totals.n_solved, totals.n_puzzles);
  double rating = totals.rating;

  gtk_widget_set_visible(GTK_WIDGET(self->puzzles), totals.n_puzzles > 0);
  show_figure(self->puzzles, totals.rated ? &rating : NULL, totals.margin, solved);
}

static void
show_rivalries(FanqiStatisticsPage *self, GPtrArray *rivalries)
{
  while (gtk_widget_get_first_child(self->rivalries))
    gtk_widget_unparent(gtk_widget_get_first_child(self->rivalries));
  for (guint i = 0; i < rivalries->len; i++)
    gtk_widget_set_parent(fanqi_rivalry_card_new(rivalries->pdata[i]), self->rivalries);
  gtk_widget_set_visible(self->results_title, rivalries->len > 0);
}

static void
show_figures(FanqiStatisticsPage *self)
{
  g_autoptr(FanqiStatistics) statistics =
      fanqi_statistics_new(fanqi_services_get()->library, self->variant);

  show_rating(self, self->variant);
  show_accuracy(self, statistics);
  show_mistakes(self);
  show_puzzles(self, self->variant);
  show_rivalries(self, statistics->rivalries);
}

static void
on_rules_chosen(FanqiStatisticsPage *self)
{
  self->variant = self->rules->pdata[adw_combo_row_get_selected(self->rules_row)];
  show_figures(self);
}

static void
show_rules(FanqiStatisticsPage *self)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  guint selected = 0;

  g_clear_pointer(&self->rules, g_ptr_array_unref);
  self->rules = fanqi_statistics_list_rules(fanqi_services_get()->library, self->variant);
  g_ptr_array_find(self->rules, self->variant, &selected);
  for (guint i = 0; i < self->rules->len; i++)
    gtk_string_list_take(names, fanqi_words_options(self->rules->pdata[i]));

  g_signal_handlers_block_by_func(self->rules_row, on_rules_chosen, self);
  g_object_set(self->rules_row, "model", names, "selected", selected, NULL);
  g_signal_handlers_unblock_by_func(self->rules_row, on_rules_chosen, self);
  gtk_widget_set_visible(self->rules_list, self->rules->len > 1);
}

static void
refresh(FanqiStatisticsPage *self)
{
  show_rules(self);
  show_figures(self);
}

static void
on_game_chosen(FanqiStatisticsPage *self)
{
  self->variant = fanqi_settings_get_rules(fanqi_services_get()->settings,
                                           fanqi_variant_switch_get_variant(self->variants));
  refresh(self);
}

static void
fanqi_statistics_page_finalize(GObject *object)
{
  g_ptr_array_unref(FANQI_STATISTICS_PAGE(object)->rules);
  g_clear_pointer(&FANQI_STATISTICS_PAGE(object)->own_puzzles, g_ptr_array_unref);

  G_OBJECT_CLASS(fanqi_statistics_page_parent_class)->finalize(object);
}

static gboolean
fanqi_statistics_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_STATISTICS_PAGE(widget)->rating));
}

static void
fanqi_statistics_page_class_init(FanqiStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_statistics_page_finalize;
  widget_class->grab_focus = fanqi_statistics_page_grab_focus;

  gtk_widget_class_install_action(widget_class, "statistics.practise", "i", on_practise);

  g_type_ensure(FANQI_TYPE_CARD_GRID);
  g_type_ensure(FANQI_TYPE_FIGURE_CARD);
  g_type_ensure(FANQI_TYPE_TREND_CHART);
  g_type_ensure(FANQI_TYPE_VARIANT_SWITCH);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-statistics-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, variants);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, rules_list);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, rules_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, rating);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, rating_chart);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, accuracy);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, accuracy_chart);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, mistakes);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, mistake_list);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, puzzles);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, results_title);
  gtk_widget_class_bind_template_child(widget_class, FanqiStatisticsPage, rivalries);
  gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_rules_chosen);
}

static void
fanqi_statistics_page_init(FanqiStatisticsPage *self)
{
  const FanqiServices *services = fanqi_services_get();

  gtk_widget_init_template(GTK_WIDGET(self));
  g_object_set(self->variants, "variant", fanqi_variant_get_id(fanqi_services_get_variant()), NULL);
  g_signal_connect_object(services->library, "items-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(services->ratings, "changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(services->settings, "changed::puzzle-ratings", G_CALLBACK(show_figures),
                          self, G_CONNECT_SWAPPED);
  fanqi_library_load_async(services->library, NULL, NULL, NULL);
}

FanqiPage *
fanqi_statistics_page_new(void)
{
  return g_object_new(FANQI_TYPE_STATISTICS_PAGE, NULL);
}
