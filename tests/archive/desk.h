/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window and the application's services, to put one page in. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-services.h"

typedef struct {
  FanqiServices services;
  GtkWindow *window;
  AdwToastOverlay *overlay;
} Desk;

void desk_init(Desk *desk, int width, int height);
void desk_clear(Desk *desk);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

/* Drops the page before it. @page may be NULL. */
void desk_show(Desk *desk, FanqiPage *page);

/* Returns once the window has been painted again. */
void desk_paint(Desk *desk);

/* The first widget of @type from @widget down, or NULL. */
GtkWidget *desk_find(GtkWidget *widget, GType type);

/* A person's random play against "floyd", for @n_turns turns or to the end. */
FanqiGame *desk_play_game(guint32 seed, int n_turns);
