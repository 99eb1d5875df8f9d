/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-layout.h"

#include "fanqi-widgets.h"

#define TIGHT_GAP 6
#define WIDE_GAP 18
#define NARROWEST_COLUMN 300
#define WIDEST_COLUMN 440
#define LEAST_SPARE_HEIGHT 220
/* The slots that always show. */
#define N_PANELS FANQI_SLOT_SPARE

typedef struct {
  int width;
  int height;
} Size;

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
get_least_column(FanqiBoardLayout *self)
{
  int width = NARROWEST_COLUMN;

  for (int i = 0; i < N_PANELS; i++)
    width = MAX(width, measure(self->slots[i], GTK_ORIENTATION_HORIZONTAL, -1).minimum_size);
  return width;
}

/* Large text needs a wider column, though never more than half of the window. */
static int
get_side_column(FanqiBoardLayout *self, int width)
{
  int wanted = fanqi_widget_scale_with_text(self->parent, NARROWEST_COLUMN);

  return MAX(get_least_column(self), MIN(wanted, width / 2));
}

/* Returns the least height of the panels, with a gap after each. */
static int
measure_panels(FanqiBoardLayout *self, int width, int gap, GtkRequestedSize *sizes)
{
  int height = 0;

  for (int i = 0; i < N_PANELS; i++) {
    sizes[i] = measure(self->slots[i], GTK_ORIENTATION_VERTICAL, width);
    if (sizes[i].natural_size > 0)
      height += sizes[i].minimum_size + gap;
  }
  return height;
}

/* Grows the panels' minimum sizes by @extra in all, or returns the part that is the spare one's.
 * The middle grows first: short of room it hides words and buttons, where a card only gets smaller.
 */
static int
share_height(FanqiBoardLayout *self, GtkRequestedSize *sizes, int extra)
{
  int after_middle = gtk_distribute_natural_allocation(MAX(extra, 0), 1, &sizes[FANQI_SLOT_MIDDLE]);
  int left = gtk_distribute_natural_allocation(after_middle, N_PANELS, sizes);
  int least =
      MAX(fanqi_widget_scale_with_text(self->parent, LEAST_SPARE_HEIGHT),
          measure(self->slots[FANQI_SLOT_SPARE], GTK_ORIENTATION_VERTICAL, -1).minimum_size +
              2 * TIGHT_GAP);
  gboolean spare_shows = self->slots[FANQI_SLOT_SPARE] && left >= least;

  if (self->slots[FANQI_SLOT_SPARE])
    gtk_widget_set_child_visible(self->slots[FANQI_SLOT_SPARE], spare_shows);
  if (spare_shows)
    return left;
  sizes[FANQI_SLOT_MIDDLE].minimum_size += left;
  return 0;
}

/* Returns where the next one starts. */
static int
place(FanqiBoardLayout *self, GtkWidget *child, GtkAllocation box, int gap)
{
  if (!child || !gtk_widget_should_layout(child))
    return box.y;
  if (gtk_widget_get_direction(self->parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width(self->parent) - box.x - box.width;
  gtk_widget_size_allocate(child, &box, -1);
  return box.y + box.height + gap;
}

static void
allocate_column(FanqiBoardLayout *self, Size room, Size board)
{
  int least_column = get_side_column(self, room.width);
  int widest_column = fanqi_widget_scale_with_text(self->parent, WIDEST_COLUMN);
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
    if (i == FANQI_SLOT_MIDDLE && spare_height > 0)
      y = place(self, self->slots[FANQI_SLOT_SPARE],
                (GtkAllocation){ x, y, column, spare_height - 2 * TIGHT_GAP }, 2 * TIGHT_GAP);
    y = place(self, self->slots[i], (GtkAllocation){ x, y, column, sizes[i].minimum_size },
              2 * TIGHT_GAP);
  }
}

static void
allocate_stack(FanqiBoardLayout *self, Size room, Size board)
{
  int column = room.width - 2 * TIGHT_GAP;
  int x = (room.width - board.width) / 2;
  GtkRequestedSize sizes[N_PANELS];
  int least_height = measure_panels(self, column, TIGHT_GAP, sizes);
  int spare_height =
      share_height(self, sizes, room.height - TIGHT_GAP - board.height - least_height);
  int y = 0;

  for (int i = 0; i < N_PANELS; i++) {
    if (i == FANQI_SLOT_MIDDLE)
      y = place(self, self->board, (GtkAllocation){ x, y, board.width, board.height }, TIGHT_GAP);
    y = place(self, self->slots[i], (GtkAllocation){ TIGHT_GAP, y, column, sizes[i].minimum_size },
              TIGHT_GAP);
  }
  if (spare_height > 0)
    place(self, self->slots[FANQI_SLOT_SPARE],
          (GtkAllocation){ TIGHT_GAP, y, column, spare_height - TIGHT_GAP }, 0);
}

static void
place_done_button(FanqiBoardLayout *self, int height)
{
  int cells_end = 0;
  GtkRequisition size;
  graphene_rect_t board;

  if (!gtk_widget_should_layout(self->done_button) ||
      !gtk_widget_compute_bounds(self->board, self->parent, &board))
    return;
  for (int point = 0; point < fanqi_variant_get_n_points(fanqi_board_view_get_variant(self->view));
       point++) {
    GdkRectangle cell = fanqi_board_view_get_cell(self->view, point);

    cells_end = MAX(cells_end, cell.y + cell.height);
  }
  gtk_widget_get_preferred_size(self->done_button, NULL, &size);
  gtk_widget_size_allocate(
      self->done_button,
      &(GtkAllocation){ (int)(board.origin.x + board.size.width / 2) - size.width / 2,
                        MIN((int)board.origin.y + cells_end, height - size.height), size.width,
                        size.height },
      -1);
}

/* The board that fits in so much room, or an empty size if none does. */
static Size
fit_board(FanqiBoardLayout *self, int width, int height)
{
  Size least = { measure(self->board, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size,
                 measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size };

  if (width < least.width || height < least.height)
    return (Size){ 0, 0 };
  fanqi_board_view_fit(self->view, &width, &height);
  return (Size){ MAX(width, least.width), MAX(height, least.height) };
}

void
fanqi_board_layout_allocate(FanqiBoardLayout *self, int width, int height)
{
  GtkRequestedSize sizes[N_PANELS];
  int panels = measure_panels(self, width - 2 * TIGHT_GAP, TIGHT_GAP, sizes);
  int least_height = measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size;
  Size tall =
      fit_board(self, width - 2 * TIGHT_GAP, MAX(height - TIGHT_GAP - panels, least_height));
  Size wide = fit_board(self, width - get_side_column(self, width) - 3 * WIDE_GAP,
                        height - WIDE_GAP - TIGHT_GAP);

  /* Panels beside the board show more, which is worth two fifths of the board's area. */
  self->wide = wide.width * wide.height * 5 > tall.width * tall.height * 3 ||
               (self->prefers_wide && width > height && wide.width > 0);
  if (self->wide)
    allocate_column(self, (Size){ width, height }, wide);
  else
    allocate_stack(self, (Size){ width, height }, tall);
  place_done_button(self, height);
}

void
fanqi_board_layout_measure(FanqiBoardLayout *self, GtkOrientation orientation, int *minimum,
                           int *natural)
{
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
