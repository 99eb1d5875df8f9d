/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-layout.h"

#include "fanqi-widgets.h"

#define TIGHT_GAP 6
#define WIDE_GAP 18
#define NARROWEST_COLUMN 300
#define WIDEST_COLUMN 440
#define LEAST_SPARE_HEIGHT 220
#define ROW_HEIGHT 156
#define ROW_GAP 12
#define HIGHEST_ROW 200
#define SPLIT_HEIGHT 204
#define HIGHEST_SPLIT 300
#define SPLIT_WIDTH 976
#define SHORT_COLUMN_HEIGHT 360
#define FOLDED_GAP 3
/* What the panels usually need. Whether to fold cannot depend on their sizes, which it changes. */
#define STACKED_HEIGHT 200
#define FOLDED_HEIGHT 88
/* How far the Done button may hang below the board. */
#define DONE_OVERHANG 14
/* The slots that always show. */
#define N_PANELS FANQI_SLOT_SPARE

typedef struct {
  int width;
  int height;
} Size;

static gboolean
is_shown(GtkWidget *child)
{
  return child && gtk_widget_should_layout(child);
}

static GtkRequestedSize
measure(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  if (is_shown(child))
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

static void
show_spare(FanqiBoardLayout *self, gboolean shows)
{
  self->shows_spare = shows && self->slots[FANQI_SLOT_SPARE];
  if (self->slots[FANQI_SLOT_SPARE])
    gtk_widget_set_child_visible(self->slots[FANQI_SLOT_SPARE], shows);
}

/* Grows the panels' minimum sizes by @extra in all, or returns the part that is the spare one's.
 * The middle grows first: short of room it hides words and buttons, where a card only gets smaller.
 */
static int
share_height(FanqiBoardLayout *self, GtkRequestedSize *sizes, int width, int extra)
{
  GtkWidget *spare = self->slots[FANQI_SLOT_SPARE];
  int least = measure(spare, GTK_ORIENTATION_VERTICAL, -1).minimum_size + 2 * TIGHT_GAP;
  gboolean fits = spare && measure(spare, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size <= width;
  /* A column that was asked for is there for the spare panel, which is served before the others. */
  gboolean is_first =
      fits && extra >= least && self->prefers_wide && self->arrangement == FANQI_ARRANGEMENT_COLUMN;
  int kept = is_first ? least : 0;
  int after_middle =
      gtk_distribute_natural_allocation(MAX(extra - kept, 0), 1, &sizes[FANQI_SLOT_MIDDLE]);
  int left = kept + gtk_distribute_natural_allocation(after_middle, N_PANELS, sizes);

  least = MAX(least, fanqi_widget_scale_with_text(self->parent, LEAST_SPARE_HEIGHT));
  show_spare(self, is_first || (fits && left >= least));
  if (self->shows_spare)
    return left;
  sizes[FANQI_SLOT_MIDDLE].minimum_size += left;
  return 0;
}

/* Returns where the next one starts. */
static int
place(FanqiBoardLayout *self, GtkWidget *child, GtkAllocation box, int gap)
{
  if (!is_shown(child))
    return box.y;
  if (gtk_widget_get_direction(self->parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width(self->parent) - box.x - box.width;
  gtk_widget_size_allocate(child, &box, -1);
  return box.y + box.height + gap;
}

static int
get_column_height(FanqiBoardLayout *self, Size room, Size board)
{
  int full_height = room.height - WIDE_GAP - TIGHT_GAP;

  if (self->prefers_wide)
    return full_height;
  /* A lesson's few lines should not run the whole height. */
  if (!is_shown(self->slots[FANQI_SLOT_TOP]))
    return MIN(fanqi_widget_scale_with_text(self->parent, SHORT_COLUMN_HEIGHT), full_height);
  /* The panels line up with the board's edges, unless it lies flat. */
  return MIN(MAX(board.width, board.height), full_height);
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
  int height = MAX(get_column_height(self, room, board), least_height);
  int middle = (room.height - MAX(height, board.height)) / 3 + MAX(height, board.height) / 2;
  int y = middle - height / 2;
  int spare_height = share_height(self, sizes, column, height - least_height);
  int after_spare = self->prefers_wide ? FANQI_SLOT_BOTTOM : FANQI_SLOT_MIDDLE;

  place(self, self->board,
        (GtkAllocation){ x, middle - board.height / 2, board.width, board.height }, 0);
  x += board.width + WIDE_GAP;
  for (int i = 0; i < N_PANELS; i++) {
    if (i == after_spare && spare_height > 0)
      y = place(self, self->slots[FANQI_SLOT_SPARE],
                (GtkAllocation){ x, y, column, spare_height - 2 * TIGHT_GAP }, 2 * TIGHT_GAP);
    y = place(self, self->slots[i], (GtkAllocation){ x, y, column, sizes[i].minimum_size },
              2 * TIGHT_GAP);
  }
}

static int
get_overhang(FanqiBoardLayout *self)
{
  return fanqi_variant_has_option(fanqi_board_view_get_variant(self->view), FANQI_OPTION_CHAIN)
             ? DONE_OVERHANG
             : 0;
}

/* Shares the width of @box evenly among those of the @panels that show. */
static void
place_side_by_side(FanqiBoardLayout *self, GtkWidget **panels, int n_panels, GtkAllocation box,
                   int gap)
{
  int n_shown = 0;

  for (int i = 0; i < n_panels; i++)
    n_shown += is_shown(panels[i]);
  box.width = (box.width + gap) / MAX(n_shown, 1) - gap;
  for (int i = 0; i < n_panels; i++) {
    place(self, panels[i], box, 0);
    box.x += is_shown(panels[i]) ? box.width + gap : 0;
  }
}

static int
get_row_height(FanqiBoardLayout *self)
{
  int height = fanqi_widget_scale_with_text(self->parent, ROW_HEIGHT);

  for (int i = 0; i < N_PANELS; i++)
    height =
        MAX(height,
            measure(self->slots[i], GTK_ORIENTATION_VERTICAL, get_least_column(self)).minimum_size);
  return height;
}

static int
get_row_width(FanqiBoardLayout *self)
{
  int panel = fanqi_widget_scale_with_text(self->parent, NARROWEST_COLUMN);

  /* A panel that has the row to itself may be wide. */
  if (is_shown(self->slots[FANQI_SLOT_TOP]))
    panel = MAX(panel, get_least_column(self));
  return N_PANELS * (panel + ROW_GAP) - ROW_GAP;
}

static void
allocate_row(FanqiBoardLayout *self, Size room, Size board)
{
  int gap = ROW_GAP + get_overhang(self) / 2;
  int width = MAX(board.width, get_row_width(self));
  int height =
      MAX(get_row_height(self), MIN(room.height - board.height - gap - ROW_GAP, HIGHEST_ROW));
  int y = (room.height - board.height - gap - height - ROW_GAP) / 3;

  y = place(self, self->board,
            (GtkAllocation){ (room.width - board.width) / 2, y, board.width, board.height }, gap);
  if (is_shown(self->slots[FANQI_SLOT_TOP])) {
    place_side_by_side(self, self->slots, N_PANELS,
                       (GtkAllocation){ (room.width - width) / 2, y, width, height }, ROW_GAP);
  } else {
    /* A result or a lesson's text, with any buttons beside it, is no wider than the board. */
    int side = is_shown(self->slots[FANQI_SLOT_BOTTOM]) ? get_least_column(self) + ROW_GAP : 0;
    int middle = MIN(MAX(board.width, side + get_least_column(self)) - side, 2 * WIDEST_COLUMN);
    int x = (room.width - middle - side) / 2;

    place(self, self->slots[FANQI_SLOT_MIDDLE], (GtkAllocation){ x, y, middle, height }, 0);
    place(self, self->slots[FANQI_SLOT_BOTTOM],
          (GtkAllocation){ x + middle + ROW_GAP, y, side - ROW_GAP, height }, 0);
  }
}

static int
get_split_height(FanqiBoardLayout *self)
{
  return fanqi_widget_scale_with_text(self->parent, SPLIT_HEIGHT);
}

static int
get_width_within(GtkWidget *panel, int least, int most)
{
  GtkRequestedSize size = measure(panel, GTK_ORIENTATION_HORIZONTAL, -1);

  return MAX(MIN(MAX(size.natural_size, least), most), size.minimum_size);
}

static void
allocate_split(FanqiBoardLayout *self, Size room, Size board)
{
  GtkWidget *top = self->slots[FANQI_SLOT_TOP], *bottom = self->slots[FANQI_SLOT_BOTTOM];
  int width = MAX(board.width, fanqi_widget_scale_with_text(self->parent, SPLIT_WIDTH));
  int height = MIN(room.height - board.height - 2 * TIGHT_GAP,
                   fanqi_widget_scale_with_text(self->parent, HIGHEST_SPLIT));
  int x = (room.width - width) / 2, y = (room.height - board.height - height - 2 * TIGHT_GAP) / 3;
  int bottom_width = get_width_within(bottom, width * 28 / 100, width * 32 / 100);
  int top_width = get_width_within(top, width * 22 / 100, width * 55 / 100 - bottom_width);
  int left = top_width + TIGHT_GAP + bottom_width;
  int line = MAX(measure(top, GTK_ORIENTATION_VERTICAL, top_width).minimum_size,
                 measure(bottom, GTK_ORIENTATION_VERTICAL, bottom_width).minimum_size);

  y = place(self, self->board,
            (GtkAllocation){ (room.width - board.width) / 2, y, board.width, board.height },
            TIGHT_GAP);
  place(self, self->slots[FANQI_SLOT_SPARE],
        (GtkAllocation){ x + left + ROW_GAP, y, width - left - ROW_GAP, height }, 0);
  y = place(self, self->slots[FANQI_SLOT_MIDDLE],
            (GtkAllocation){ x, y, left, height - line - TIGHT_GAP }, TIGHT_GAP);
  place(self, top, (GtkAllocation){ x, y, top_width, line }, 0);
  place(self, bottom, (GtkAllocation){ x + left - bottom_width, y, bottom_width, line }, 0);
}

/* Gives the heights of the two rows, and returns their sum with the gaps. */
static int
measure_folded(FanqiBoardLayout *self, int width, int *cards, int *middle)
{
  *cards = MAX(measure(self->slots[FANQI_SLOT_TOP], GTK_ORIENTATION_VERTICAL, -1).minimum_size,
               measure(self->slots[FANQI_SLOT_BOTTOM], GTK_ORIENTATION_VERTICAL, -1).minimum_size);
  *middle = measure(self->slots[FANQI_SLOT_MIDDLE], GTK_ORIENTATION_VERTICAL, width - 2 * TIGHT_GAP)
                .minimum_size;
  return *cards + *middle + 3 * FOLDED_GAP + get_overhang(self);
}

static void
allocate_folded(FanqiBoardLayout *self, Size room, Size board)
{
  GtkWidget *ends[] = { self->slots[FANQI_SLOT_TOP], self->slots[FANQI_SLOT_BOTTOM] };
  int width = room.width - 2 * TIGHT_GAP, cards, middle;
  int extra =
      MAX(room.height - board.height - measure_folded(self, room.width, &cards, &middle), 0);
  int y = place(self, self->board,
                (GtkAllocation){ (room.width - board.width) / 2, 0, board.width, board.height },
                FOLDED_GAP + get_overhang(self));

  place_side_by_side(self, ends, G_N_ELEMENTS(ends), (GtkAllocation){ TIGHT_GAP, y, width, cards },
                     TIGHT_GAP);
  place(self, self->slots[FANQI_SLOT_MIDDLE],
        (GtkAllocation){ TIGHT_GAP, y + cards + FOLDED_GAP, width, middle + extra }, 0);
}

static void
allocate_stack(FanqiBoardLayout *self, Size room, Size board)
{
  int column = room.width - 2 * TIGHT_GAP;
  int x = (room.width - board.width) / 2;
  GtkRequestedSize sizes[N_PANELS];
  int least_height = measure_panels(self, column, TIGHT_GAP, sizes);
  int below = TIGHT_GAP + get_overhang(self);
  int spare_height =
      share_height(self, sizes, column, room.height - below - board.height - least_height);
  int y = 0;

  for (int i = 0; i < N_PANELS; i++) {
    if (i == FANQI_SLOT_MIDDLE)
      y = place(self, self->board, (GtkAllocation){ x, y, board.width, board.height }, below);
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

static Size
fit_beside(FanqiBoardLayout *self, Size room, int column_width)
{
  return fit_board(self, room.width - column_width - 3 * WIDE_GAP,
                   room.height - WIDE_GAP - TIGHT_GAP);
}

static Size
fit_above(FanqiBoardLayout *self, Size room, int row_height)
{
  return fit_board(self, room.width - 2 * WIDE_GAP,
                   MAX(room.height - row_height - 2 * ROW_GAP - get_overhang(self) / 2,
                       measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size));
}

static Size
fit_split(FanqiBoardLayout *self, Size room)
{
  return fit_board(self, room.width - 2 * WIDE_GAP,
                   room.height - get_split_height(self) - 2 * TIGHT_GAP);
}

static int
get_area(Size size)
{
  return size.width * size.height;
}

/* Pages resize their panels to suit the arrangement, so it is chosen by their usual sizes. By the
 * real ones it could swing between two for ever. */
static FanqiArrangement
choose_arrangement(FanqiBoardLayout *self, Size room)
{
  int least = measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size;
  int column_width =
      MAX(NARROWEST_COLUMN,
          MIN(fanqi_widget_scale_with_text(self->parent, NARROWEST_COLUMN), room.width / 2));
  int column = get_area(fit_beside(self, room, column_width));
  int row = get_area(fit_above(self, room, fanqi_widget_scale_with_text(self->parent, ROW_HEIGHT)));
  int stack = get_area(
      fit_board(self, room.width - 2 * TIGHT_GAP, MAX(room.height - STACKED_HEIGHT, least)));
  int folded = get_area(fit_board(self, room.width, room.height - FOLDED_HEIGHT));
  gboolean is_landscape = room.width > room.height;

  self->can_fold = FALSE;
  /* A column shows more than a row, and much more than a stack, so they must gain a lot on it. */
  if (!self->prefers_wide && is_landscape && row * 3 > column * 4 &&
      room.width >= get_row_width(self) + 2 * TIGHT_GAP)
    return FANQI_ARRANGEMENT_ROW;
  if (self->prefers_wide && self->slots[FANQI_SLOT_SPARE] && is_landscape &&
      get_area(fit_split(self, room)) * 3 > column * 4 &&
      room.width >= fanqi_widget_scale_with_text(self->parent, SPLIT_WIDTH) + 2 * TIGHT_GAP)
    return FANQI_ARRANGEMENT_SPLIT;
  if (column * 5 > stack * 3 || (self->prefers_wide && is_landscape && column > 0))
    return fit_beside(self, room, get_side_column(self, room.width)).width > 0
               ? FANQI_ARRANGEMENT_COLUMN
               : FANQI_ARRANGEMENT_STACK;

  self->can_fold = !is_landscape && folded * 4 > stack * 5;
  return self->can_fold && self->folded ? FANQI_ARRANGEMENT_FOLDED : FANQI_ARRANGEMENT_STACK;
}

/* The board that the panels' real sizes leave room for. */
static Size
get_board_size(FanqiBoardLayout *self, Size room)
{
  GtkRequestedSize sizes[N_PANELS];
  int least = measure(self->board, GTK_ORIENTATION_VERTICAL, -1).minimum_size, cards, middle,
      panels;

  if (self->arrangement == FANQI_ARRANGEMENT_COLUMN)
    return fit_beside(self, room, get_side_column(self, room.width));
  if (self->arrangement == FANQI_ARRANGEMENT_ROW)
    return fit_above(self, room, get_row_height(self));
  if (self->arrangement == FANQI_ARRANGEMENT_SPLIT)
    return fit_split(self, room);
  if (self->arrangement == FANQI_ARRANGEMENT_FOLDED)
    return fit_board(self, room.width,
                     MAX(room.height - measure_folded(self, room.width, &cards, &middle), least));
  panels = measure_panels(self, room.width - 2 * TIGHT_GAP, TIGHT_GAP, sizes) + get_overhang(self);
  return fit_board(self, room.width - 2 * TIGHT_GAP, MAX(room.height - TIGHT_GAP - panels, least));
}

void
fanqi_board_layout_allocate(FanqiBoardLayout *self, int width, int height)
{
  static void (*const allocators[])(FanqiBoardLayout *, Size, Size) = {
    [FANQI_ARRANGEMENT_COLUMN] = allocate_column, [FANQI_ARRANGEMENT_ROW] = allocate_row,
    [FANQI_ARRANGEMENT_SPLIT] = allocate_split,   [FANQI_ARRANGEMENT_STACK] = allocate_stack,
    [FANQI_ARRANGEMENT_FOLDED] = allocate_folded,
  };
  Size room = { width, height };

  /* The window decides which way the board lies, so that a prompt or another page never turns it.
   */
  fanqi_board_view_orient(self->view, width, height - FOLDED_HEIGHT);
  self->arrangement = choose_arrangement(self, room);
  if (self->arrangement != FANQI_ARRANGEMENT_COLUMN && self->arrangement != FANQI_ARRANGEMENT_STACK)
    show_spare(self, self->arrangement == FANQI_ARRANGEMENT_SPLIT);
  allocators[self->arrangement](self, room, get_board_size(self, room));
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
