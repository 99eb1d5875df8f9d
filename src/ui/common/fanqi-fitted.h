/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A widget with a shape of its own, such as a board. The stage asks it how much room it can use. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_FITTED (fanqi_fitted_get_type())

G_DECLARE_INTERFACE(FanqiFitted, fanqi_fitted, FANQI, FITTED, GtkWidget)

struct _FanqiFittedInterface {
  GTypeInterface parent_iface;

  /* Shrinks @width and @height to what the widget would fill of them, turned whichever way suits
   * best. Fitting the result again must not change it. Queue a resize when the shape changes. */
  void (*fit)(FanqiFitted *self, int *width, int *height);
};

/* Asks @widget, or else the first fitted widget among its first child, that one's first child and
 * so on. With none, the result is a square. */
void fanqi_fitted_fit(GtkWidget *widget, int *width, int *height);
