/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The points of a board as things to press: an unseen button on each for the keyboard and for
 * assistive technology, and the pointer's gestures. It knows nothing of pieces.
 *
 * Signals:
 *   activated (int point)  a click or Space
 *   entered (int point)    Enter
 *   cleared (int point)    a right click, Delete or Backspace; the point may be -1
 *   escaped () -> handled  Escape, or a drag that was broken off
 *   dragged (int point, double x, double y) -> taken
 *                          the pointer has moved to a place since it went down on a point
 *   dropped (int point)    the end of a drag that was taken; -1 if off the board */

#pragma once

#include "fanqi-geometry.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_BOARD_INPUT (fanqi_board_input_get_type())

G_DECLARE_FINAL_TYPE(FanqiBoardInput, fanqi_board_input, FANQI, BOARD_INPUT, GObject)

/* The buttons become children of @board, which must drop this object when it is disposed. */
FanqiBoardInput *fanqi_board_input_new(GtkWidget *board);

void fanqi_board_input_set_variant(FanqiBoardInput *self, const FanqiVariant *variant);
void fanqi_board_input_set_label(FanqiBoardInput *self, int point, const char *label);

/* For a board whose top left corner is at (@x, @y) in its widget. */
void fanqi_board_input_allocate(FanqiBoardInput *self, const FanqiGeometry *geometry, int x, int y);
GdkRectangle fanqi_board_input_get_cell(FanqiBoardInput *self, int point);

/* Chooses the point that has the focus whenever the board has it. */
void fanqi_board_input_set_cursor(FanqiBoardInput *self, int point);

/* Gives the focus to the point that had it last. */
gboolean fanqi_board_input_grab_focus(FanqiBoardInput *self);

/* Ignores the rest of the pointer's present press. */
void fanqi_board_input_forget_press(FanqiBoardInput *self);
