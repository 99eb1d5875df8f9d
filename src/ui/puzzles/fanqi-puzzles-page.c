/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-puzzles-page.h"

#include "fanqi-board-picture.h"
#include "fanqi-exercise-page.h"
#include "fanqi-geometry.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-series.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-puzzles.h"
#include "fanqi-services.h"
#include "fanqi-variant-switch.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* The room for the picture of the daily puzzle, in pixels. */
#define THUMBNAIL_WIDTH 132
#define THUMBNAIL_HEIGHT 116

struct _FanqiPuzzlesPage {
  FanqiPage parent_instance;

  FanqiVariantSwitch *games;
  GtkCheckButton *chain;
  GtkLabel *rating, *solved;
  GtkProgressBar *progress;
  GtkWidget *start, *daily_picture;
  AdwActionRow *daily, *streak, *due, *mistakes;
  AdwPreferencesGroup *themes;
  AdwActionRow *theme_rows[FANQI_THEME_OWN_MISTAKE];

  GSettings *settings;
  const FanqiVariant *variant;
  GPtrArray *own_puzzles;
  GPtrArray *due_puzzles;
};

G_DEFINE_FINAL_TYPE(FanqiPuzzlesPage, fanqi_puzzles_page, FANQI_TYPE_PAGE)

static char *
describe_progress(int solved, int total)
{
  /* Translators: how many puzzles are solved. */
  return g_strdup_printf(_("Solved: %d of %d"), solved, total);
}

/* Returns how many of @puzzles have @theme. */
static int
show_count(AdwActionRow *row, GPtrArray *puzzles, FanqiTheme theme)
{
  g_autofree char *text = NULL;
  int solved = 0, total = 0;

  for (guint i = 0; i < puzzles->len; i++) {
    FanqiPuzzle *puzzle = g_ptr_array_index(puzzles, i);

    if (puzzle->themes >> theme & 1) {
      solved += fanqi_puzzle_progress_is_solved(fanqi_services_get()->settings, puzzle);
      total++;
    }
  }
  text = describe_progress(solved, total);
  adw_action_row_set_subtitle(row, text);
  return total;
}

static void
show_totals(FanqiPuzzlesPage *self)
{
  FanqiPuzzleTotals totals =
      fanqi_puzzle_progress_get_totals(fanqi_services_get()->settings, self->variant);
  g_autofree char *solved = describe_progress(totals.n_solved, totals.n_puzzles);
  g_autofree char *best = g_strdup_printf(_("Best streak: %d"), totals.best_streak);
  g_autofree char *rating = g_strdup_printf(
      totals.margin > 0 ? _("Puzzle rating: %d") : _("First estimate: %d"), totals.rating);

  gtk_label_set_label(self->rating, totals.rated ? rating : _("Find the one right move"));
  gtk_label_set_label(self->solved, solved);
  adw_action_row_set_subtitle(
      self->streak, totals.best_streak > 0 ? best : _("Harder and harder, until you miss one"));
  gtk_progress_bar_set_fraction(self->progress, (double)totals.n_solved / totals.n_puzzles);
}

static FanqiPuzzle *
get_daily(FanqiPuzzlesPage *self)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();

  return fanqi_puzzles_get_daily(self->variant, now);
}

static void
show_daily(FanqiPuzzlesPage *self)
{
  FanqiPuzzle *puzzle = get_daily(self);
  FanqiGeometry room = fanqi_geometry_make(self->variant, FALSE, 1);
  double scale = MIN((double)THUMBNAIL_WIDTH / room.width, (double)THUMBNAIL_HEIGHT / room.height);

  g_object_set(self->daily_picture, "state", puzzle->exercise->state, "piece-size", 1,
               "width-request", (int)(room.width * scale), "height-request",
               (int)(room.height * scale), NULL);
  adw_action_row_set_subtitle(
      self->daily, fanqi_puzzle_progress_is_solved(fanqi_services_get()->settings, puzzle)
                       ? _("Solved")
                       : puzzle->exercise->goal);
}

static void
show_due(FanqiPuzzlesPage *self)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *text = NULL;
  guint count;

  g_clear_pointer(&self->due_puzzles, g_ptr_array_unref);
  self->due_puzzles = fanqi_puzzle_progress_get_due(fanqi_services_get()->settings,
                                                    fanqi_puzzles_get(self->variant), now);
  count = self->due_puzzles->len;
  text = g_strdup_printf(_("Due today: %u"), count);
  adw_action_row_set_subtitle(
      self->due, count > 0 ? text : _("A puzzle that you miss comes back the next day"));
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self->due), count > 0);
}

static void
choose_set(FanqiPuzzlesPage *self)
{
  const FanqiVariant *game = fanqi_variant_switch_get_variant(self->games);
  gboolean has_chains = (fanqi_variant_get_allowed_options(game) & FANQI_OPTION_CHAIN) != 0;

  gtk_widget_set_visible(GTK_WIDGET(self->chain), has_chains);
  if (has_chains && gtk_check_button_get_active(self->chain))
    game = fanqi_variant_with_option(game, FANQI_OPTION_CHAIN, TRUE);
  self->variant = fanqi_puzzles_get_rules(game);
}

