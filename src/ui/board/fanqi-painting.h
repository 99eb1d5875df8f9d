/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A base for still pictures that follow the look. Each is painted with Cairo when its size, its
 * look or its subject changes, and is otherwise only copied. */

#pragma once

#include "fanqi-look.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_PAINTING (fanqi_painting_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiPainting, fanqi_painting, FANQI, PAINTING, GtkWidget)

struct _FanqiPaintingClass {
  GtkWidgetClass parent_class;

  /* In the widget's pixels. */
  void (*paint)(FanqiPainting *self, cairo_t *cr, const FanqiLook *look, int width, int height);
  /* What a screen reader says; empty for nothing. */
  char *(*describe)(FanqiPainting *self);
};

/* Call when the subject has changed. */
void fanqi_painting_update(FanqiPainting *self);
