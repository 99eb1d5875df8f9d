/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-toast-layout.h"

/* In anything narrower, a sentence would wrap into a column of single words. */
#define LEAST_WIDTH 280

/* The toast's box at the bottom of @room. It is larger than @room if it does not fit. */
static GtkAllocation
place_in(GtkWidget *toast, GtkAllocation room)
{
  int least, natural, width, height;

  gtk_widget_measure(toast, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  width = MAX(least, MIN(natural, MAX(room.width, LEAST_WIDTH)));
  gtk_widget_measure(toast, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  /* Wrapped text evens out its lines, and may then need less. */
  gtk_widget_measure(toast, GTK_ORIENTATION_HORIZONTAL, height, NULL, &natural, NULL, NULL);
  width = MIN(width, natural);
  return (GtkAllocation){ room.x + (room.width - width) / 2, room.y + room.height - height, width,
                          height };
}

static gboolean
place_clear_of(GtkWidget *toast, GtkAllocation board, int width, int height, GtkAllocation *box)
{
  int right = board.x + board.width, bottom = board.y + board.height;
  const GtkAllocation rooms[] = {
    { board.x, bottom, board.width, height - bottom },
    { 0, bottom, width, height - bottom },
    { right, 0, width - right, height },
    { 0, 0, board.x, height },
    { 0, 0, width, board.y },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
    GtkAllocation tried = place_in(toast, rooms[i]);

    if (tried.width <= rooms[i].width && tried.height <= rooms[i].height) {
      *box = tried;
      return TRUE;
    }
  }
  return FALSE;
}

void
fanqi_toast_layout_allocate(GtkWidget *content, GtkWidget *toast, GtkWidget *board, int width,
                            int height)
{
  GtkAllocation box = place_in(toast, (GtkAllocation){ 0, 0, width, height });
  graphene_rect_t bounds;
  int least;

  if (board && gtk_widget_compute_bounds(board, content, &bounds) &&
      !place_clear_of(toast,
                      (GtkAllocation){ (int)bounds.origin.x, (int)bounds.origin.y,
                                       (int)bounds.size.width, (int)bounds.size.height },
                      width, height, &box)) {
    gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    gtk_widget_allocate(content, width, MAX(box.y, least), -1, NULL);
  }
  gtk_widget_size_allocate(toast, &box, -1);
}