static void
update(FanqiPuzzlesPage *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  choose_set(self);
  g_clear_pointer(&self->own_puzzles, g_ptr_array_unref);
  self->own_puzzles = fanqi_kept_reviews_get_puzzles(self->variant);

  show_totals(self);
  show_daily(self);
  show_due(self);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self->mistakes), self->own_puzzles->len > 0);
  if (show_count(self->mistakes, self->own_puzzles, FANQI_THEME_OWN_MISTAKE) == 0)
    adw_action_row_set_subtitle(self->mistakes,
                                _("Review a game, and its mistakes become puzzles"));

  for (FanqiTheme theme = 0; theme < G_N_ELEMENTS(self->theme_rows); theme++) {
    AdwActionRow *row = self->theme_rows[theme];

    gtk_widget_set_visible(GTK_WIDGET(row),
                           show_count(row, fanqi_puzzles_get(self->variant), theme) > 0);
  }
}

static void
open_series(FanqiPuzzlesPage *self, FanqiSeries *series)
{
  fanqi_page_open(FANQI_PAGE(self), fanqi_exercise_page_new(series));
}

static void
on_start(FanqiPuzzlesPage *self)
{
  open_series(self, fanqi_puzzle_series_new(self->settings, fanqi_puzzles_get(self->variant), 0,
                                            _("Puzzles")));
}

static void
on_daily(FanqiPuzzlesPage *self)
{
  open_series(self, fanqi_puzzle_series_new_daily(self->settings, get_daily(self)));
}

static void
on_streak(FanqiPuzzlesPage *self)
{
  open_series(self, fanqi_puzzle_series_new_streak(self->settings, self->variant));
}

static void
on_due(FanqiPuzzlesPage *self)
{
  if (self->due_puzzles->len > 0)
    open_series(
        self, fanqi_puzzle_series_new_list(self->settings, self->due_puzzles, _("Missed Puzzles")));
}

static void
on_mistakes(FanqiPuzzlesPage *self)
{
  if (self->own_puzzles->len > 0)
    open_series(self,
                fanqi_puzzle_series_new(self->settings, self->own_puzzles, 0, _("Your Mistakes")));
}

static void
on_theme(FanqiPuzzlesPage *self, AdwActionRow *row)
{
  FanqiTheme theme = 0;

  while (self->theme_rows[theme] != row)
    theme++;
  open_series(self, fanqi_puzzle_series_new_for_theme(self->settings, self->variant, theme));
}

/* Progress is only ever made on a page above this one. */
static void
fanqi_puzzles_page_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_puzzles_page_parent_class)->map(widget);
  update(FANQI_PUZZLES_PAGE(widget));
}

static gboolean
fanqi_puzzles_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_PUZZLES_PAGE(widget)->start);
}

static void
fanqi_puzzles_page_finalize(GObject *object)
{
  g_clear_pointer(&FANQI_PUZZLES_PAGE(object)->own_puzzles, g_ptr_array_unref);
  g_clear_pointer(&FANQI_PUZZLES_PAGE(object)->due_puzzles, g_ptr_array_unref);

  G_OBJECT_CLASS(fanqi_puzzles_page_parent_class)->finalize(object);
}

static void
fanqi_puzzles_page_class_init(FanqiPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_puzzles_page_finalize;
  widget_class->map = fanqi_puzzles_page_map;
  widget_class->grab_focus = fanqi_puzzles_page_grab_focus;

  g_type_ensure(FANQI_TYPE_VARIANT_SWITCH);
  g_type_ensure(FANQI_TYPE_BOARD_PICTURE);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-puzzles-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, games);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, chain);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, rating);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, solved);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, progress);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, start);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, daily);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, daily_picture);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, mistakes);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, streak);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, due);
  gtk_widget_class_bind_template_child(widget_class, FanqiPuzzlesPage, themes);
  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
  gtk_widget_class_bind_template_callback(widget_class, on_daily);
  gtk_widget_class_bind_template_callback(widget_class, on_mistakes);
  gtk_widget_class_bind_template_callback(widget_class, on_streak);
  gtk_widget_class_bind_template_callback(widget_class, on_due);
}

static void
add_arrow(AdwActionRow *row)
{
  GtkWidget *arrow = fanqi_row_arrow_new();

  g_object_bind_property(row, "activatable", arrow, "visible", G_BINDING_SYNC_CREATE);
  adw_action_row_add_suffix(row, arrow);
}

static void
fanqi_puzzles_page_init(FanqiPuzzlesPage *self)
{
  self->settings = fanqi_services_get()->settings;
  gtk_widget_init_template(GTK_WIDGET(self));

  g_object_set(self->games, "variant", fanqi_variant_get_id(fanqi_services_get_variant()), NULL);

  gtk_check_button_set_active(
      self->chain, fanqi_variant_has_option(fanqi_services_get_variant(), FANQI_OPTION_CHAIN));

  add_arrow(self->daily);
  add_arrow(self->streak);
  add_arrow(self->due);
  add_arrow(self->mistakes);
  for (FanqiTheme theme = 0; theme < G_N_ELEMENTS(self->theme_rows); theme++) {
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", fanqi_words_theme(theme),
                                     "activatable", TRUE, NULL);

    self->theme_rows[theme] = row;
    add_arrow(row);
    adw_preferences_group_add(self->themes, GTK_WIDGET(row));
    g_signal_connect_swapped(row, "activated", G_CALLBACK(on_theme), self);
  }
}

FanqiPage *
fanqi_puzzles_page_new(void)
{
  return g_object_new(FANQI_TYPE_PUZZLES_PAGE, NULL);
}
