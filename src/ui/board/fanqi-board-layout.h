/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where FanqiBoardPane puts the board and its panels: whichever way gives the larger board.
 *
 *   column:  | board | top    |    row:  |         board         |
 *            |       | middle |          | top | middle | bottom |
 *            |       | bottom |
 *
 *   stack:   | top    |    folded:  |    board     |    split:  |        board         |
 *            | board  |             | top | bottom |            |    middle    | spare |
 *            | middle |             |    middle    |            | top | bottom |       |
 *            | bottom |
 *
 * The board gets all the room that the panels' minimum sizes leave. The panels then grow to their
 * natural heights, and the middle takes the rest, unless that is enough for the spare one.
 *
 * For a window of 360×600, the panels' minimum heights should come to no more than 195 in a stack
 * and 88 when folded. */

#pragma once

#include "fanqi-board-view.h"

typedef enum {
  FANQI_SLOT_TOP,
  FANQI_SLOT_MIDDLE,
  FANQI_SLOT_BOTTOM,
  FANQI_SLOT_SPARE,
  FANQI_N_SLOTS,
} FanqiSlot;

typedef enum {
  FANQI_ARRANGEMENT_COLUMN,
  FANQI_ARRANGEMENT_ROW,
  FANQI_ARRANGEMENT_SPLIT,
  FANQI_ARRANGEMENT_STACK,
  FANQI_ARRANGEMENT_FOLDED,
} FanqiArrangement;

typedef struct {
  GtkWidget *parent;
  GtkWidget *board; /* The view with its overlays. */
  FanqiBoardView *view;
  GtkWidget *done_button;          /* Over the board's lower edge, clear of the pieces. */
  GtkWidget *slots[FANQI_N_SLOTS]; /* Each may be NULL. */
  gboolean prefers_wide;
  gboolean folded;

  /* Set by each allocation. */
  FanqiArrangement arrangement;
  gboolean shows_spare;
  gboolean can_fold; /* Folding would give a clearly larger board. */
} FanqiBoardLayout;

void fanqi_board_layout_measure(FanqiBoardLayout *self, GtkOrientation orientation, int *minimum,
                                int *natural);
void fanqi_board_layout_allocate(FanqiBoardLayout *self, int width, int height);
