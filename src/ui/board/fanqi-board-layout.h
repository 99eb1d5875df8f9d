/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where FanqiBoardPane puts the board and its panels: whichever way gives the larger board.
 *
 *   column:  | board | top    |      stack:  | top    |
 *            |       | middle |              | board  |
 *            |       | bottom |              | middle |
 *                                            | bottom |
 *
 * The board gets all the room that the panels' minimum sizes leave. The panels then grow to their
 * natural heights, and the middle takes the rest, unless that is enough for the spare one.
 *
 * For a board of 330 pixels in a window of 360×600, the panels' minimum heights must come to no
 * more than 195. */

#pragma once

#include "fanqi-board-view.h"

typedef enum {
  FANQI_SLOT_TOP,
  FANQI_SLOT_MIDDLE,
  FANQI_SLOT_BOTTOM,
  FANQI_SLOT_SPARE,
  FANQI_N_SLOTS,
} FanqiSlot;

typedef struct {
  GtkWidget *parent;
  GtkWidget *board; /* The view with its overlays. */
  FanqiBoardView *view;
  GtkWidget *done_button;          /* Over the board's lower edge, clear of the pieces. */
  GtkWidget *slots[FANQI_N_SLOTS]; /* Each may be NULL. */
  gboolean prefers_wide;

  gboolean wide; /* Set by each allocation. */
} FanqiBoardLayout;

void fanqi_board_layout_measure(FanqiBoardLayout *self, GtkOrientation orientation, int *minimum,
                                int *natural);
void fanqi_board_layout_allocate(FanqiBoardLayout *self, int width, int height);
