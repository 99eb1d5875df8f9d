/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-stage.h"

#include "fanqi-fitted.h"
#include "fanqi-widgets.h"

#define TIGHT_GAP 6
#define WIDE_GAP 18
#define NARROWEST_COLUMN 300
#define WIDEST_COLUMN 440
#define LEAST_SPARE_HEIGHT 220

enum {
  TOP,
  MIDDLE,
  BOTTOM,
  N_PANELS,
};

typedef struct {
  int width;
  int height;
} Size;

struct _FanqiStage {
  GtkWidget parent_instance;

  GtkWidget *board;
  GtkWidget *panels[N_PANELS];
  GtkWidget *spare;
  gboolean prefers_wide;
  gboolean laid_out_wide;
  gboolean wide;
  guint idle;
};

static void fanqi_stage_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiStage, fanqi_stage, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, fanqi_stage_buildable_init))

enum {
  PROP_WIDE = 1,
  PROP_PREFERS_WIDE,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void
fanqi_stage_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                      const char *type)
{
  static const char *const types[] = { "top", "middle", "bottom", "board", "spare" };
  FanqiStage *self = FANQI_STAGE(buildable);
  GtkWidget **slots[] = { &self->panels[TOP], &self->panels[MIDDLE], &self->panels[BOTTOM],
                          &self->board, &self->spare };

  for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
    if (g_strcmp0(type, types[i]) == 0) {
      *slots[i] = GTK_WIDGET(child);
      gtk_widget_set_parent(GTK_WIDGET(child), GTK_WIDGET(self));
      return;
    }
  }
  parent_buildable->add_child(buildable, builder, child, type);
}

static void
fanqi_stage_buildable_init(GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent(iface);
  iface->add_child = fanqi_stage_add_child;
}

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
get_least_column(FanqiStage *self)
{
  int width = NARROWEST_COLUMN;

  for (int i = 0; i < N_PANELS; i++)
    width = MAX(width, measure(self->panels[i], GTK_ORIENTATION_HORIZONTAL, -1).minimum_size);
  return width;
}

