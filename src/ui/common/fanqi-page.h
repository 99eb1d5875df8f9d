/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A screen that opens over the game: a header bar with a Back button, and its content.
 *
 * The window keeps a stack of pages, and drops each when it is closed. It calls grab_focus() on
 * the page that comes to the top, so override that to choose where the keyboard starts. */

#pragma once

#include "fanqi-game.h"

#include <adwaita.h>

#define FANQI_TYPE_PAGE (fanqi_page_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiPage, fanqi_page, FANQI, PAGE, GtkBox)

struct _FanqiPageClass {
  GtkBoxClass parent_class;
};

/* @subtitle may be NULL. Add the content with gtk_box_append(). */
void fanqi_page_set_title(FanqiPage *self, const char *title, const char *subtitle);
AdwHeaderBar *fanqi_page_get_header_bar(FanqiPage *self);

/* These ask the window, through the signals "open", "close" and "play". */
void fanqi_page_open(FanqiPage *self, FanqiPage *next);
void fanqi_page_close(FanqiPage *self);

/* Closes every page, to go on with @game, or with the game in progress if that is NULL. */
void fanqi_page_play(FanqiPage *self, FanqiGame *game);
