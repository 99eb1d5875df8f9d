/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-stage.h"

#include "fanqi-geometry.h"

#define TIGHT_GAP 6
#define WIDE_GAP 18
#define NARROWEST_COLUMN 300
#define WIDEST_COLUMN 440

enum {
  TOP,
  MIDDLE,
  BOTTOM,
  N_PANELS,
};

struct _FanqiStage {
  GtkWidget parent_instance;

  GtkWidget *board;
  GtkWidget *panels[N_PANELS];
};

G_DEFINE_FINAL_TYPE(FanqiStage, fanqi_stage, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  if (child && gtk_widget_should_layout(child))
    gtk_widget_measure(child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                       NULL);
  return size;
}

static int
get_column_width(FanqiStage *self)
{
  int width = NARROWEST_COLUMN;

  for (int i = 0; i < N_PANELS; i++)
    width = MAX(width, measure(self->panels[i], GTK_ORIENTATION_HORIZONTAL, -1).minimum_size);
  return width;
}

/* Returns the least height of the panels, with a gap after each. */
static int
measure_panels(FanqiStage *self, int width, int gap, GtkRequestedSize *sizes)
{
  int height = 0;

  for (int i = 0; i < N_PANELS; i++) {
    sizes[i] = measure(self->panels[i], GTK_ORIENTATION_VERTICAL, width);
    if (sizes[i].natural_size > 0)
      height += sizes[i].minimum_size + gap;
  }
  return height;
}

static void
share_height(GtkRequestedSize *sizes, int spare)
{
  spare = gtk_distribute_natural_allocation(MAX(spare, 0), N_PANELS, sizes);
  sizes[MIDDLE].minimum_size += spare;
}

/* Returns where the next one starts. */
static int
place(FanqiStage *self, GtkWidget *child, GtkAllocation box, int gap)
{
  if (!child || !gtk_widget_should_layout(child))
    return box.y;
  if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width(GTK_WIDGET(self)) - box.x - box.width;
  gtk_widget_size_allocate(child, &box, -1);
  return box.y + box.height + gap;
}

static void
allocate_wide(FanqiStage *self, int width, int height, int side)
{
  int least_column = get_column_width(self);
  int column = CLAMP(MIN(side * 52 / 100, width - side - 3 * WIDE_GAP), least_column,
                     MAX(WIDEST_COLUMN, least_column));
  int x = (width - side - WIDE_GAP - column) / 2;
  GtkRequestedSize sizes[N_PANELS];
  int least_height = measure_panels(self, column, 2 * TIGHT_GAP, sizes) - 2 * TIGHT_GAP;
  int column_height = MAX(side, least_height);
  int y = (height - column_height) / 3;

  place(self, self->board, (GtkAllocation){ x, y + (column_height - side) / 2, side, side }, 0);
  share_height(sizes, column_height - least_height);
  for (int i = 0; i < N_PANELS; i++)
    y = place(self, self->panels[i],
              (GtkAllocation){ x + side + WIDE_GAP, y, column, sizes[i].minimum_size },
              2 * TIGHT_GAP);
}

static void
allocate_tall(FanqiStage *self, int width, int height, int side)
{
  int column = width - 2 * TIGHT_GAP;
  GtkRequestedSize sizes[N_PANELS];
  int y = 0;

  share_height(sizes, height - TIGHT_GAP - side - measure_panels(self, column, TIGHT_GAP, sizes));
  for (int i = 0; i < N_PANELS; i++) {
    if (i == MIDDLE)
      y = place(self, self->board, (GtkAllocation){ (width - side) / 2, y, side, side }, TIGHT_GAP);
    y = place(self, self->panels[i], (GtkAllocation){ TIGHT_GAP, y, column, sizes[i].minimum_size },
              TIGHT_GAP);
  }
}

static void
fanqi_stage_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiStage *self = FANQI_STAGE(widget);
  GtkRequestedSize sizes[N_PANELS];
  int least_side = measure(self->board, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
  int panels = measure_panels(self, width - 2 * TIGHT_GAP, TIGHT_GAP, sizes);
  int tall_side = MIN(width - 2 * TIGHT_GAP, height - TIGHT_GAP - panels);
  int wide_side = MIN(width - get_column_width(self) - 3 * WIDE_GAP, height - WIDE_GAP - TIGHT_GAP);

  /* The board comes in steps of size, and the panels line up with its edges. */
  if (wide_side >= least_side && wide_side * 9 >= tall_side * 8)
    allocate_wide(self, width, height, fanqi_geometry_fit(wide_side, wide_side).side);
  else
    allocate_tall(self, width, height,
                  MAX(fanqi_geometry_fit(tall_side, tall_side).side, least_side));
}

static void
fanqi_stage_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  FanqiStage *self = FANQI_STAGE(widget);
  GtkRequestedSize board = measure(self->board, orientation, -1);
  GtkRequestedSize sizes[N_PANELS];
  int column = get_column_width(self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MAX(board.minimum_size, column) + 2 * TIGHT_GAP;
    *natural = board.natural_size + column + 3 * WIDE_GAP;
  } else {
    *minimum = board.minimum_size + TIGHT_GAP + measure_panels(self, column, TIGHT_GAP, sizes);
    *natural = MAX(*minimum, board.natural_size + WIDE_GAP + TIGHT_GAP);
  }
}

static void
fanqi_stage_dispose(GObject *object)
{
  FanqiStage *self = FANQI_STAGE(object);

  g_clear_pointer(&self->board, gtk_widget_unparent);
  for (int i = 0; i < N_PANELS; i++)
    g_clear_pointer(&self->panels[i], gtk_widget_unparent);

  G_OBJECT_CLASS(fanqi_stage_parent_class)->dispose(object);
}

static void
fanqi_stage_class_init(FanqiStageClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_stage_dispose;
  GTK_WIDGET_CLASS(klass)->measure = fanqi_stage_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = fanqi_stage_size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_stage_init(FanqiStage *self)
{
  gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

GtkWidget *
fanqi_stage_new(GtkWidget *board, GtkWidget *top, GtkWidget *middle, GtkWidget *bottom)
{
  FanqiStage *self = g_object_new(FANQI_TYPE_STAGE, NULL);

  self->board = board;
  self->panels[TOP] = top;
  self->panels[MIDDLE] = middle;
  self->panels[BOTTOM] = bottom;

  gtk_widget_set_parent(board, GTK_WIDGET(self));
  for (int i = 0; i < N_PANELS; i++)
    if (self->panels[i])
      gtk_widget_set_parent(self->panels[i], GTK_WIDGET(self));
  return GTK_WIDGET(self);
}
