/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Short texts as filled outlines, so that a picture looks the same wherever it is opened. */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum {
  FANQI_FONT_PLAIN,
  FANQI_FONT_SIMPLIFIED,
  FANQI_FONT_TRADITIONAL,
  FANQI_FONT_CARVED_SIMPLIFIED,
  FANQI_FONT_CARVED_TRADITIONAL,
} FanqiFont;

/* The width of the ink at a size of 1, or 0 if no installed font can show @text. */
double fanqi_lettering_measure(const char *text, FanqiFont font);

/* Fills @text with its ink centred on a place. */
void fanqi_lettering_paint(cairo_t *cr, const char *text, FanqiFont font, double x, double y,
                           double size);
void fanqi_lettering_paint_number(cairo_t *cr, int number, double x, double y, double size);
