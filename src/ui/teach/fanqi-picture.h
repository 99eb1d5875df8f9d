/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A painting of a fixed size that follows the look of the board. It never mirrors. */

#pragma once

#include "fanqi-look.h"

#include <gtk/gtk.h>

/* Paints in pixels, from the top left corner. @scale is that of the screen. */
typedef void (*FanqiPainter)(cairo_t *cr, const FanqiLook *look, int scale, gconstpointer subject);

/* @subject must outlive the picture. With a NULL @description it is only an ornament. */
GtkWidget *fanqi_picture_new(GSettings *settings, int width, int height, FanqiPainter painter,
                             gconstpointer subject, const char *description);
