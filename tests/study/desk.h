/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window and the application's services, to put one page in. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-services.h"
#include "widgets.h"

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

/* A person's random play against "floyd", for @n_turns turns or to the end. */
FanqiGame *desk_play_game(guint32 seed, int n_turns);
