/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzles-page.h"

#include "fanqi-layout.h"
#include "fanqi-progress.h"
#include "fanqi-puzzle-page.h"
#include "fanqi-puzzles.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define N_LEVELS (FANQI_PUZZLE_HARD + 1)

typedef struct {
  GtkWidget *count;
  GtkWidget *bar;
  GtkWidget *grid;
} Shelf;

struct _FanqiPuzzlesPage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  GtkWidget *start;
  Shelf shelves[N_LEVELS];
  GPtrArray *tiles;
};

G_DEFINE_FINAL_TYPE(FanqiPuzzlesPage, fanqi_puzzles_page, FANQI_TYPE_PAGE)

static char *
describe_progress(int solved, int total)
{
  /* Translators: how many puzzles are solved. */
  return g_strdup_printf(_("Solved: %d of %d"), solved, total);
}

static void
update_tile(GtkWidget *tile, int index, gboolean solved)
{
  g_autofree char *name =
      solved ? g_strdup_printf(_("Puzzle %d, solved"), index + 1) : fanqi_puzzle_get_title(index);
  GtkWidget *tick = gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(tile)));

  fanqi_widget_set_label(tile, name);
  fanqi_widget_set_css_class(tile, "solved", solved);
  gtk_widget_set_visible(tick, solved);
}

/* Returns how many of the level are solved. */
static int
update_shelf(FanqiPuzzlesPage *self, FanqiPuzzleLevel level)
{
  const Shelf *shelf = &self->shelves[level];
  g_autofree char *text = NULL;
  int solved = 0, total = 0;

  for (int i = 0; i < fanqi_puzzles_get_count(); i++) {
    if (fanqi_puzzles_get(i)->level == level) {
      gboolean is_solved = fanqi_progress_is_solved(self->services->settings, i);

      update_tile(g_ptr_array_index(self->tiles, i), i, is_solved);
      solved += is_solved;
      total++;
    }
  }
  text = describe_progress(solved, total);
  gtk_label_set_label(GTK_LABEL(shelf->count), text);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(shelf->bar), (double)solved / MAX(total, 1));
  return solved;
}

static void
update(FanqiPuzzlesPage *self)
{
  g_autofree char *text = NULL;
  int solved = 0;

  for (int level = 0; level < N_LEVELS; level++)
    solved += update_shelf(self, level);
  text = describe_progress(solved, fanqi_puzzles_get_count());
  fanqi_page_set_title(FANQI_PAGE(self), _("Puzzles"), text);
}

static void
on_start(FanqiPuzzlesPage *self)
{
  int index = fanqi_progress_find_next(self->services->settings, -1);

  fanqi_page_open(FANQI_PAGE(self), fanqi_puzzle_page_new(self->services, index));
}

static void
on_tile_clicked(FanqiPuzzlesPage *self, GtkWidget *tile)
{
  guint index;

  if (g_ptr_array_find(self->tiles, tile, &index))
    fanqi_page_open(FANQI_PAGE(self), fanqi_puzzle_page_new(self->services, (int)index));
}

static void
add_tile(FanqiPuzzlesPage *self, int index)
{
  g_autofree char *number = g_strdup_printf("%d", index + 1);
  GtkWidget *face = g_object_new(GTK_TYPE_OVERLAY, "child", gtk_label_new(number), NULL);
  GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", face, NULL);
  GtkWidget *cell = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", tile, "focusable", FALSE, NULL);

  gtk_overlay_add_overlay(GTK_OVERLAY(face),
                          g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                       "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class(tile, "puzzle");
  g_signal_connect_swapped(tile, "clicked", G_CALLBACK(on_tile_clicked), self);
  gtk_flow_box_append(GTK_FLOW_BOX(self->shelves[fanqi_puzzles_get(index)->level].grid), cell);
  g_ptr_array_add(self->tiles, tile);
}

static GtkWidget *
make_shelf(Shelf *shelf, const char *title)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 9);
  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

  shelf->count = fanqi_paragraph_new("", "dim-label");
  shelf->bar = gtk_progress_bar_new();
  shelf->grid =
      g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                   "max-children-per-line", 10, "row-spacing", 6, "column-spacing", 6, NULL);
  fanqi_widget_set_label(shelf->bar, title);
  fanqi_widget_set_label(shelf->grid, title);
  fanqi_scrolling_column_chain_keys(shelf->grid);

  gtk_box_append(GTK_BOX(header), fanqi_heading_new(title));
  gtk_box_append(GTK_BOX(header), shelf->count);
  gtk_box_append(GTK_BOX(box), header);
  gtk_box_append(GTK_BOX(box), shelf->bar);
  gtk_box_append(GTK_BOX(box), shelf->grid);
  return box;
}

static gboolean
fanqi_puzzles_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_PUZZLES_PAGE(widget)->start);
}

static void
fanqi_puzzles_page_finalize(GObject *object)
{
  g_ptr_array_unref(FANQI_PUZZLES_PAGE(object)->tiles);

  G_OBJECT_CLASS(fanqi_puzzles_page_parent_class)->finalize(object);
}

static void
fanqi_puzzles_page_class_init(FanqiPuzzlesPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_puzzles_page_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_puzzles_page_grab_focus;
}

static void
fanqi_puzzles_page_init(FanqiPuzzlesPage *self)
{
  GtkBox *column;
  GtkWidget *scroller = fanqi_scrolling_column_new(660, 21, &column);

  self->tiles = g_ptr_array_new();
  self->start = fanqi_pill_button_new(_("Solve a Puzzle"), TRUE, G_CALLBACK(on_start), self);
  gtk_widget_set_halign(self->start, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class(GTK_WIDGET(self), "puzzles");

  gtk_box_append(
      column,
      fanqi_paragraph_new(
          _("Every piece is face up, so luck plays no part. Find the one right move."), NULL));
  gtk_box_append(column, self->start);
  for (int level = 0; level < N_LEVELS; level++)
    gtk_box_append(column, make_shelf(&self->shelves[level], fanqi_words_puzzle_level(level)));
  for (int i = 0; i < fanqi_puzzles_get_count(); i++)
    add_tile(self, i);
  gtk_box_append(GTK_BOX(self), scroller);
}

FanqiPage *
fanqi_puzzles_page_new(const FanqiServices *services)
{
  FanqiPuzzlesPage *self = g_object_new(FANQI_TYPE_PUZZLES_PAGE, NULL);

  self->services = services;
  g_signal_connect_object(services->settings, FANQI_PROGRESS_CHANGED, G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
  return FANQI_PAGE(self);
}
