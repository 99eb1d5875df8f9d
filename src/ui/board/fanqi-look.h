/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choices that change how the board and the pieces are painted. */

#pragma once

#include <gio/gio.h>

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  gboolean ranks;
} FanqiLook;

FanqiLook fanqi_look_get(GSettings *settings);

/* Calls @changed with @object, for as long as that lives, whenever the look may have changed. */
void fanqi_look_watch(GSettings *settings, GCallback changed, gpointer object);
