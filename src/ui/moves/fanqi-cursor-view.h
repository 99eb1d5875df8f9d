/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The base of the widgets that show something about a cursor's place. They do no work while they
 * are out of sight or frozen, and catch up afterwards.
 *
 * Properties:
 *   game-cursor (FanqiCursor)  may be NULL, and may change
 *   frozen (boolean)           bind it to a board's "animating", so as not to give a flip away */

#pragma once

#include "fanqi-cursor.h"

#include <adwaita.h>

#define FANQI_TYPE_CURSOR_VIEW (fanqi_cursor_view_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiCursorView, fanqi_cursor_view, FANQI, CURSOR_VIEW, AdwBin)

struct _FanqiCursorViewClass {
  AdwBinClass parent_class;

  /* Called after any change of @cursor, which is not NULL, or of its game. */
  void (*update)(FanqiCursorView *self, FanqiCursor *cursor);
};

/* @self is any FanqiCursorView. */
FanqiCursor *fanqi_cursor_view_get_cursor(gpointer self);

/* Whether the view is being kept up. If not, the nodes that it last saw may be gone. */
gboolean fanqi_cursor_view_is_current(gpointer self);

/* For a subclass whose own properties have changed. */
void fanqi_cursor_view_update(gpointer self);
