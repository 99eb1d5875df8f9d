/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The content of a window: pages one over another, with toasts above them.
 *
 * Property: top, the page that shows.
 *
 * Signals, which pages raise through fanqi-page.h:
 *   play (FanqiGame *game)
 *   play-from (FanqiState *state)
 *   gboolean help-asked (FanqiGame *game, FanqiState *state)   a handler returns TRUE to refuse */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_PAGE_STACK (fanqi_page_stack_get_type())

G_DECLARE_FINAL_TYPE(FanqiPageStack, fanqi_page_stack, FANQI, PAGE_STACK, AdwBin)

FanqiPageStack *fanqi_page_stack_new(void);

/* The stack that @widget is in, or NULL. */
FanqiPageStack *fanqi_page_stack_of(gpointer widget);

void fanqi_page_stack_push(FanqiPageStack *self, GtkWidget *page);

/* Drops the pages above @page. */
void fanqi_page_stack_return_to(FanqiPageStack *self, GtkWidget *page);

/* Drops @page too, unless it is the first. */
void fanqi_page_stack_close(FanqiPageStack *self, GtkWidget *page);

/* Shows @bar below every page, until it is unparented. */
void fanqi_page_stack_add_bar(FanqiPageStack *self, GtkWidget *bar);

/* These return NULL if there is none. */
GtkWidget *fanqi_page_stack_get_top(FanqiPageStack *self);
GtkWidget *fanqi_page_stack_find(FanqiPageStack *self, GType type);
