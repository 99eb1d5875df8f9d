/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-card-grid.h"

#include "fanqi-widgets.h"

#define GAP 12
#define LEAST_COLUMN_WIDTH 320

struct _FanqiCardGrid {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiCardGrid, fanqi_card_grid, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden(GtkWidget *child)
{
  while (child && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *
get_next(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int
measure_child(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  if (child)
    gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
get_least_width(GtkWidget *grid)
{
  int width = 0;

  for (GtkWidget *card = skip_hidden(gtk_widget_get_first_child(grid)); card; card = get_next(card))
    width = MAX(width, measure_child(card, GTK_ORIENTATION_HORIZONTAL, -1));
  return width;
}

/* Returns the height that the rows take. */
static int
lay_out(GtkWidget *grid, int width, gboolean allocates)
{
  int half = (width - GAP) / 2;
  gboolean has_two_columns =
      half >= MAX(get_least_width(grid), fanqi_widget_scale_with_text(grid, LEAST_COLUMN_WIDTH));
  gboolean is_mirrored = gtk_widget_get_direction(grid) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (GtkWidget *first = skip_hidden(gtk_widget_get_first_child(grid)); first;) {
    GtkWidget *second = has_two_columns ? get_next(first) : NULL;
    int column = second ? half : width;
    int height = MAX(measure_child(first, GTK_ORIENTATION_VERTICAL, column),
                     measure_child(second, GTK_ORIENTATION_VERTICAL, column));
    int x = is_mirrored ? width - column : 0;

    if (allocates)
      gtk_widget_size_allocate(first, &(GtkAllocation){ x, y, column, height }, -1);
    if (allocates && second)
      gtk_widget_size_allocate(second, &(GtkAllocation){ width - column - x, y, column, height },
                               -1);
    y += height + GAP;
    first = get_next(second ? second : first);
  }
  return MAX(y - GAP, 0);
}

static void
fanqi_card_grid_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? get_least_width(widget)
                            : lay_out(widget, for_size, FALSE);
}

static void
fanqi_card_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  lay_out(widget, width, TRUE);
}

static GtkSizeRequestMode
fanqi_card_grid_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fanqi_card_grid_dispose(GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(fanqi_card_grid_parent_class)->dispose(object);
}

static void
fanqi_card_grid_class_init(FanqiCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_card_grid_dispose;
  widget_class->measure = fanqi_card_grid_measure;
  widget_class->size_allocate = fanqi_card_grid_size_allocate;
  widget_class->get_request_mode = fanqi_card_grid_get_request_mode;
}

static void
fanqi_card_grid_init(FanqiCardGrid *self)
{
}