/* Large text needs a wider column, though never more than half of the stage. */
static int
get_side_column(FanqiStage *self, int width)
{
  int wanted = fanqi_widget_scale_with_text(GTK_WIDGET(self), NARROWEST_COLUMN);

  return MAX(get_least_column(self), MIN(wanted, width / 2));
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

/* Grows the panels' minimum sizes by @extra in all, or returns the part that is the spare one's.
 * The middle grows first: short of room it hides words and buttons, where a card only gets smaller.
 */
static int
share_height(FanqiStage *self, GtkRequestedSize *sizes, int extra)
{
  int after_middle = gtk_distribute_natural_allocation(MAX(extra, 0), 1, &sizes[MIDDLE]);
  int left = gtk_distribute_natural_allocation(after_middle, N_PANELS, sizes);
  int least = MAX(fanqi_widget_scale_with_text(GTK_WIDGET(self), LEAST_SPARE_HEIGHT),
                  measure(self->spare, GTK_ORIENTATION_VERTICAL, -1).minimum_size + 2 * TIGHT_GAP);
  gboolean spare_shows = self->spare && left >= least;

  if (self->spare)
    gtk_widget_set_child_visible(self->spare, spare_shows);
  if (spare_shows)
    return left;
  sizes[MIDDLE].minimum_size += left;
  return 0;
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
allocate_wide(FanqiStage *self, Size room, Size board)
{
  int least_column = get_side_column(self, room.width);
  int widest_column = fanqi_widget_scale_with_text(GTK_WIDGET(self), WIDEST_COLUMN);
  /* A column about half as wide as the board is long looks balanced beside it. */
  int balanced = MAX(board.width, board.height) * 52 / 100;
  int column =
      MAX(MIN(MIN(balanced, widest_column), room.width - board.width - 3 * WIDE_GAP), least_column);
  int x = (room.width - board.width - WIDE_GAP - column) / 2;
  GtkRequestedSize sizes[N_PANELS];
  int least_height = measure_panels(self, column, 2 * TIGHT_GAP, sizes) - 2 * TIGHT_GAP;
  /* The panels line up with the board's edges, unless it lies flat or they ask for the room. */
  int longest = self->prefers_wide ? room.height : MAX(board.width, board.height);
  int full_height = MIN(longest, room.height - WIDE_GAP - TIGHT_GAP);
  int column_height = MAX(MAX(board.height, full_height), least_height);
  int y = (room.height - column_height) / 3;
  int spare_height = share_height(self, sizes, column_height - least_height);

  place(self, self->board,
        (GtkAllocation){ x, y + (column_height - board.height) / 2, board.width, board.height }, 0);
  x += board.width + WIDE_GAP;
  for (int i = 0; i < N_PANELS; i++) {
    if (i == MIDDLE && spare_height > 0)
      y = place(self, self->spare, (GtkAllocation){ x, y, column, spare_height - 2 * TIGHT_GAP },
                2 * TIGHT_GAP);
    y = place(self, self->panels[i], (GtkAllocation){ x, y, column, sizes[i].minimum_size },
              2 * TIGHT_GAP);
  }
}

static void
allocate_tall(FanqiStage *self, Size room, Size board)
{
  int column = room.width - 2 * TIGHT_GAP;
  int x = (room.width - board.width) / 2;
  GtkRequestedSize sizes[N_PANELS];
  int least_height = measure_panels(self, column, TIGHT_GAP, sizes);
  int spare_height =
      share_height(self, sizes, room.height - TIGHT_GAP - board.height - least_height);
  int y = 0;

  for (int i = 0; i < N_PANELS; i++) {
    if (i == MIDDLE)
      y = place(self, self->board, (GtkAllocation){ x, y, board.width, board.height }, TIGHT_GAP);
    y = place(self, self->panels[i], (GtkAllocation){ TIGHT_GAP, y, column, sizes[i].minimum_size },
              TIGHT_GAP);
  }
  if (spare_height > 0)
    place(self, self->spare, (GtkAllocation){ TIGHT_GAP, y, column, spare_height - TIGHT_GAP }, 0);
}

/* The board that fits in so much room, or an empty size if none does. */
static Size
fit_board(FanqiStage *self, int width, int height)
{
  Size least = { measure(self->board, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size,
                 measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size };

  if (width < least.width || height < least.height)
    return (Size){ 0, 0 };
  fanqi_fitted_fit(self->board, &width, &height);
  return (Size){ MAX(width, least.width), MAX(height, least.height) };
}

static void
publish_layout(gpointer data)
{
  FanqiStage *self = data;

  self->idle = 0;
  fanqi_property_set_boolean(data, props[PROP_WIDE], &self->wide, self->laid_out_wide);
}

static void
fanqi_stage_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiStage *self = FANQI_STAGE(widget);
  GtkRequestedSize sizes[N_PANELS];
  int panels = measure_panels(self, width - 2 * TIGHT_GAP, TIGHT_GAP, sizes);
  int least_height = measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size;
  Size tall =
      fit_board(self, width - 2 * TIGHT_GAP, MAX(height - TIGHT_GAP - panels, least_height));
  Size wide = fit_board(self, width - get_side_column(self, width) - 3 * WIDE_GAP,
                        height - WIDE_GAP - TIGHT_GAP);

  /* Panels beside the board show more, which is worth two fifths of the board's area. */
  self->laid_out_wide = wide.width * wide.height * 5 > tall.width * tall.height * 3 ||
                        (self->prefers_wide && width > height && wide.width > 0);
  if (self->laid_out_wide)
    allocate_wide(self, (Size){ width, height }, wide);
  else
    allocate_tall(self, (Size){ width, height }, tall);

  if (self->wide != self->laid_out_wide && self->idle == 0)
    self->idle = g_idle_add_once(publish_layout, self);
}

static void
fanqi_stage_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  FanqiStage *self = FANQI_STAGE(widget);
  GtkRequestedSize board = measure(self->board, orientation, -1);
  GtkRequestedSize sizes[N_PANELS];
  int column = get_least_column(self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MAX(board.minimum_size, column) + 2 * TIGHT_GAP;
    *natural = board.natural_size + column + 3 * WIDE_GAP;
  } else {
    *minimum = board.minimum_size + TIGHT_GAP + measure_panels(self, column, TIGHT_GAP, sizes);
    *natural = MAX(*minimum, board.natural_size + WIDE_GAP + TIGHT_GAP);
  }
}

static void
fanqi_stage_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiStage *self = FANQI_STAGE(object);

  g_value_set_boolean(value, id == PROP_WIDE ? self->wide : self->prefers_wide);
}

static void
fanqi_stage_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (fanqi_property_set_boolean(object, pspec, &FANQI_STAGE(object)->prefers_wide,
                                 g_value_get_boolean(value)))
    gtk_widget_queue_allocate(GTK_WIDGET(object));
}

static void
fanqi_stage_dispose(GObject *object)
{
  FanqiStage *self = FANQI_STAGE(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->board, gtk_widget_unparent);
  g_clear_pointer(&self->spare, gtk_widget_unparent);
  for (int i = 0; i < N_PANELS; i++)
    g_clear_pointer(&self->panels[i], gtk_widget_unparent);

  G_OBJECT_CLASS(fanqi_stage_parent_class)->dispose(object);
}

static void
fanqi_stage_class_init(FanqiStageClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = fanqi_stage_get_property;
  G_OBJECT_CLASS(klass)->set_property = fanqi_stage_set_property;
  G_OBJECT_CLASS(klass)->dispose = fanqi_stage_dispose;
  GTK_WIDGET_CLASS(klass)->measure = fanqi_stage_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = fanqi_stage_size_allocate;

  props[PROP_WIDE] = g_param_spec_boolean("wide", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  props[PROP_PREFERS_WIDE] =
      g_param_spec_boolean("prefers-wide", NULL, NULL, FALSE, FANQI_PARAM_READWRITE);
  g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, props);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_stage_init(FanqiStage *self)
{
  gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}
